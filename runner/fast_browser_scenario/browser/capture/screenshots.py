"""Pictures of a page, with the secrets that it shows covered."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Literal

from playwright.async_api import Frame, Page

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.redaction import Redactor
from ..reading import protocol
from ..reading.finder import Finder
from ..reading.questions import PageChanged

SEARCHED_CHARACTERS = 2_000_000
SCREENSHOT_SECONDS = 3.0
JPEG_QUALITY = 70
TRIES_ON_A_CHANGING_PAGE = 3

Spans = list[tuple[int, int]]


async def masked_screenshot(finder: Finder, kind: Literal["png", "jpeg"]) -> bytes:
    """The current tab's viewport, in CSS pixels. Raises TimeoutError, or a Problem when secrets cannot be covered."""
    page, quality = finder.session.page, JPEG_QUALITY if kind == "jpeg" else None
    redactor = finder.session.redactor
    async with asyncio.timeout(SCREENSHOT_SECONDS):
        await finder.session.backend.set_drawing(page, True)
        for _ in range(TRIES_ON_A_CHANGING_PAGE):
            async with secrets_covered(finder, page, redactor) as covered:
                picture = await page.screenshot(type=kind, quality=quality, caret="initial", scale="css")
                # The page goes on working meanwhile, and may just have shown another secret.
                if covered == await _secrets_shown(finder, page, redactor, full_page=False):
                    return picture
    raise _page_changed()


@asynccontextmanager
async def secrets_covered(
    finder: Finder, page: Page, redactor: Redactor, full_page: bool = False
) -> AsyncIterator[dict[Frame, Spans]]:
    """Take pictures inside this. It gives what it covered, and raises a Problem when that cannot be done."""
    covered = await _secrets_shown(finder, page, redactor, full_page)
    try:
        for frame, spans in covered.items():
            with _unless_detached(frame):
                await finder.run(protocol.cover(spans=spans), frame)
        yield covered
    finally:
        for frame in covered:
            with suppress(PageChanged):
                await finder.run(protocol.uncover(), frame)


async def _secrets_shown(finder: Finder, page: Page, redactor: Redactor, full_page: bool) -> dict[Frame, Spans]:
    frames = await finder.session.documents_of(page) if redactor.secrets else []
    found = await asyncio.gather(*(_secrets_in(finder, frame, redactor, full_page) for frame in frames))
    return {frame: spans for frame, spans in zip(frames, found, strict=True) if spans}


async def _secrets_in(finder: Finder, frame: Frame, redactor: Redactor, full_page: bool) -> Spans:
    """Counted as the page counts its text, in UTF-16."""
    text: str | None = ""
    with _unless_detached(frame):
        text = await finder.run(protocol.shown_text(full_page=full_page, limit=SEARCHED_CHARACTERS), frame)
    if text is None:
        raise Problem(Code.EVIDENCE, "the page shows too much text to search it for secrets")
    return [(_utf16(text[:start]), _utf16(text[:end])) for start, end in redactor.secret_spans(text)]


@contextmanager
def _unless_detached(frame: Frame) -> Iterator[None]:
    try:
        yield
    except PageChanged:
        if not frame.is_detached():
            raise _page_changed() from None


def _page_changed() -> Problem:
    return Problem(Code.EVIDENCE, "the page changed while its secrets were being covered")


def _utf16(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
