"""A DevTools session to each tab, beside Playwright's own."""

import asyncio
from collections.abc import Iterable
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, Error, Frame, Page, Request

from ..errors import PageChanged, has_page_changed
from ..interface import ContextBackend, PersonListener
from .bodies import RequestBodies
from .person import watch_person


class ChromiumContext(ContextBackend):
    """A stuck page accepts no new session, so one is attached to every tab as it opens."""

    def __init__(self, context: BrowserContext, reads_bodies: bool) -> None:
        self._sessions: dict[Page, asyncio.Future[CDPSession]] = {}
        self._bodies, self._reads_bodies = RequestBodies(), reads_bodies
        context.on("page", self._attach)

    async def prepare(self, page: Page) -> None:
        await self._session(page)

    async def evaluate(self, frame: Frame, expression: str) -> Any:
        try:
            if frame.parent_frame:  # Only Playwright knows which session and context a frame has.
                return await frame.evaluate(expression)
            # Playwright's own way costs every document a helper script, and counts as a user's gesture.
            reply = await self._send(frame.page, "Runtime.evaluate", expression=expression, awaitPromise=True)
            if "exceptionDetails" in reply:
                raise Error(reply["result"].get("description", "the page's script threw"))
            return reply["result"].get("value")
        except Error as error:
            if has_page_changed(error, frame.page):
                raise PageChanged from None
            raise

    async def ping(self, page: Page) -> None:
        await self._send(page, "Runtime.evaluate", expression="0")

    async def stop_loading(self, page: Page) -> None:
        await self._send(page, "Page.stopLoading")

    async def stop_script(self, page: Page) -> bool:
        await self._send(page, "Runtime.terminateExecution")
        return True

    async def has_history(self, page: Page, steps: int) -> bool:
        history = await self._send(page, "Page.getNavigationHistory")
        index: int = history["currentIndex"] + steps
        addresses: list[str] = [entry["url"] for entry in history["entries"]]
        return 0 <= index < len(addresses) and addresses[index] != "about:blank"

    def request_body(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        return self._bodies.of(request, all_requests)

    async def watch_person(self, page: Page, listener: PersonListener) -> None:
        await watch_person(await self._session(page), listener)

    async def _send(self, page: Page, method: str, **parameters: object) -> dict[str, Any]:
        return await (await self._session(page)).send(method, parameters)

    async def _session(self, page: Page) -> CDPSession:
        self._attach(page)
        attaching = self._sessions[page]
        return attaching.result() if attaching.done() else await asyncio.shield(attaching)

    def _attach(self, page: Page) -> None:
        if page not in self._sessions:
            self._sessions[page] = asyncio.ensure_future(self._new_session(page))

    async def _new_session(self, page: Page) -> CDPSession:
        session = await page.context.new_cdp_session(page)
        if self._reads_bodies:
            await self._bodies.listen(session)
        return session
