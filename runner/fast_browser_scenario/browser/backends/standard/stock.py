"""Mozilla's own Firefox, which Playwright drives over WebDriver BiDi. This stands in for what is lost that way."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from playwright.async_api import BrowserContext, Error, Frame, Page

from ....core.page_scripts import bundle
from ..interface import Button, Download
from .context import StandardContext
from .downloads import DownloadFolder

FOCUS_SECONDS = 10.0


@dataclass
class StockFirefox:
    """What its contexts share."""

    downloads: DownloadFolder
    may_read_clipboard: bool
    in_front: Page | None = None
    """None when a new window may have taken the focus."""


class StockFirefoxContext(StandardContext):
    def __init__(self, context: BrowserContext, reads_bodies: bool, firefox: StockFirefox) -> None:
        super().__init__(context, reads_bodies)
        self._firefox = firefox
        context.on("page", self._opened)

    async def start(self) -> None:
        await super().start()
        await self._context.add_init_script(bundle("html-drag"))
        if not self._firefox.may_read_clipboard:
            await self._context.add_init_script(bundle("deny-clipboard"))

    async def keep_in_front(self, page: Page) -> None:
        """A window without the focus sends no `blur` and no `change`."""
        if self._firefox.in_front is not page:
            self._firefox.in_front = page
            with suppress(Error, TimeoutError):  # The action itself tells of a tab that is closed or stuck.
                await asyncio.wait_for(page.bring_to_front(), FOCUS_SECONDS)

    @contextmanager
    def next_download(self, context: BrowserContext) -> Iterator[Callable[[], Download | None]]:
        self._firefox.downloads.clear()
        yield self._firefox.downloads.first

    async def click(self, frame: Frame, x: float, y: float, button: Button, count: int) -> None:
        if count == 2:
            await self.evaluate(frame, f"void (() => {{ {bundle('double-click')} }})()")
        await super().click(frame, x, y, button, count)

    async def insert_text(self, page: Page, text: str) -> bool:
        """Playwright would only set the value, past `maxlength` and unseen by React."""
        return False

    def _opened(self, _: Page) -> None:
        self._firefox.in_front = None
