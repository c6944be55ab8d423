"""Taking a tab to another page, and waiting until that page's markup has been read."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from playwright.async_api import Error

from .errors import TimedOut
from .network import Request, Response

if TYPE_CHECKING:
    from .page import Page


@dataclass(frozen=True)
class _Outcome:
    document: str | None
    """The browser's id for it. None for a move within a document."""
    request: Request | None
    has_failed: bool = False


class Navigation:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._waiting: list[list[_Outcome]] = []
        self._earlier: set[Request] = set()
        """Those that were open when the last navigation was asked for. That it aborts them is no failure."""
        self._is_parsed = True
        page.session.on("Page.domContentEventFired", self._parsed)

    def arrived(self, document: str | None) -> None:
        self._is_parsed &= document is None
        self._add(_Outcome(document, self._page.network.unfinished.get(document or "")))

    def failed(self, request: Request) -> None:
        if request not in self._earlier:
            self._add(_Outcome(request.id, request, has_failed=True))

    async def open(self, url: str, timeout: float) -> Response | None:
        async with self._outcomes(timeout) as outcomes:
            reply = await self._page.session.send("Page.navigate", {"url": url})
            if reply.get("isDownload"):
                raise Error("Download is starting")
            if reply.get("errorText"):
                raise Error(f"{reply['errorText']} at {url}")
            document = reply.get("loaderId")

            def ends_it(each: _Outcome) -> bool:
                return each.document == document or bool(document and each.document and not each.has_failed)

            outcome = await self._first(outcomes, ends_it)
            if outcome.document != document:
                raise Error(f"going to {url} was interrupted by another navigation")
            return await self._response(outcome)

    async def reload(self, timeout: float) -> Response | None:
        async with self._outcomes(timeout) as outcomes:
            await self._page.session.send("Page.reload")
            return await self._response(await self._first(outcomes, lambda each: bool(each.document)))

    async def travel(self, steps: int, timeout: float) -> Response | None:
        session = self._page.session
        async with self._outcomes(timeout) as outcomes:
            history = await session.send("Page.getNavigationHistory")
            index = history["currentIndex"] + steps
            if not 0 <= index < len(history["entries"]):
                return None
            await session.send("Page.navigateToHistoryEntry", {"entryId": history["entries"][index]["id"]})
            return await self._response(await self._first(outcomes, lambda _: True))

    @asynccontextmanager
    async def _outcomes(self, milliseconds: float) -> AsyncIterator[list[_Outcome]]:
        outcomes: list[_Outcome] = []
        self._waiting.append(outcomes)
        self._earlier = set(self._page.network.unfinished.values())
        try:
            async with asyncio.timeout(milliseconds / 1000):
                yield outcomes
        except TimeoutError:
            raise TimedOut(f"the page did not come within {milliseconds:.0f} ms") from None
        finally:
            self._waiting = [each for each in self._waiting if each is not outcomes]

    async def _first(self, outcomes: list[_Outcome], fits: Callable[[_Outcome], bool]) -> _Outcome:
        await self._page.until(lambda: any(map(fits, outcomes)))
        return next(filter(fits, outcomes))

    async def _response(self, outcome: _Outcome) -> Response | None:
        request = outcome.request
        if request and outcome.has_failed:
            raise Error(f"{request.failure} at {request.url}")
        await self._page.until(lambda: self._is_parsed)
        return request.response if request else None

    def _add(self, outcome: _Outcome) -> None:
        for outcomes in self._waiting:
            outcomes.append(outcome)
        self._page.wake()

    def _parsed(self, _: object) -> None:
        self._is_parsed = True
        self._page.wake()
