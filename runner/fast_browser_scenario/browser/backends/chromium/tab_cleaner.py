"""Clearing a used tab through DevTools."""

import asyncio
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error

from ..tab_cleaner import TabCleaner


class CompanyWatch:
    """Hears of every worker and out-of-process frame in a browser. Playwright tells of no shared worker."""

    def __init__(self, browser_session: CDPSession) -> None:
        self.contexts: dict[str, bool] = {}
        """For each context that is watched, by its id, whether one has run in it."""
        self._session = browser_session
        self._starting: asyncio.Future[Any] | None = None

    async def watch(self, context_id: str) -> None:
        if self._starting is None:
            self._session.on("Target.targetCreated", self._created)
            but_tabs = [*({"type": kind, "exclude": True} for kind in ("browser", "tab", "page")), {}]
            discovering = self._session.send("Target.setDiscoverTargets", {"discover": True, "filter": but_tabs})
            self._starting = asyncio.ensure_future(discovering)
        self.contexts[context_id] = False
        await asyncio.shield(self._starting)

    def _created(self, event: dict[str, Any]) -> None:
        if (context_id := event["targetInfo"].get("browserContextId")) in self.contexts:
            self.contexts[context_id] = True


class ChromiumTabCleaner(TabCleaner):
    def __init__(self, session: CDPSession, company: CompanyWatch, context_id: str) -> None:
        self._session, self._company, self._context_id = session, company, context_id
        self._is_intercepting = False
        session.on("Fetch.requestPaused", self._clear_cache_first)

    @classmethod
    async def attach(cls, session: CDPSession, company: CompanyWatch) -> "ChromiumTabCleaner":
        context_id = (await session.send("Target.getTargetInfo"))["targetInfo"]["browserContextId"]
        await company.watch(context_id)
        return cls(session, company, context_id)

    @property
    def has_had_company(self) -> bool:
        return self._company.contexts[self._context_id]

    async def clear(self, origin: str) -> bool:
        send = self._session.send
        await asyncio.gather(
            send("Page.resetNavigationHistory"),
            send("Network.clearBrowserCookies"),
            send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}),
        )
        return not (await send("Storage.getUsageAndQuota", {"origin": origin}))["usage"]

    async def clear_cache(self) -> None:
        send = self._session.send
        await asyncio.gather(
            send("Network.clearBrowserCache"),
            # Switching the cache off empties the renderer's own, which the call above does not reach.
            send("Network.setCacheDisabled", {"cacheDisabled": True}),
            send("Network.setCacheDisabled", {"cacheDisabled": False}),
        )

    async def clear_cache_before_fetch_of(self, urls: Collection[str]) -> None:
        patterns = [
            {"urlPattern": re.sub(r"[*?\\]", r"\\\g<0>", url) + "*", "resourceType": kind}
            for url in urls
            for kind in ("Fetch", "XHR")
        ]
        if patterns:
            await self._session.send("Fetch.enable", {"patterns": patterns})
        elif self._is_intercepting:
            await self._session.send("Fetch.disable")
        self._is_intercepting = bool(patterns)

    def close(self) -> None:
        del self._company.contexts[self._context_id]

    async def _clear_cache_first(self, paused: dict[str, Any]) -> None:
        with suppress(Error):  # The page has gone, and its request with it.
            await self.clear_cache()
            await self.clear_cache_before_fetch_of([])  # This lets the request go on.
