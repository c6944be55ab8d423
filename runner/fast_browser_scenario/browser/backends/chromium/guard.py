"""Holds a browser's requests to one run's `allowed_origins` and `headers`.

Playwright's own routes miss the hops of a redirect, and carry added headers across one. Interception at the level of
the browser sees every hop, popup and frame before it is sent. It cannot tell contexts apart, so a guarded run has its
browser to itself.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.async_api import BrowserContext, Error, Frame

from ....core.addresses import origin_of
from ....core.diagnostics import Problem
from ....core.origins import OriginRules
from ...launch.launching import CLOSE_SECONDS, Launched


class Guard:
    def __init__(self, rules: OriginRules, on_rejection: Callable[[Problem], None]) -> None:
        self._rules, self._on_rejection = rules, on_rejection

    @asynccontextmanager
    async def over(self, launched: Launched) -> AsyncIterator[None]:
        """Close the run's pages inside this: requests that are held go out when it ends."""
        rules, session = self._rules, await launched.browser.new_browser_cdp_session()

        async def decide(paused: dict[str, Any]) -> None:
            with suppress(Error):  # The page has gone, and its request with it.
                await session.send(*self._verdict(paused))

        patterns = [{"urlPattern": "*", "resourceType": "Document"}] if rules.restricts else []
        if rules.headers and rules.base_url:
            patterns.append({"urlPattern": f"{origin_of(rules.base_url)}/*"})
        session.on("Fetch.requestPaused", decide)
        try:
            if patterns:
                await session.send("Fetch.enable", {"patterns": patterns})
            yield
        finally:
            if launched.is_usable and not launched.kept:
                try:
                    await asyncio.wait_for(session.detach(), CLOSE_SECONDS)
                except (Error, TimeoutError):
                    launched.is_sound = False

    async def watch(self, context: BrowserContext) -> None:
        """Pages that come from a cache or a service worker send no request. They still fail the run."""

        def arrived(frame: Frame) -> None:
            if not self._rules.allows(frame.url):
                self._on_rejection(self._rules.rejection(frame.url, was_stopped=False))

        context.on("page", lambda page: page.on("framenavigated", arrived))
        await context.add_init_script(path=Path(__file__).with_name("no_speculation.js"))

    def _verdict(self, paused: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        request, reply = paused["request"], {"requestId": paused["requestId"]}
        if paused["resourceType"] == "Document" and not self._rules.allows(request["url"]):
            self._on_rejection(self._rules.rejection(request["url"]))
            return "Fetch.failRequest", {**reply, "errorReason": "BlockedByClient"}
        if added := self._rules.headers_for(request["url"]):
            merged = {name.lower(): (name, value) for name, value in (*request["headers"].items(), *added.items())}
            reply["headers"] = [{"name": name, "value": value} for name, value in merged.values()]
        return "Fetch.continueRequest", reply
