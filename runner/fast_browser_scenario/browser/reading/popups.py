"""At the end of a run, the tabs that its pages opened and no step used. An error in one of those fails the run too."""

import asyncio
from contextlib import suppress

from playwright.async_api import Error

from ...core.codes import Code
from ...core.diagnostics import Problem
from ..backends.errors import PageChanged
from .finder import Finder


async def settle_popups(finder: Finder) -> None:
    """They share one time to settle. That one of them is slow or stuck is no failure, since no step needs it."""
    session = finder.session
    tabs = session.tabs
    with suppress(TimeoutError, Error, PageChanged):
        async with asyncio.timeout(session.options.settle):
            while tabs.open and await session.backend.count_tabs(session.page) > len(session.context.pages):
                await asyncio.sleep(0.02)
            for tab in [each for each in tabs.open if each is not tabs.current and not each.was_used]:
                with tabs.selected_meanwhile(tab):
                    await _settle(finder)


async def _settle(finder: Finder) -> None:
    try:
        await finder.settle()
    except Problem as problem:
        if problem.code not in (Code.TIMEOUT, Code.TAB_CLOSED):
            raise
