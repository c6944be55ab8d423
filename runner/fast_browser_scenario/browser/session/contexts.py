"""A fresh browser context, and carrying a sign-in from one to another."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from playwright.async_api import BrowserContext, Route, StorageState

from ...core.addresses import is_whole, origin_of
from ...core.waiting import to_the_end
from ..launch.running import CLOSE_SECONDS, RunningBrowser
from .browser_session import BrowserSession


@asynccontextmanager
async def fresh_context(launched: RunningBrowser, options: dict[str, Any]) -> AsyncIterator[BrowserContext]:
    context = await launched.browser.new_context(**options)
    try:
        yield context
    finally:
        try:
            if not launched.gone.is_set():
                await to_the_end(asyncio.wait_for(context.close(), CLOSE_SECONDS if launched.is_sound else 0.5))
        except Exception:
            launched.is_sound = False  # The run's pages may live on in it.


@dataclass(frozen=True)
class SignIn:
    """Cookies and storage. It is held in memory only."""

    state: StorageState
    session_storage: dict[str, list[list[str]]]

    @classmethod
    async def taken_from(cls, session: BrowserSession) -> "SignIn":
        page, kept = session.page, {}
        if is_whole(page.url):
            entries = json.loads(
                await session.wait_for_page(page.evaluate("JSON.stringify(Object.entries(sessionStorage))"))
            )
            kept = {origin_of(page.url): entries} if entries else {}
        return cls(await session.context.storage_state(indexed_db=True), kept)

    async def give_to(self, session: BrowserSession, replace: bool = True) -> None:
        """Without `replace`, what the context holds already is kept, as a named profile needs."""
        writes = [(origin, "sessionStorage", entries) for origin, entries in self.session_storage.items()]
        if replace and self.state.get("origins"):
            await session.context.set_storage_state(self.state)
        else:
            await session.context.add_cookies(self.state.get("cookies", []))  # type: ignore[arg-type]
            for site in self.state.get("origins", []):
                entries = [[entry["name"], entry["value"]] for entry in site["localStorage"]]
                writes.append((site["origin"], "localStorage", entries))

        async def empty_page(route: Route) -> None:
            await route.fulfill(content_type="text/html", body='<link rel="icon" href="data:,">')

        # Storage can only be written from a page of its origin, and session storage belongs to the tab.
        for origin, storage, entries in writes:
            await session.page.route("**/*", empty_page)
            await session.page.goto(f"{origin}/")
            await session.page.evaluate(f"entries => entries.forEach(entry => {storage}.setItem(...entry))", entries)
            await session.page.goto("about:blank")
            await session.page.unroute("**/*", empty_page)
            session.traffic.sent.clear()
