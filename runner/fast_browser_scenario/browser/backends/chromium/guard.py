"""Holds a browser's requests to one run's `allowed_origins` and `headers`.

Playwright's own routes miss the hops of a redirect, and carry added headers across one. Interception at the level of
the browser sees every hop, popup and frame before it is sent. It cannot tell contexts apart, so a guarded run has its
browser to itself.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, BrowserContext, CDPSession, Error

from ....core.addresses import origin_of
from ....core.diagnostics import Problem
from ....core.origins import OriginRules
from ..interface import RequestGuard


class ChromiumGuard(RequestGuard):
    def __init__(self, browser: Browser, rules: OriginRules, on_rejection: Callable[[Problem], None]) -> None:
        super().__init__(rules, on_rejection)
        self._browser = browser
        self._session: CDPSession | None = None

    async def start(self) -> None:
        rules = self.rules
        session = self._session = await self._browser.new_browser_cdp_session()

        async def decide(paused: dict[str, Any]) -> None:
            with suppress(Error):  # The page has gone, and its request with it.
                await session.send(*self._verdict(paused))

        patterns = [{"urlPattern": "*", "resourceType": "Document"}] if rules.restricts else []
        if rules.headers and rules.base_url:
            patterns.append({"urlPattern": f"{origin_of(rules.base_url)}/*"})
        session.on("Fetch.requestPaused", decide)
        if patterns:
            await session.send("Fetch.enable", {"patterns": patterns})

    async def stop(self) -> None:
        if self._session:
            await self._session.detach()

    async def watch(self, context: BrowserContext) -> None:
        await super().watch(context)
        await context.add_init_script(path=Path(__file__).with_name("no_speculation.js"))

    def _verdict(self, paused: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        request, reply = paused["request"], {"requestId": paused["requestId"]}
        if paused["resourceType"] == "Document" and not self.rules.allows(request["url"]):
            self.on_rejection(self.rules.rejection(request["url"]))
            return "Fetch.failRequest", {**reply, "errorReason": "BlockedByClient"}
        if added := self.rules.headers_for(request["url"]):
            merged = {name.lower(): (name, value) for name, value in (*request["headers"].items(), *added.items())}
            reply["headers"] = [{"name": name, "value": value} for name, value in merged.values()]
        return "Fetch.continueRequest", reply
