"""Choosing an option: from a native list, a group of radio buttons, or a list that a script draws."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import listing
from ..reading import protocol
from ..reading.misses import Explainer, Miss, Missed
from ..reading.questions import Element, PageChanged
from ..reading.shapes import CanType, Chosen, OptionFacts, Suggestion
from .keys import type_text
from .pointer import click, point_on_tab
from .ticks import set_ticked

if TYPE_CHECKING:
    from .dispatch import Dispatcher

SCROLLING_ROUNDS = 5
_DONE: Chosen = {"staysOpen": False, "isShown": True}


async def choose(sender: "Dispatcher", control: Element, options: list[str], verify: bool = True) -> None:
    if control.kind == "select":
        await _choose_native(sender, control, options, verify)
        return
    stays_open, unshown = False, []
    for option in options:
        sender.session.clock.restart()
        if control.facts["radios"]:
            await _choose_radio(sender, control, option)
            continue
        chosen = await _choose_drawn(sender, control, option, verify)
        stays_open = chosen["staysOpen"]
        unshown += [] if chosen["isShown"] else [option]
    with suppress(PageChanged):
        if stays_open:
            await _close(sender, control)
        for option in unshown:
            await sender.finder.ask(protocol.shown_once_closed(control, wanted=option), _explainer(control))


async def _close(sender: "Dispatcher", control: Element) -> None:
    """With Escape, or else with a click on blank space."""
    finder, page = sender.finder, control.frame.page
    # Escape must not reach a dialog behind a list that was about to close by itself.
    await finder.settle()
    if not await finder.run(protocol.stays_open(control)):
        return
    await sender.send(page.keyboard.press("Escape"))
    if not await finder.run(protocol.stays_open(control)):
        return
    await finder.settle()
    if await finder.run(protocol.stays_open(control)):
        blank = await finder.once(protocol.blank_spot(control))
        if not isinstance(blank, Miss) and (spot := await point_on_tab(sender, blank, guarded=False)):
            await sender.send(page.mouse.click(spot.x, spot.y), spot)


async def finish_choice(sender: "Dispatcher", control: Element, typed: str, following: Element) -> None:
    """Some lists keep typed text, and some only search by it. One of those gets the option of that name picked."""
    finder = sender.finder
    await finder.settle()
    with suppress(PageChanged):
        if not await finder.run(protocol.is_passed_over(control, wanted=typed, next=following.handle)):
            return
        await sender.dispatch(finder.run(protocol.blur(control)))
        await finder.settle()
        held = await finder.run(protocol.value(control))
        if held is not None and held.casefold() != typed.casefold():
            await choose(sender, control, [typed])


async def _choose_radio(sender: "Dispatcher", control: Element, wanted: str) -> None:
    radio = await sender.finder.ask(protocol.radio(control, wanted=wanted), _explainer(control))
    if radio.value["isPassed"]:
        await click(sender, protocol.reach(radio.element(), purpose="tick", grip="press"))
    await set_ticked(sender, radio.element(), await sender.finder.ask(protocol.tick_state(radio.element())), True)


async def _choose_native(sender: "Dispatcher", control: Element, options: list[str], verify: bool) -> None:
    explain = _explainer(control)
    found = (await sender.finder.ask(protocol.native_options(control, wanted=options), explain)).value
    if len(options) > 1 and not found["multiple"]:
        raise Problem(Code.NOT_ACTIONABLE, f"{control} takes only one option", hint="name one")

    async def pick() -> None:
        await sender.grant_user_activation(control.frame)
        with suppress(PageChanged):  # A list may lead straight to another page.
            await sender.finder.run(protocol.choose_native(control, indexes=found["indexes"]))

    await sender.send(pick(), control)
    if verify:
        with suppress(PageChanged):  # A choice may close its popup.
            await sender.finder.ask(protocol.native_chosen(control, wanted=options), explain)


async def _choose_drawn(sender: "Dispatcher", control: Element, wanted: str, verify: bool) -> Chosen:
    finder, keyboard, explain = sender.finder, control.frame.page.keyboard, _explainer(control)
    if not (await finder.run(protocol.start_choosing(control, wanted=wanted)))["isOpen"]:
        await click(sender, protocol.reach(control, purpose="select", grip="press"))
    found = await _find_option(sender, control, wanted, peek=True)
    if "canType" in found:
        if found["hasText"]:
            await sender.dispatch(keyboard.press("ControlOrMeta+a"))
        await sender.dispatch(type_text(finder, control.frame.page, wanted))
        await finder.run(protocol.typed_to_choose(control))
        sender.session.clock.restart()
        found = await _find_option(sender, control, wanted, peek=False)
    if "isChosen" not in found:  # A datalist's suggestion: typing it was all that can be done.
        await finder.run(protocol.leave(control))
        return _DONE
    option = found["handle"]
    if not found["isChosen"]:
        option = (await click(sender, protocol.reach_option(control, wanted=wanted), explain_miss=explain)).handle
    question = protocol.chosen(control, wanted=wanted, option=option, verify=verify)
    with suppress(PageChanged):
        return (await finder.ask(question, explain)).value
    return _DONE


async def _find_option(
    sender: "Dispatcher", control: Element, wanted: str, peek: bool
) -> OptionFacts | CanType | Suggestion:
    """A list that is still being scrolled through when the step's time is over gets that time again."""
    question, rounds = protocol.option(control, wanted=wanted, peek=peek), 1
    while True:
        try:
            return (await sender.finder.ask(question, _explainer(control))).value
        except Missed as missed:
            if not await sender.finder.run(protocol.has_more_options(control)):
                raise
            if rounds == SCROLLING_ROUNDS:
                hint = "check the option's spelling; if it is far down, give the step a longer timeout"
                raise Problem(Code.TIMEOUT, f"{control} is too long to scroll through", hint=hint) from missed
        rounds += 1
        sender.session.clock.restart()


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
