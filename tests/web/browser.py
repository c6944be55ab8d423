"""A real page with the reader in it, for tests that ask the reader directly."""

import asyncio

from fast_browser_scenario.browser.launch.options import LaunchOptions
from fast_browser_scenario.browser.launch.pool import BrowserPool
from fast_browser_scenario.core.page_scripts import reader_script


def in_page(work):
    """What `await work(page)` gives."""

    async def run():
        pool = BrowserPool(None)
        try:
            async with pool.lease(LaunchOptions("chromium", headless=True, timeout=60)) as launched:
                page = await launched.browser.new_page()
                await page.add_init_script(reader_script())
                await page.goto("about:blank")
                return await work(page)
        finally:
            await pool.close()

    return asyncio.run(run())
