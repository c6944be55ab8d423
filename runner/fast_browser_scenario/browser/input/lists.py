"""Choosing an option: from a native list, a group of radio buttons, or a list that a script draws."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import listing
from ..reading.misses import Miss, Missed
from ..reading.questions import Answer, Element, PageChanged, Question
from .fields import set_ticked

if TYPE_CHECKING:
    from .actions import Input

Explainer = Callable[[Miss], Problem | None]
SCROLLING_ROUNDS = 5


async def choose(page_input: "Input", control: Element, options: list[str], verify: bool = True) -> None:
    if control.kind == "select":
        await _choose_native(page_input, control, options, verify)
        return
    stays_open = False
    for option in options:
        page_input.session.clock.restart()
        if control.facts.get("radios"):
            await _choose_radio(page_input, control, option)
        else:
            stays_open = await _choose_drawn(page_input, control, option, verify)
    if stays_open:
        # Escape must not reach a dialog behind a list that was about to close by itself.
        await page_input.finder.settle()
        with suppress(PageChanged):
            if await page_input.finder.on(control, "staysOpen"):
                await page_input.send(control.frame.page.keyboard.press("Escape"))


async def finish_choice(page_input: "Input", control: Element, typed: str, following: Element) -> None:
    """Some lists keep typed text, and some only search by it. One of those gets the option of that name picked."""
    finder = page_input.finder
    await finder.settle()
    with suppress(PageChanged):
        if not await finder.on(control, "isPassedOver", wanted=typed, next=following.handle):
            return
        await page_input.input(finder.on(control, "blur"))
        await finder.settle()
        held = await finder.on(control, "value")
        if held is not None and held.casefold() != typed.casefold():
            await choose(page_input, control, [typed])


async def _choose_radio(page_input: "Input", control: Element, wanted: str) -> None:
    radio = (await page_input.finder.ask(Question("radio", {"wanted": wanted}, control), _explainer(control))).element()
    if radio.facts["isPassed"]:
        await page_input.click(radio, "tick")
    await set_ticked(page_input, radio, True)


async def _choose_native(page_input: "Input", control: Element, options: list[str], verify: bool) -> None:
    explain = _explainer(control)
    found = (await page_input.finder.ask(Question("nativeOptions", {"wanted": options}, control), explain)).value
    if len(options) > 1 and not found["multiple"]:
        raise Problem(Code.NOT_ACTIONABLE, f"{control} takes only one option", hint="name one")

    async def pick() -> None:
        await page_input.gesture(control.frame)
        with suppress(PageChanged):  # A list may lead straight to another page.
            await page_input.finder.on(control, "chooseNative", indexes=found["indexes"])

    await page_input.send(pick(), control)
    if verify:
        with suppress(PageChanged):  # A choice may close its popup.
            await page_input.finder.ask(Question("nativeChosen", {"wanted": options}, control), explain)


async def _choose_drawn(page_input: "Input", control: Element, wanted: str, verify: bool) -> bool:
    """True means that the list is still open."""
    finder, keyboard, explain = page_input.finder, control.frame.page.keyboard, _explainer(control)
    if not (await finder.on(control, "startChoosing", wanted=wanted))["isOpen"]:
        await page_input.click(control, "select")
    found = await _find_option(page_input, control, wanted, peek=True)
    if found.value.get("canType"):
        if found.value["hasText"]:
            await page_input.input(keyboard.press("ControlOrMeta+a"))
        await page_input.input(keyboard.type(wanted))
        await finder.on(control, "typedToChoose")
        page_input.session.clock.restart()
        found = await _find_option(page_input, control, wanted, peek=False)
        if found.value.get("isSuggestion"):
            await finder.on(control, "leave")
            return False
    option = found.element()
    if not found.value["isChosen"]:
        option = await page_input.click(Question("reachOption", {"wanted": wanted}, control), explain_miss=explain)
    question = Question("chosen", {"wanted": wanted, "option": option.handle, "verify": verify}, control)
    with suppress(PageChanged):
        return bool((await finder.ask(question, explain)).value["staysOpen"])
    return False


async def _find_option(page_input: "Input", control: Element, wanted: str, peek: bool) -> Answer:
    """A list that is still being scrolled through when the step's time is over gets that time again."""
    question, rounds = Question("option", {"wanted": wanted, "peek": peek}, control), 1
    while True:
        try:
            return await page_input.finder.ask(question, _explainer(control))
        except Missed as missed:
            if not await page_input.finder.on(control, "hasMoreOptions"):
                raise
            if rounds == SCROLLING_ROUNDS:
                hint = "check the option's spelling; if it is far down, give the step a longer timeout"
                raise Problem(Code.TIMEOUT, f"{control} is too long to scroll through", hint=hint) from missed
        rounds += 1
        page_input.session.clock.restart()


def _explainer(control: Element) -> Explainer:
    def explain(miss: Miss) -> Problem | None:
        name = miss.quote(control)
        if miss.reason == "unmet":
            return miss.problem(
                Code.UNMET,
                f"the option was picked, but {name} does not show it",
                hint="the list may be broken; if it is meant to reset itself, add verify: false",
            )
        if miss.reason != "no_option":
            return None
        offered = [f'"{miss.quote(option, 60)}"' for option in miss.facts["options"] if option]
        if miss.facts["count"] > 1:
            return miss.problem(
                Code.AMBIGUOUS,
                f"{name} has {miss.facts['count']} options of this name",
                hint="click the list, then click the option with nth:",
            )
        return miss.problem(
            Code.NOT_FOUND,
            f"{name} has no such option",
            actual=f"the nearest options are {listing(offered)}" if offered else "no options showed",
            hint="write the option's whole text, as the list shows it"
            if offered
            else "check the option's spelling; if the list never opens in the screenshot, it is broken",
        )

    return explain
