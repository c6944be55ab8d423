"""Putting a value into a control, as a person's hands would."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from ...core.codes import Code
from ...core.diagnostics import Problem
from ..reading import protocol
from ..reading.questions import Element, PageChanged, Reached
from .keys import has_key, insert_text, type_text

if TYPE_CHECKING:
    from .dispatch import Dispatcher

KEYED_CHARACTERS = 40
"""The longest value that is typed key by key."""
LONG_WAY = 20
"""A slider further than this from its goal is moved with Page Up and Page Down."""
_FORMATS = {
    "date": "2026-03-25",
    "time": "14:30",
    "datetime-local": "2026-03-25T14:30",
    "month": "2026-03",
    "week": "2026-W13",
    "color": "#336699",
    "range": "a number on one of its steps",
}


async def type_into(sender: "Dispatcher", field: Reached, value: str, key_by_key: bool) -> None:
    """Replace what a focused text field holds. Its text is selected already, unless it is rich text."""
    keyboard = field.frame.page.keyboard
    if field.facts["rich"]:
        await sender.dispatch(keyboard.press("ControlOrMeta+a"))
    # Masks work on each key. Numbers, dates and codes are what they are used for.
    looks_masked = key_by_key or field.facts["wantsKeys"] or not re.search(r"[^\W\d]|\n", value)
    if not value:
        await sender.dispatch(keyboard.press("Delete"))
    elif looks_masked and len(value) <= KEYED_CHARACTERS and "\n" not in value:
        await sender.dispatch(type_text(sender.finder, field.frame.page, value))
    # An editor moves its caret while it turns lines into paragraphs, so a last key could land anywhere.
    elif has_key(value[-1]) and not (field.facts["rich"] and "\n" in value):
        if value[:-1]:
            await sender.dispatch(insert_text(sender.finder, field.frame, value[:-1]))
        await sender.dispatch(type_text(sender.finder, field.frame.page, value[-1]))
    else:
        await sender.dispatch(insert_text(sender.finder, field.frame, value))
        await sender.dispatch(keyboard.press("End"))


async def set_picker(sender: "Dispatcher", field: Reached, value: str) -> str:
    """Dates, times, colours and sliders. Gives the value as the browser spells it."""
    spelled = await sender.finder.run(protocol.spelled(field, value=value))
    if spelled is None:
        kind = field.facts["type"]
        raise Problem(Code.UNMET, f"{field} cannot take this value", hint=f"write a {kind} like this: {_FORMATS[kind]}")

    async def enter() -> None:
        await sender.grant_user_activation(field.frame)
        last_key = "Shift"
        if field.facts["type"] == "range":
            last_key = await sender.finder.run(protocol.set_value_almost(field, value=spelled))
        else:
            await sender.finder.run(protocol.set_value(field, value=spelled))
        await field.frame.page.keyboard.press(last_key)
        # The page may keep arrow keys for a shortcut, or still show the old value when the key comes.
        with suppress(PageChanged):
            if last_key != "Shift" and await sender.finder.run(protocol.value(field)) != spelled:
                await sender.finder.run(protocol.set_value(field, value=spelled))

    await sender.dispatch(enter())
    return spelled


async def type_segments(sender: "Dispatcher", field: Element, value: str) -> str:
    """A date or time that is drawn as a part for each number. Gives the parts in the order that they stand in."""
    parts = await sender.finder.run(protocol.segments(field, value=value))
    if not parts:
        hint = "write one number for each of its parts, as in 03/25/2026 or 2:30 PM"
        raise Problem(Code.UNMET, f"{field} cannot take this value", hint=hint)
    for index, text in enumerate(parts):
        await sender.finder.run(protocol.focus_segment(field, index=index))
        await sender.dispatch(field.frame.page.keyboard.type(text))
    return " ".join(part if part.isdigit() else f"{part}m" for part in parts)


async def step_to(sender: "Dispatcher", field: Element, value: str) -> None:
    """A slider or counter that a script draws is moved with the arrow keys."""
    try:
        goal = float(value)
    except ValueError:
        raise Problem(Code.UNMET, f"{field} takes a number", hint="write it in digits, without a unit") from None
    await sender.finder.run(protocol.focus(field))
    now = await sender.finder.run(protocol.position(field))
    # Long strides first, then short ones. Each pair of keys is given up when it brings the goal no nearer.
    for up, down in (("PageUp", "PageDown"), ("ArrowUp", "ArrowDown"), ("ArrowRight", "ArrowLeft")):
        while now is not None and abs(goal - now) > (LONG_WAY if up == "PageUp" else 0):
            await sender.dispatch(field.frame.page.keyboard.press(up if now < goal else down))
            before, now = now, await sender.finder.run(protocol.position(field, before=now))
            if now is None or abs(goal - now) >= abs(goal - before):
                break
            sender.session.clock.restart()
