"""Putting a value into a control, as a person's hands would."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.targets import Target
from ..reading.misses import Miss
from ..reading.questions import Element, PageChanged, Question

if TYPE_CHECKING:
    from .actions import Input

KEYED_CHARACTERS = 40
LONG_WAY = 20
_FORMATS = {
    "date": "2026-03-25",
    "time": "14:30",
    "datetime-local": "2026-03-25T14:30",
    "month": "2026-03",
    "week": "2026-W13",
    "color": "#336699",
    "range": "a number on one of its steps",
}


async def type_into(page_input: "Input", field: Element, value: str, key_by_key: bool) -> None:
    """Replace what a focused text field holds. Its text is selected already, unless it is rich text."""
    keyboard = field.frame.page.keyboard
    if field.facts["rich"]:
        await page_input.input(keyboard.press("ControlOrMeta+a"))
    # Masks work on each key. Numbers, dates and codes are what they are used for.
    looks_masked = key_by_key or field.facts["wantsKeys"] or not re.search(r"[^\W\d]|\n", value)
    if not value:
        await page_input.input(keyboard.press("Delete"))
    elif looks_masked and len(value) <= KEYED_CHARACTERS and "\n" not in value:
        await page_input.input(keyboard.type(value))
    # An editor moves its caret while it turns lines into paragraphs, so a last key could land anywhere.
    elif " " <= value[-1] <= "~" and not (field.facts["rich"] and "\n" in value):
        if value[:-1]:
            await page_input.input(keyboard.insert_text(value[:-1]))
        await page_input.input(keyboard.type(value[-1]))
    else:
        await page_input.input(keyboard.insert_text(value))
        await page_input.input(keyboard.press("End"))


async def set_picker(page_input: "Input", field: Element, value: str) -> str:
    """Dates, times, colours and sliders. Gives the value as the browser spells it."""
    spelled = await page_input.finder.on(field, "spelled", value=value)
    if spelled is None:
        kind = field.facts["type"]
        raise Problem(Code.UNMET, f"{field} cannot take this value", hint=f"write a {kind} like this: {_FORMATS[kind]}")

    async def enter() -> None:
        await page_input.gesture(field.frame)
        command = "setValueAlmost" if field.facts["type"] == "range" else "setValue"
        last_key = await page_input.finder.on(field, command, value=spelled)
        await field.frame.page.keyboard.press(last_key or "Shift")

    await page_input.input(enter())
    return str(spelled)


async def type_segments(page_input: "Input", field: Element, value: str) -> str:
    """A date or time that is drawn as a part for each number. Gives the parts in the order that they stand in."""
    parts: list[str] = await page_input.finder.on(field, "segments", value=value)
    if not parts:
        hint = "write one number for each of its parts, as in 03/25/2026 or 2:30 PM"
        raise Problem(Code.UNMET, f"{field} cannot take this value", hint=hint)
    for index, text in enumerate(parts):
        await page_input.finder.on(field, "focusSegment", index=index)
        await page_input.input(field.frame.page.keyboard.type(text))
    return " ".join(part if part.isdigit() else f"{part}m" for part in parts)


async def step_to(page_input: "Input", field: Element, value: str) -> None:
    """A slider or counter that a script draws is moved with the arrow keys."""
    try:
        goal = float(value)
    except ValueError:
        raise Problem(Code.UNMET, f"{field} takes a number", hint="write it in digits, without a unit") from None
    await page_input.finder.on(field, "focus")
    now = await page_input.finder.on(field, "position")
    # Long strides first, then short ones. Each pair of keys is given up when it brings the goal no nearer.
    for up, down in (("PageUp", "PageDown"), ("ArrowUp", "ArrowDown"), ("ArrowRight", "ArrowLeft")):
        while now is not None and abs(goal - now) > (LONG_WAY if up == "PageUp" else 0):
            await page_input.input(field.frame.page.keyboard.press(up if now < goal else down))
            before, now = now, await page_input.finder.on(field, "position", before=now)
            if now is None or abs(goal - now) >= abs(goal - before):
                break
            page_input.session.clock.restart()


async def set_ticked(page_input: "Input", target: Target | Element, wanted: bool) -> None:
    """Click unless it is as wanted already, and see that it then is."""
    finder = page_input.finder
    box = (await finder.ask(Question("tickState", target=target))).element()
    if box.facts["state"] is wanted:
        return
    if box.facts["isRadio"] and not wanted:
        raise Problem(
            Code.NOT_ACTIONABLE, f"{box} cannot be unticked", hint="check another button of its group instead"
        )
    # One that is partly ticked may need a second click, which is then another change, not the same one again.
    for _ in range(2 if box.facts["state"] == "mixed" else 1):
        box = await page_input.click(target, "tick")
        with suppress(PageChanged):
            # A box that is known only by its place could be another by the time that the server has answered.
            if await finder.on(box, "checked", waits=isinstance(target, Target) and not target.nth) is wanted:
                return

    def explain(miss: Miss) -> Problem | None:
        state = "ticked" if wanted else "unticked"
        if miss.reason != "unmet":
            return None
        hint = "if the page first asks a question, use click; otherwise the box is broken"
        return miss.problem(Code.UNMET, f"{box} was clicked, but did not become {state}", expected=state, hint=hint)

    again = target if isinstance(target, Target) else None
    await finder.ask(Question("ticked", {"clicked": box.handle, "wanted": wanted}, again or box), explain)
