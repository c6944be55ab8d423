"""The bodies that Playwright is not told of: a Blob, or that of a cloned Request, as several HTTP clients send."""

import asyncio
from collections import defaultdict, deque
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error

from ...session.traffic import Sent, Traffic


class Bodies:
    """Listening costs a second report of every request, so only a run that checks a body does it."""

    def __init__(self, traffic: Traffic) -> None:
        self._traffic = traffic
        self._read: defaultdict[tuple[str, str], deque[asyncio.Future[str]]] = defaultdict(deque)
        self._matched: dict[Sent, asyncio.Future[str]] = {}

    async def listen(self, session: CDPSession) -> None:
        async def read(request_id: str) -> str:
            with suppress(Error):  # There is none.
                return str((await session.send("Network.getRequestPostData", {"requestId": request_id}))["postData"])
            return ""

        def heard(event: dict[str, Any]) -> None:
            request = event["request"]
            is_told = any(part.get("bytes") for part in request.get("postDataEntries", []))
            if request["method"] != "GET" and not is_told:
                self._read[request["method"], request["url"]].append(asyncio.ensure_future(read(event["requestId"])))

        session.on("Network.requestWillBeSent", heard)
        await session.send("Network.enable")

    def of(self, sent: Sent) -> bytes:
        """As far as it is known by now. The two reports share no id, so like requests are paired in their order."""
        if told := sent.request.post_data_buffer:
            return told
        for each in self._traffic.sent:
            waiting = self._read.get((each.request.method, each.request.url))
            if waiting and each not in self._matched and not each.request.post_data_buffer:
                self._matched[each] = waiting.popleft()
        body = self._matched.get(sent)
        return body.result().encode() if body and body.done() else b""
