"""A named profile in a visible browser, for a person to sign in with."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from playwright.async_api import BrowserContext, Error

from ..browser.launch.options import LaunchOptions
from ..browser.launch.pool import BrowserPool
from ..browser.launch.profiles import Profile
from ..core.diagnostics import Problem
from .racing import Interruption, race

START_SECONDS = 60.0
SAVE_EVERY_SECONDS = 0.2


async def open_by_hand(
    profile: Profile,
    browser: str,
    program: Path | None,
    url: str | None,
    opened: Callable[[], None],
    warn: Callable[[str], None],
    interruption: Interruption,
) -> None:
    """Returns when the window has been closed, or on a signal. Raises a Problem."""
    pool = BrowserPool(program)
    pool.prefer_sandbox(warn)
    async with AsyncExitStack() as held:
        held.push_async_callback(pool.close)
        await held.enter_async_context(pool.hold(profile, "profile open"))
        wanted = LaunchOptions(browser, headless=False, timeout=START_SECONDS)
        launched = await held.enter_async_context(pool.open_profile(wanted, profile, no_viewport=True))
        assert launched.profile_context
        if url:
            with suppress(Error):  # The window says why.
                await launched.profile_context.pages[0].goto(url, wait_until="commit")
        opened()
        with suppress(Problem):
            await race(_keep_saving(profile, browser, launched.profile_context), interruption.first(), launched.died())
        with suppress(Error):
            await profile.save_cookies(browser, launched.profile_context)


async def _keep_saving(profile: Profile, browser: str, context: BrowserContext) -> None:
    """Once the last window has closed, its session cookies can no longer be asked for."""
    with suppress(Error):
        while context.pages:
            await profile.save_cookies(browser, context)
            await asyncio.sleep(SAVE_EVERY_SECONDS)
