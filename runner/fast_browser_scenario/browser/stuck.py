"""Freeing a page that is stuck in a loop or waits for another page, so that evidence and cleanup can use it."""

import asyncio
from contextlib import suppress

from playwright.async_api import BrowserContext, CDPSession, Error, Page

ANSWER_SECONDS = 1.0


class Rescuer:
    """A stuck page accepts no new session, so one is attached to every page as it opens."""

    def __init__(self, context: BrowserContext) -> None:
        self._sessions: dict[Page, CDPSession] = {}
        context.on("page", self._attach)

    async def free(self, page: Page, is_navigating: bool) -> str | None:
        """What had to be done to the page, or None when it answers by itself."""
        session = self._sessions.get(page)
        if session is None or await _answers(session, "Runtime.evaluate", expression="0"):
            return None
        if is_navigating:
            await _answers(session, "Page.stopLoading")
            if await _answers(session, "Runtime.evaluate", expression="0"):
                return "the next page never came, so this is the page before it"
        await _answers(session, "Runtime.terminateExecution")
        return "the page's script was stuck, and was stopped first"

    async def _attach(self, page: Page) -> None:
        with suppress(Error):
            self._sessions[page] = await page.context.new_cdp_session(page)


async def _answers(session: CDPSession, method: str, **parameters: str) -> bool:
    try:
        with suppress(Error):
            await asyncio.wait_for(session.send(method, parameters), ANSWER_SECONDS)
    except TimeoutError:
        return False
    return True
