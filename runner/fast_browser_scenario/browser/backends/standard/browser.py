"""A running Firefox or WebKit."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from playwright.async_api import Browser, BrowserContext

from ....core.diagnostics import Problem
from ....core.origins import OriginRules
from ..interface import BrowserBackend, RequestGuard
from .context import StandardContext
from .downloads import DownloadFolder
from .stock import StockFirefox, StockFirefoxContext

LAUNCH_TAG = "FAST_BROWSER_LAUNCH_ID"
"""An environment variable to find the browser's process by, since Playwright does not tell its id."""


class StandardBackend(BrowserBackend):
    def __init__(self, browser: Browser, idle: BrowserContext, tag: str | None, stock: StockFirefox | None) -> None:
        super().__init__(browser)
        self._idle, self._tag, self._stock = idle, tag, stock

    @classmethod
    async def attach(
        cls, browser: Browser, tag: str | None = None, downloads: Path | None = None, may_read_clipboard: bool = False
    ) -> "StandardBackend":
        """`downloads` is given for Mozilla's own Firefox, and is where that saves them."""
        stock = StockFirefox(DownloadFolder(downloads), may_read_clipboard) if downloads else None
        return cls(browser, await browser.new_context(), tag, stock)

    async def process_id(self) -> int | None:
        return await asyncio.to_thread(_first_process_with, self._tag) if self._tag else None

    async def ping(self) -> None:
        await self._idle.cookies()  # The cheapest question that the browser itself must answer.

    def guard(self, rules: OriginRules, on_rejection: Callable[[Problem], None]) -> RequestGuard:
        raise NotImplementedError("a run that needs a guard is refused before its browser starts")

    def for_context(self, context: BrowserContext, reads_bodies: bool) -> StandardContext:
        if self._stock:
            return StockFirefoxContext(context, reads_bodies, self._stock)
        return StandardContext(context, reads_bodies)


def _first_process_with(tag: str) -> int | None:
    import psutil

    for process in psutil.Process().children(recursive=True):  # Parents come before their children.
        try:
            if process.environ().get(LAUNCH_TAG) == tag:
                return process.pid
        except psutil.Error:
            continue
    return None
