"""A tab that serves one run after another, which spares each a new renderer that compiles the app's scripts again."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Any

from playwright.async_api import Error, Frame, Page

from ..backends.interface import ContextBackend
from ..backends.tab_cleaner import TabCleaner
from ..launch.running import RunningBrowser
from .contexts import fresh_context
from .footprint import Footprint

CLEANING_SECONDS = 5.0
# Sent there by the page itself, the tab keeps its process and origin, and the page's last requests are still heard.
_OWN_BLANK_PAGE = "about:blank?leaving"
IS_BETWEEN_RUNS = 'location.protocol === "about:" && top === window && !opener'
"""In a page's own language. The two blank pages that cleaning passes through need no reader."""
# Only a page can clear these, and only after the handlers of the page before have run.
_CLEAR_TAB = 'sessionStorage.clear(); localStorage.clear(); name = ""; origin'


class ReusableTab:
    """The only tab of a context of its own."""

    def __init__(self, page: Page, backend: ContextBackend, cleaner: TabCleaner) -> None:
        self.page, self.backend, self._cleaner = page, backend, cleaner
        self.footprint = Footprint(page)
        page.on("framenavigated", self._navigated)
        self._own_listeners = [(page, _listeners(page)), (page.context, _listeners(page.context))]

    @classmethod
    async def open(cls, browser: RunningBrowser, options: dict[str, Any], exit_stack: AsyncExitStack) -> "ReusableTab":
        context = await exit_stack.enter_async_context(fresh_context(browser, options))
        backend = browser.backend.for_context(context, reads_bodies=False)
        page = await context.new_page()
        cleaner = await browser.backend.tab_cleaner(page)
        exit_stack.callback(cleaner.close)
        return cls(page, backend, cleaner)

    async def stop_drawing(self) -> None:
        """Until a picture is taken, or a frame comes: presses find their way into a frame by what was drawn."""

        async def draw(_: Frame) -> None:
            await self.backend.set_drawing(self.page, True)

        self.page.on("frameattached", draw)
        await self.backend.set_drawing(self.page, False)

    async def clean(self) -> bool:
        """Undo all that a run did. False when that is not certain, and then no other run may have this tab."""
        try:
            async with asyncio.timeout(CLEANING_SECONDS):
                return await self._clean()
        except Exception:  # The page may hang, refuse to leave, or close itself.
            return False

    async def _clean(self) -> bool:
        page, cleaner, origin = self.page, self._cleaner, self.footprint.origin
        if origin is None or self._has_lasting_trace():
            return False
        for emitter, own in self._own_listeners:
            for event, listener in _listeners(emitter):
                if (event, listener) not in own:
                    _inner(emitter).remove_listener(event, listener)
        has_left = asyncio.Event()
        page.on("framenavigated", lambda _: has_left.set() if page.url == _OWN_BLANK_PAGE else None)
        await self.backend.evaluate(page.main_frame, f"void location.replace('{_OWN_BLANK_PAGE}')")
        await has_left.wait()
        if await self.backend.evaluate(page.main_frame, _CLEAR_TAB) != origin:
            return False
        await page.mouse.move(-1, -1)  # Or the next page would be hovered over.
        await page.goto("about:blank", wait_until="domcontentloaded")  # With no origin, as in a new tab.
        # Asked before clearing: an answer that comes while we clear could set a cookie after it.
        if self._has_lasting_trace() or self.footprint.awaits_answer:
            return False
        if not self.footprint.end_run():
            await cleaner.clear_cache()
        await cleaner.clear_cache_before_fetch_of(self.footprint.unconfirmed)
        return await cleaner.clear(origin) and not (self._has_lasting_trace() or self.footprint.awaits_answer)

    async def _navigated(self, frame: Frame) -> None:
        """A script has put an address into the history. Going back to it would show the stored page, unconfirmed."""
        if frame.url.partition("#")[0] in self.footprint.unconfirmed:
            self.footprint.unconfirmed.clear()
            with suppress(Error):
                await self._cleaner.clear_cache()

    def _has_lasting_trace(self) -> bool:
        return self.footprint.is_lasting or self._cleaner.has_had_company


def _inner(emitter: Any) -> Any:
    """Playwright wraps its objects, and our own client does not."""
    return getattr(emitter, "_impl_obj", emitter)


def _listeners(emitter: Any) -> list[tuple[str, object]]:
    """Playwright's public interface cannot list them. Going by the list, no listener that a step adds is forgotten."""
    inner = _inner(emitter)
    listeners_of = getattr(inner, "raw_listeners", inner.listeners)  # Playwright 1.64 has only the latter.
    return [(event, listener) for event in inner.event_names() for listener in listeners_of(event)]
