"""Mocks for the addresses that a server redirects to, which Playwright's routes never see."""

import base64
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error

from ..interface import RedirectMock


class RedirectMocks:
    def __init__(self) -> None:
        self.mocks: list[RedirectMock] = []
        """The newest first, since it beats the others."""
        self._listening: set[CDPSession] = set()

    async def apply_to(self, session: CDPSession) -> None:
        """Again after each change to `mocks`. Only requests that may fit one are held up."""

        async def decide(paused: dict[str, Any]) -> None:
            with suppress(Error):  # The page has gone, and its request with it.
                method, parameters = await self._verdict(paused)
                await session.send(method, {"requestId": paused["requestId"], **parameters})

        if session not in self._listening:
            self._listening.add(session)
            session.on("Fetch.requestPaused", decide)
        patterns = [{"urlPattern": f"*{mock.url_part}*"} for mock in self.mocks]
        with suppress(Error):
            await (session.send("Fetch.enable", {"patterns": patterns}) if patterns else session.send("Fetch.disable"))

    async def _verdict(self, paused: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        request = paused["request"]
        for mock in self.mocks if "redirectedRequestId" in paused else []:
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
