"""Freeing a page that is stuck in a loop or waits for another page, so that evidence and cleanup can use it."""

import asyncio
from contextlib import suppress

from playwright.async_api import Error

from .browser_session import BrowserSession

_ANSWER_SECONDS = 1.0
_SECOND_CHANCE_SECONDS = 0.1


async def free_page(session: BrowserSession) -> str | None:
    """What had to be done to the current tab, or None when it answers by itself."""
    page = session.page
    if session.tabs.current.crashed.done():
        return None

    async def answers(method: str, seconds: float = _ANSWER_SECONDS, **parameters: str) -> bool:
        try:
            with suppress(Error):
                async with asyncio.timeout(seconds):
                    await (await session.devtools.to(page)).send(method, parameters)
        except TimeoutError:
            return False
        return True

    # A page that has just left its step unanswered has had its time.
    patience = _SECOND_CHANCE_SECONDS if session.is_unanswered else _ANSWER_SECONDS
    if await answers("Runtime.evaluate", patience, expression="0"):
        return None
    if session.traffic.is_navigating(page.main_frame):
        await answers("Page.stopLoading")
        if await answers("Runtime.evaluate", expression="0"):
            return "the next page never came, so this is the page before it"
    await answers("Runtime.terminateExecution")
    return "the page's script was stuck, and was stopped first"
