"""Browsers: shared ones that are started once, and ones that belong to a single run."""

import asyncio
import os
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import Browser, Error, Playwright, async_playwright

from ..core.diagnostics import Problem
from ..core.text import clip, duration
from ..core.waiting import to_the_end
from .discovery import find_browser

CLOSE_SECONDS = 5.0


@dataclass(frozen=True)
class Wanted:
    name: str
    headless: bool
    timeout: float


@dataclass
class Launched:
    browser: Browser
    pid: int | None
    _gone: asyncio.Event

    async def died(self) -> Problem:
        """Returns only when the browser ends."""
        await self._gone.wait()
        return browser_exit()

    async def close(self) -> None:
        with suppress(Error, TimeoutError):
            await to_the_end(asyncio.wait_for(self.browser.close(), CLOSE_SECONDS))


def browser_exit() -> Problem:
    return Problem(
        "browser_exit", "the browser ended during the run", hint="it may have run out of memory; try fewer --workers"
    )


class BrowserPool:
    def __init__(self, program: Path | None) -> None:
        self._program = program
        self._driver: asyncio.Future[Playwright] | None = None
        self._shared: dict[tuple[str, bool], Launched] = {}
        self._failed: dict[tuple[str, bool], Problem] = {}
        self._locks: defaultdict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def playwright(self) -> Playwright:
        os.environ.pop("SELENIUM_REMOTE_URL", None)  # Playwright would send every launch there.
        self._driver = self._driver or asyncio.ensure_future(async_playwright().start())
        return await asyncio.shield(self._driver)

    async def program(self, wanted: Wanted) -> str:
        """Raises `browser_missing`."""
        downloaded = (await self.playwright()).chromium.executable_path
        return find_browser(wanted.name, wanted.headless, downloaded, self._program)

    @asynccontextmanager
    async def lease(self, wanted: Wanted, own: bool) -> AsyncIterator[Launched]:
        """A shared browser, started again if it has ended; or with `own`, one that is closed afterwards."""
        if not own:
            yield await self._shared_browser(wanted)
            return
        launched = await self._launch(wanted)
        try:
            yield launched
        finally:
            await launched.close()

    async def close(self) -> None:
        await asyncio.gather(*(launched.close() for launched in self._shared.values()))
        if self._driver:
            with suppress(Exception):
                await asyncio.wait_for((await self._driver).stop(), CLOSE_SECONDS)

    async def _shared_browser(self, wanted: Wanted) -> Launched:
        key = wanted.name, wanted.headless
        async with self._locks[key]:
            if key in self._failed:
                raise self._failed[key]
            if key not in self._shared or not self._shared[key].browser.is_connected():
                try:
                    self._shared[key] = await self._launch(wanted)
                except Problem as problem:
                    self._failed[key] = problem
                    raise
            return self._shared[key]

    async def _launch(self, wanted: Wanted) -> Launched:
        program = await self.program(wanted)
        if not wanted.headless and sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
            raise Problem(
                "browser_exit",
                "a visible browser needs a screen, and this machine has none",
                hint="run headless, or put `xvfb-run` in front of the command",
            )
        try:
            browser = await (await self.playwright()).chromium.launch(
                executable_path=program,
                headless=wanted.headless,
                args=["--disable-gpu"] if wanted.headless else [],
                timeout=wanted.timeout * 1000,
                handle_sigint=False,
                handle_sigterm=False,
                handle_sighup=False,
            )
            session = await browser.new_browser_cdp_session()
            processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
        except Error as error:
            raise _not_started(program, wanted, error) from None
        gone = asyncio.Event()
        browser.on("disconnected", lambda _: gone.set())
        return Launched(browser, next((each["id"] for each in processes if each["type"] == "browser"), None), gone)


def _not_started(program: str, wanted: Wanted, error: Error) -> Problem:
    said = [line.partition("[err] ")[2] for line in error.message.splitlines() if "[err] " in line]
    late = f" within {duration(wanted.timeout)}" if error.name == "TimeoutError" else ""
    return Problem(
        "browser_exit",
        f"the browser {program} did not start{late}",
        actual=clip("\n".join(list(dict.fromkeys(said))[-5:]), 600) or None,
        hint="a snap cannot read the temporary folder; run `playwright install chromium` instead"
        if "/snap/" in program
        else "`fast-browser-scenario doctor` says what is missing",
    )
