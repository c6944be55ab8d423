"""A fresh browser context, and carrying a sign-in from one to another."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Browser, BrowserContext, Error, Route, StorageState

from ..core.addresses import is_whole, origin_of
from ..core.waiting import to_the_end
from .pool import CLOSE_SECONDS
from .stage import Stage


@asynccontextmanager
async def fresh_context(browser: Browser, options: dict[str, Any]) -> AsyncIterator[BrowserContext]:
    context = await browser.new_context(**options)
    try:
        yield context
    finally:
        with suppress(Error, TimeoutError):
            await to_the_end(asyncio.wait_for(context.close(), CLOSE_SECONDS))


@dataclass(frozen=True)
class SignIn:
    """Cookies and storage. It is held in memory only."""

    state: StorageState
    session_storage: dict[str, list[list[str]]]

    @classmethod
    async def taken_from(cls, stage: Stage) -> "SignIn":
        page, kept = stage.page, {}
        if is_whole(page.url):
            entries = json.loads(await stage.patiently(page.evaluate("JSON.stringify(Object.entries(sessionStorage))")))
            kept = {origin_of(page.url): entries} if entries else {}
        return cls(await stage.context.storage_state(indexed_db=True), kept)

    async def give_to(self, stage: Stage) -> None:
        if self.state.get("origins"):
            await stage.context.set_storage_state(self.state)
        else:
            await stage.context.add_cookies(self.state.get("cookies", []))  # type: ignore[arg-type]

        async def empty_page(route: Route) -> None:
            await route.fulfill(content_type="text/html", body='<link rel="icon" href="data:,">')

        # Session storage belongs to a tab, and can only be written from a page of its origin.
        for origin, entries in self.session_storage.items():
            await stage.page.route("**/*", empty_page)
            await stage.page.goto(f"{origin}/")
            await stage.page.evaluate("entries => entries.forEach(entry => sessionStorage.setItem(...entry))", entries)
            await stage.page.goto("about:blank")
            await stage.page.unroute("**/*", empty_page)
            stage.traffic.sent.clear()
