"""Typing and pressing keys, also those that the US keyboard lacks."""

import itertools
import re
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import counted
from ..reading import protocol
from ..reading.questions import Element, PageChanged

if TYPE_CHECKING:
    from playwright.async_api import Frame, Page

    from ..reading.finder import Finder
    from .dispatch import Dispatcher

KEYS_AT_A_TIME = 20
"""The step's time starts again after so many."""
_WHY_LOST = {
    "disabled": "was disabled",
    "read_only": "was read-only",
    "unfocused": "lost the focus",
    "refusing": "locked",
}


def is_foreign_key(key: str) -> bool:
    """Playwright knows the US keyboard only. An emoji is on no keyboard, and arrives as text alone."""
    return len(key) == 1 and "~" < key <= "\uffff" and not key.isspace() and key.isprintable()


def has_key(character: str) -> bool:
    return " " <= character <= "~" or is_foreign_key(character)


async def focused_frame(finder: "Finder", page: "Page") -> "Frame":
    """The frame that keys go to."""
    for frame in reversed((await finder.session.documents_of(page))[1:]):
        with suppress(PageChanged):
            if (await finder.run(protocol.focus(), frame))["hasFocus"]:
                return frame
    return page.main_frame


async def insert_text(finder: "Finder", frame: "Frame", text: str) -> None:
    """`frame` has the focus."""
    if not await finder.session.backend.insert_text(frame.page, text):
        with suppress(PageChanged):
            await finder.run(protocol.insert_text(text=text), frame)


async def type_text(finder: "Finder", page: "Page", text: str) -> None:
    for is_foreign, characters in itertools.groupby(text, is_foreign_key):
        if not is_foreign:
            await page.keyboard.type("".join(characters))
            continue
        for character in characters:
            await _press_foreign(finder, page, character, [])


async def press(finder: "Finder", page: "Page", keys: str) -> None:
    """`keys` is as Playwright writes them: `Control+k`."""
    *held, last = keys.split("+")
    if not is_foreign_key(last):
        await page.keyboard.press(keys)
        return
    for key in held:
        await page.keyboard.down(key)
    await _press_foreign(finder, page, last, held)
    for key in reversed(held):
        await page.keyboard.up(key)


async def _press_foreign(finder: "Finder", page: "Page", key: str, held: list[str]) -> None:
    held = [name.replace("ControlOrMeta", "Meta" if sys.platform == "darwin" else "Control") for name in held]
    if await finder.session.backend.press_key(page, key, held):
        return
    frame = await focused_frame(finder, page)

    async def announce(event: Literal["keydown", "keypress", "keyup"]) -> bool:
        return await finder.run(protocol.announce_key(type=event, key=key, held=held), frame)

    with suppress(PageChanged):
        if await announce("keydown") and set(held) <= {"Shift"} and await announce("keypress"):
            await insert_text(finder, frame, key)
        await announce("keyup")


async def type_where_focused(sender: "Dispatcher", text: str, frame: "Frame", field: Element | None) -> None:
    """Raises a Problem when the keys began in a field, and some of them landed in none."""
    finder, page = sender.finder, frame.page
    is_counted = await finder.run(protocol.count_keys(), frame)
    *start, rest = [text[at : at + KEYS_AT_A_TIME] for at in range(0, len(text), KEYS_AT_A_TIME)]
    for piece in start:
        await sender.dispatch(type_text(finder, page, piece))
        sender.session.clock.restart()
    await sender.send(type_text(finder, page, rest), field)
    # Enter and Tab may leave the field on purpose.
    sent = sum(map(has_key, re.split(r"[\t\r\n]", text)[0]))
    with suppress(PageChanged):
        if is_counted and (lost := await finder.run(protocol.lost_keys(sent=sent), frame)):
            when = f"after {counted(lost['landed'], 'key')}" if lost["landed"] else "from the start"
            raise Problem(
                Code.NOT_ACTIONABLE,
                f"{lost['label']} {_WHY_LOST[lost['why']]} {when}, so it did not get all of the text",
                hint="a person could not type it either; if a list or calendar opens from the field, click the choice",
            )
