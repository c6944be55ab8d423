"""Playwright's driver: a Node.js program that is the slowest part of starting, so it is started first."""

import asyncio
import os

from playwright.async_api import Playwright, async_playwright

from ...core.program import cache_folder

Starting = asyncio.Future[Playwright]


async def start_driver() -> Playwright:
    os.environ.pop("SELENIUM_REMOTE_URL", None)  # Playwright would send every launch there.
    is_users = "NODE_COMPILE_CACHE" in os.environ
    os.environ.setdefault("NODE_COMPILE_CACHE", str(cache_folder("driver")))
    starting = asyncio.ensure_future(async_playwright().start())
    try:
        await _let_it_spawn()
    finally:
        if not is_users:  # The user's server may be Node.js too.
            del os.environ["NODE_COMPILE_CACHE"]
    return await starting


async def head_start() -> Starting:
    """The driver, booting on another core while the caller goes on importing."""
    starting = asyncio.ensure_future(start_driver())
    await _let_it_spawn()
    return starting


async def _let_it_spawn() -> None:
    # Playwright spawns the program a few tasks deep. Were these turns too few, it would only start a little later.
    for _ in range(5):
        await asyncio.sleep(0)
