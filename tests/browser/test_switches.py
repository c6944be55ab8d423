import asyncio

import psutil

from fast_browser_scenario.browser.launch.options import LaunchOptions
from fast_browser_scenario.browser.launch.pool import BrowserPool


def test_our_lists_of_features_hold_all_of_playwrights():
    async def command_line():
        pool = BrowserPool(None)
        try:
            async with pool.lease(LaunchOptions("chromium", headless=True, timeout=60)) as launched:
                return " ".join(psutil.Process(launched.pid).cmdline()).split()
        finally:
            await pool.close()

    words = asyncio.run(command_line())
    for switch in ("--disable-features=", "--enable-features="):
        *_, playwrights, ours = (set(word.removeprefix(switch).split(",")) for word in words if word.startswith(switch))
        assert playwrights < ours
