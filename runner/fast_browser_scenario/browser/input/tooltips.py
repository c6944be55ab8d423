"""Finding an icon by a tooltip that is in the page only while the pointer is on it, as a person does: by pointing."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.targets import Target
from ..reading import tooltips
from ..reading.misses import Miss, Missed
from ..reading.questions import Element, PageChanged

if TYPE_CHECKING:
    from ..reading.finder import Finder

Result = TypeVar("Result")

SECONDS_WITHOUT_TOOLTIP, ICONS_WITHOUT_TOOLTIP = 3, 3
"""When no icon has shown a tooltip after both of these, the page is taken to have none."""
STEP_TIMES = 3
"""How many times the step's time the search may take."""


async def or_icon_with_tooltip(
    finder: "Finder", target: Target, act: Callable[[Target | Element], Awaitable[Result]], is_optional: bool
) -> Result:
    """Pointing may change a page, so it is tried only when the step would otherwise fail."""
    try:
        return await act(target)
    except Missed as missed:
        if not (missed.never_appeared and not is_optional and (icon := await _icon_with_tooltip(finder, target))):
            raise
    return await act(icon)


async def _icon_with_tooltip(finder: "Finder", target: Target) -> Element | None:
    is_plain = target.kind == "words" or target.role in ("button", "link")
    if not is_plain or not isinstance(target.text, str) or target.nth or target.places:
        return None
    with suppress(PageChanged):
        icons = await finder.once(tooltips.nameless_icons(target), explain_miss=True)
        if isinstance(icons, Miss) or icons.outer or not icons.value:
            return None
        found = await _point_at_each(finder, icons.value, target.text)
        if len(found) > 1:
            raise Problem(
                Code.AMBIGUOUS,
                f"more than one icon has the tooltip {target}",
                hint="say which with in: and the words of its row or area",
            )
        if found:
            finder.note(f"{target} was found only by pointing at icons; an aria-label on it would save the wait")
            finder.session.clock.restart()
            return found[0]
        await finder.session.wait_for_page(finder.session.page.mouse.move(0, 0))
    return None


async def _point_at_each(finder: "Finder", icons: list[tooltips.NamelessIcon], words: str) -> list[Element]:
    """After a match it goes on only to the icons that look the same, for a second one."""
    session = finder.session
    start = time.monotonic()
    found: list[tooltips.NamelessIcon] = []
    replies: list[bool | None] = []
    for icon in icons:
        may_have_tooltips = len(replies) < ICONS_WITHOUT_TOOLTIP or any(reply is not None for reply in replies)
        limit = STEP_TIMES * session.clock.step_seconds if may_have_tooltips else SECONDS_WITHOUT_TOOLTIP
        if len(found) > 1 or (not found and time.monotonic() - start > limit):
            break
        if found and icon["picture"] != found[0]["picture"]:
            continue
        await session.wait_for_page(session.page.mouse.move(icon["x"], icon["y"], steps=2))
        element = Element(session.page.main_frame, icon, None)
        replies.append(await finder.run(tooltips.has_tooltip_saying(element, words=words)))
        if replies[-1]:
            found.append(icon)
    return [Element(session.page.main_frame, icon, None) for icon in found]
