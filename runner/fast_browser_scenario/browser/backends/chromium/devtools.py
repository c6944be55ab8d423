"""A DevTools session to each tab, beside Playwright's own."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, Error, Frame, Page

from ...reading.questions import PageChanged

_PAGE_CHANGED = (
    "context was destroyed",
    "execution context",
    "Cannot find context",
    "detached",
    "navigat",
    "collected",
)


class DevToolsSessions:
    """A stuck page accepts no new session, so one is attached to every tab as it opens."""

    def __init__(self, context: BrowserContext) -> None:
        self._sessions: dict[Page, asyncio.Future[CDPSession]] = {}
        self.on_attached: Callable[[CDPSession], Awaitable[None]] | None = None
        context.on("page", self._attach)

    async def to(self, page: Page) -> CDPSession:
        self._attach(page)
        attaching = self._sessions[page]
        return attaching.result() if attaching.done() else await asyncio.shield(attaching)

    async def evaluate(self, frame: Frame, expression: str) -> Any:
        """The expression's value, which must be text or null. Raises PageChanged."""
        try:
            if frame.parent_frame:  # Only Playwright knows which session and context a frame has.
                return await frame.evaluate(expression)
            # Playwright's own way costs every document a helper script, and counts as a user's gesture.
            session = await self.to(frame.page)
            reply = await session.send("Runtime.evaluate", {"expression": expression, "awaitPromise": True})
            if "exceptionDetails" in reply:
                raise Error(reply["result"].get("description", "the page's script threw"))
            return reply["result"].get("value")
        except Error as error:
            if has_page_changed(error, frame.page):
                raise PageChanged from None
            raise

    def _attach(self, page: Page) -> None:
        if page not in self._sessions:
            self._sessions[page] = asyncio.ensure_future(self._new_session(page))

    async def _new_session(self, page: Page) -> CDPSession:
        session = await page.context.new_cdp_session(page)
        if self.on_attached:
            await self.on_attached(session)
        return session


def has_page_changed(error: Error, page: Page) -> bool:
    """Whether a call failed only because its document, frame or tab has gone."""
    browser = page.context.browser
    if page.is_closed() or "has been closed" in error.message:
        return browser is None or browser.is_connected()
    return any(sign in error.message for sign in _PAGE_CHANGED)
