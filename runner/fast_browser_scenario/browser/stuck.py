"""Freeing a page that is stuck in a loop or waits for another page, so that evidence and cleanup can use it."""

import asyncio
from contextlib import suppress

from playwright.async_api import Error

from .stage import Stage

ANSWER_SECONDS = 1.0


async def free_page(stage: Stage) -> str | None:
    """What had to be done to the current tab, or None when it answers by itself."""
    page = stage.page

    async def answers(method: str, **parameters: str) -> bool:
        try:
            with suppress(Error):
                async with asyncio.timeout(ANSWER_SECONDS):
                    await (await stage.lines.to(page)).send(method, parameters)
        except TimeoutError:
            return False
        return True

    if await answers("Runtime.evaluate", expression="0"):
        return None
    if stage.traffic.is_navigating(page.main_frame):
        await answers("Page.stopLoading")
        if await answers("Runtime.evaluate", expression="0"):
            return "the next page never came, so this is the page before it"
    await answers("Runtime.terminateExecution")
    return "the page's script was stuck, and was stopped first"
