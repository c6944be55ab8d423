import asyncio

import psutil

from fast_browser_scenario.browser.pool import BrowserPool, Wanted


def test_our_disabled_features_hold_all_of_playwrights():
    async def command_line():
        pool = BrowserPool(None)
        try:
            async with pool.lease(Wanted("chromium", headless=True, timeout=60)) as launched:
                return " ".join(psutil.Process(launched.pid).cmdline()).split()
        finally:
            await pool.close()

    lists = [word.partition("=")[2] for word in asyncio.run(command_line()) if word.startswith("--disable-features=")]
    *_, playwrights, ours = (set(features.split(",")) for features in lists)
    assert playwrights < ours
