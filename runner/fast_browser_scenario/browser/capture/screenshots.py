"""Pictures of a page, with the secrets that it shows covered."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from playwright.async_api import Frame, Page

from ...core.codes import Code
from ...core.diagnostics import Problem
from ..reading import protocol
from ..reading.finder import Finder
from ..reading.questions import PageChanged

SEARCHED_CHARACTERS = 2_000_000


@asynccontextmanager
async def secrets_covered(finder: Finder, page: Page, full_page: bool = False) -> AsyncIterator[None]:
    """Take pictures inside this. Raises a Problem when the secrets cannot be covered."""
    covered: list[Frame] = []
    try:
        if finder.session.redactor.secrets:
            # A frame that has not begun to load has nothing to show, and would never answer.
            await asyncio.gather(*(_cover(finder, frame, full_page, covered) for frame in page.frames if frame.url))
        yield
    finally:
        for frame in covered:
            with suppress(PageChanged):
                await finder.run(protocol.uncover(), frame)


async def _cover(finder: Finder, frame: Frame, full_page: bool, covered: list[Frame]) -> None:
    try:
        text = await finder.run(protocol.shown_text(full_page=full_page, limit=SEARCHED_CHARACTERS), frame)
        if text is None:
            raise Problem(Code.EVIDENCE, "the page shows too much text to search it for secrets")
        spans = finder.session.redactor.secret_spans(text)
        if spans:
            covered.append(frame)
            in_utf16 = [(_utf16(text[:start]), _utf16(text[:end])) for start, end in spans]
            await finder.run(protocol.cover(spans=in_utf16), frame)
    except PageChanged:
        if not frame.is_detached():
            raise Problem(Code.EVIDENCE, "the page changed while its secrets were being covered") from None


def _utf16(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
