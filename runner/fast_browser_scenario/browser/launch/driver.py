"""Playwright's driver: a Node.js program that is the slowest part of starting, so it is started first."""

import asyncio
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files

from playwright.async_api import Playwright, async_playwright

from ...core.program import cache_folder

Starting = asyncio.Future[Playwright]


async def start_driver() -> Playwright:
    os.environ.pop("SELENIUM_REMOTE_URL", None)  # Playwright would send every launch there.
    with _environment_for_driver():
        starting = asyncio.ensure_future(async_playwright().start())
        await _let_it_spawn()
    return await starting


@contextmanager
def _environment_for_driver() -> Iterator[None]:
    """Playwright takes no environment for its driver. Ours is put back, since the user's server may be Node.js too."""
    users = {name: os.environ.get(name) for name in ("NODE_COMPILE_CACHE", "NODE_OPTIONS")}
    preload = json.dumps(str(files("fast_browser_scenario") / "bundles" / "driver-preload.cjs"), ensure_ascii=False)
    os.environ.setdefault("NODE_COMPILE_CACHE", str(cache_folder("driver")))
    os.environ["NODE_OPTIONS"] = f"{users['NODE_OPTIONS'] or ''} --require {preload}"
    try:
        yield
    finally:
        for name, value in users.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value


async def head_start() -> Starting:
    """The driver, booting on another core while the caller goes on importing."""
    starting = asyncio.ensure_future(start_driver())
    await _let_it_spawn()
    return starting


async def _let_it_spawn() -> None:
    # Playwright spawns the program a few tasks deep. Were these turns too few, it would only start a little later.
    for _ in range(5):
        await asyncio.sleep(0)
