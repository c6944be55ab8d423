"""Freeing a page that is stuck in a loop or waits for another page, so that evidence and cleanup can use it."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from playwright.async_api import Error

from .browser_session import BrowserSession

_ANSWER_SECONDS = 1.0
_SECOND_CHANCE_SECONDS = 0.1


async def free_page(session: BrowserSession) -> str | None:
    """What had to be done to the current tab, or None when it answers by itself."""
    page, backend = session.page, session.backend
    if session.tabs.current.crashed.done():
        return None

    # A page that has just left its step unanswered has had its time.
    patience = _SECOND_CHANCE_SECONDS if session.is_unanswered else _ANSWER_SECONDS
    if await _ends(backend.ping(page), patience):
        return None
    if session.traffic.is_navigating(page.main_frame):
        await _ends(backend.stop_loading(page))
        if await _ends(backend.ping(page)):
            return "the next page never came, so this is the page before it"
    with suppress(Error, TimeoutError):
        if not await asyncio.wait_for(backend.stop_script(page), _ANSWER_SECONDS):
            return "the page's script is stuck, and this browser cannot stop it"
    return "the page's script was stuck, and was stopped first"


async def _ends(call: Awaitable[None], seconds: float = _ANSWER_SECONDS) -> bool:
    """Whether the call ends in time, if only with an error."""
    try:
        with suppress(Error):
            await asyncio.wait_for(call, seconds)
    except TimeoutError:
        return False
    return True
