"""The bodies that Playwright is not told of: a Blob, or that of a cloned Request, as several HTTP clients send."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from playwright.async_api import CDPSession, Error, Request


class RequestBodies:
    """Listening costs a second report of every request, so only a run that checks a body does it."""

    def __init__(self) -> None:
        self._read: defaultdict[tuple[str, str], deque[asyncio.Future[str]]] = defaultdict(deque)
        self._matched: dict[Request, asyncio.Future[str]] = {}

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

    def of(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        """Playwright's report and ours share no id, so like requests are paired in their order."""
        if told := request.post_data_buffer:
            return told
        for each in all_requests:
            waiting = self._read.get((each.method, each.url))
            if waiting and each not in self._matched and not each.post_data_buffer:
                self._matched[each] = waiting.popleft()
        body = self._matched.get(request)
        return body.result().encode() if body and body.done() else b""
