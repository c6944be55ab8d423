"""Mocks for the addresses that a server redirects to, which Playwright's routes never see."""

import base64
from contextlib import suppress
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, Error

from ..interface import RedirectMock


class RedirectMocks:
    """A tab's own page is intercepted in the browser, since a popup is redirected before a session can reach it."""

    def __init__(self, context: BrowserContext) -> None:
        self.mocks: list[RedirectMock] = []
        """The newest first, since it beats the others."""
        self._context = context
        self._listening: set[CDPSession] = set()
        self._browser_session: CDPSession | None = None
        self._context_id: str | None = None

    async def apply_to(self, session: CDPSession) -> None:
        """To a tab's session, again after each change to `mocks`. Only requests that may fit one are held up."""
        with suppress(Error):
            await self._intercept(session)
            if self._browser_session is None and (browser := self._context.browser):
                self._context_id = await _context_of(session)
                own = self._browser_session = await browser.new_browser_cdp_session()
                self._context.on("close", lambda _: _detach(own))
            if self._browser_session:
                await self._intercept(self._browser_session, resourceType="Document")

    async def _intercept(self, session: CDPSession, **only: str) -> None:
        async def decide(paused: dict[str, Any]) -> None:
            with suppress(Error):  # The page has gone, and its request with it.
                is_ours = "redirectedRequestId" in paused and await self._is_ours(session, paused)
                method, parameters = await self._verdict(paused["request"], self.mocks if is_ours else [])
                await session.send(method, {"requestId": paused["requestId"], **parameters})

        if session not in self._listening:
            self._listening.add(session)
            session.on("Fetch.requestPaused", decide)
        patterns = [{"urlPattern": f"*{mock.url_part}*", **only} for mock in self.mocks]
        await session.send("Fetch.enable", {"patterns": patterns})

    async def _is_ours(self, session: CDPSession, paused: dict[str, Any]) -> bool:
        """Whether this session is the one to answer. The browser's hears other runs too."""
        own, is_our_page = self._browser_session, False
        with suppress(Error):  # A tab has the id of its main frame. Another frame is seldom a target.
            if own and paused["resourceType"] == "Document":
                is_our_page = await _context_of(own, paused["frameId"]) == self._context_id
        return is_our_page == (session is own)

    async def _verdict(self, request: dict[str, Any], mocks: list[RedirectMock]) -> tuple[str, dict[str, Any]]:
        for mock in mocks:
            if answer := await mock.answer(request["method"], request["url"]):
                break
        else:
            return "Fetch.continueRequest", {}
        if answer.status is None:
            return "Fetch.failRequest", {"errorReason": "ConnectionFailed"}
        # As Playwright does for its routes, so that a mock for another site needs no headers of its own.
        origin = request["headers"].get("Origin")
        allowed = {"access-control-allow-origin": origin, "access-control-allow-credentials": "true"} if origin else {}
        return "Fetch.fulfillRequest", {
            "responseCode": answer.status,
            "responseHeaders": [{"name": name, "value": value} for name, value in (allowed | answer.headers).items()],
            "body": base64.b64encode(answer.body).decode(),
        }


async def _context_of(session: CDPSession, target_id: str | None = None) -> str:
    reply = await session.send("Target.getTargetInfo", {"targetId": target_id} if target_id else {})
    return str(reply["targetInfo"]["browserContextId"])


async def _detach(session: CDPSession) -> None:
    with suppress(Error):
        await session.detach()
