"""Chromium and the browsers that are built on it."""

from collections.abc import Callable

from playwright.async_api import Browser, BrowserContext, CDPSession, Page

from ....core.diagnostics import Problem
from ....core.origins import OriginRules
from ..interface import BrowserBackend
from .context import ChromiumContext
from .guard import ChromiumGuard
from .tab_cleaner import ChromiumTabCleaner, CompanyWatch


class ChromiumBackend(BrowserBackend):
    cleans_tabs = True

    def __init__(self, browser: Browser, session: CDPSession) -> None:
        super().__init__(browser)
        self._session = session
        self._company = CompanyWatch(session)

    @classmethod
    async def attach(cls, browser: Browser) -> "ChromiumBackend":
        return cls(browser, await browser.new_browser_cdp_session())

    async def process_id(self) -> int | None:
        processes = (await self._session.send("SystemInfo.getProcessInfo"))["processInfo"]
        return next((each["id"] for each in processes if each["type"] == "browser"), None)

    async def ping(self) -> None:
        await self._session.send("Browser.getVersion")

    async def tab_cleaner(self, page: Page) -> ChromiumTabCleaner:
        return await ChromiumTabCleaner.attach(await page.context.new_cdp_session(page), self._company)

    def guard(self, rules: OriginRules, on_rejection: Callable[[Problem], None]) -> ChromiumGuard:
        return ChromiumGuard(self.browser, rules, on_rejection)

    def for_context(self, context: BrowserContext, reads_bodies: bool) -> ChromiumContext:
        return ChromiumContext(context, reads_bodies)
