"""Browsers: shared ones, ones that are lent to one run at a time, and ones that end with their run."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from playwright.async_api import Error, Playwright

from ...core.diagnostics import Problem
from ..backends.capabilities import remote_support_of, support_of
from .connecting import connect
from .discovery import engine_of, find_browser
from .driver import Starting, start_driver
from .launching import browser_type, launch, launch_directly
from .options import LaunchOptions
from .profiles import Profile
from .running import RunningBrowser
from .shell import BrowserProcess, find_shell

DRIVER_STOP_SECONDS = 2.0
MOST_IDLE_BROWSERS = 4
NO_SANDBOX = (
    "The browser's sandbox cannot start here, as happens for root and in most containers. "
    "It runs without one, so visit only sites that you trust."
)

HeadStart = Starting | BrowserProcess
"""What was started for the first browser while the program was still being imported."""


class BrowserPool:
    def __init__(self, program: Path | None, started: HeadStart | None = None, remote: str | None = None) -> None:
        """With `remote`, an address, it connects and starts nothing."""
        self._program, self._remote = program, remote
        self._started_shell = started if isinstance(started, BrowserProcess) else None
        self._driver = None if isinstance(started, BrowserProcess) else started
        self._shell = None if remote else find_shell(program)
        self._open: set[RunningBrowser] = set()
        self._shared: dict[object, asyncio.Future[RunningBrowser]] = {}
        self._spare: defaultdict[object, list[RunningBrowser]] = defaultdict(list)
        self._unused: defaultdict[object, list[asyncio.Future[RunningBrowser]]] = defaultdict(list)
        self._launching: set[asyncio.Future[RunningBrowser]] = set()
        self._profile_turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._warn_of_no_sandbox: Callable[[str], None] | None = None

    def prefer_sandbox(self, warn: Callable[[str], None]) -> None:
        """For a person, who may go to any site. Where Chromium's sandbox cannot start, `warn` is told."""
        self._warn_of_no_sandbox = warn

    @property
    def can_drive_directly(self) -> bool:
        return self._shell is not None

    async def playwright(self) -> Playwright:
        self._driver = self._driver or asyncio.ensure_future(start_driver())
        return await asyncio.shield(self._driver)

    async def program(self, wanted: LaunchOptions) -> str:
        """Raises `browser_missing`."""
        downloaded = browser_type(await self.playwright(), wanted.name).executable_path
        return find_browser(wanted.name, wanted.headless, downloaded, None if wanted.by_name_only else self._program)

    def require(self, browser: str, capabilities: Collection[str]) -> None:
        """Raises `unsupported` when this browser, as the pool gets it, lacks one of them."""
        for support in (support_of(browser), *(remote_support_of(browser) if self._remote else ())):
            support.require(capabilities)

    async def warm_up(self, wanted: LaunchOptions, own: bool = False, alone: bool = False) -> None:
        """Start the browser that `lease` will want, while its run waits for something else. Raises as `lease` does."""
        if not (own or alone or wanted.serves_one_run):
            await self._shared_browser(wanted)
        elif own or not self._spare[wanted.sharing_key]:
            unused = self._unused[wanted.sharing_key]
            unused[:] = unused or [self._begin_launch(wanted)]
            await asyncio.shield(unused[0])

    @asynccontextmanager
    async def lease(
        self, wanted: LaunchOptions, own: bool = False, alone: bool = False
    ) -> AsyncIterator[RunningBrowser]:
        """A shared browser, started again if it has ended.

        With `alone`, one that no other run uses meanwhile. With `own`, a new one that is closed afterwards.
        """
        if not (own or alone or wanted.serves_one_run):
            yield await self._shared_browser(wanted)
            return
        spare = self._spare[wanted.sharing_key]
        spare[:] = [each for each in spare if each.is_usable]
        launched = spare.pop() if spare and not own else await self._in_place_of_an_idle(wanted)
        try:
            yield launched
        finally:
            if launched.is_usable and not own:
                spare.append(launched)
            else:
                await launched.close()

    @asynccontextmanager
    async def hold(self, profile: Profile, purpose: str) -> AsyncIterator[None]:
        """This command's own runs take turns with a profile. Raises `profile_locked` when another command has it."""
        async with self._profile_turns[profile.name]:
            with profile.held(purpose):
                yield

    @asynccontextmanager
    async def open_profile(
        self, wanted: LaunchOptions, profile: Profile, **options: Any
    ) -> AsyncIterator[RunningBrowser]:
        """A browser on a profile that the caller holds. Its `profile_context` is made with these options."""
        launched = await self._launch(wanted, profile.folder_for(wanted.name), **options)
        try:
            assert launched.profile_context
            await profile.restore_cookies(wanted.name, launched.profile_context)
            yield launched
        finally:
            await launched.close()

    def forget_failures(self) -> None:
        """A browser that could not start is tried once for all runs, until this is called."""
        self._shared = {kind: each for kind, each in self._shared.items() if not _has_failed(each)}
        for unused in self._unused.values():
            unused[:] = [each for each in unused if not _has_failed(each)]

    async def close(self) -> None:
        for launching in self._launching:
            launching.cancel()
        await asyncio.gather(*(launched.close() for launched in self._open))
        if self._started_shell:
            self._started_shell.end()
        if self._driver:
            with suppress(Exception):
                await asyncio.wait_for((await self._driver).stop(), DRIVER_STOP_SECONDS)

    async def _working_driver(self) -> Playwright:
        """A driver that was killed is replaced."""
        playwright, driver = await self.playwright(), self._driver
        try:
            if self._open:
                await (await playwright.request.new_context()).dispose()
        except Error:
            self._driver = None if self._driver is driver else self._driver
        return await self.playwright()

    async def _shared_browser(self, wanted: LaunchOptions) -> RunningBrowser:
        launching = self._shared.get(wanted.sharing_key)
        if launching is None or (launching.done() and not launching.result().is_usable):
            launching = self._shared[wanted.sharing_key] = self._begin_launch(wanted)
        return await asyncio.shield(launching)

    async def _in_place_of_an_idle(self, wanted: LaunchOptions) -> RunningBrowser:
        """A new browser. Each worker could otherwise leave a Firefox behind for each theme and device."""
        if sum(map(len, self._spare.values())) >= MOST_IDLE_BROWSERS:
            await max(self._spare.values(), key=len).pop(0).close()
        return await self._new_browser(wanted)

    async def _new_browser(self, wanted: LaunchOptions) -> RunningBrowser:
        unused = self._unused[wanted.sharing_key]
        launching = unused.pop() if unused else self._begin_launch(wanted)
        try:
            return await asyncio.shield(launching)
        except BaseException:
            unused.append(launching)  # The next run gets its browser, or its failure.
            raise

    def _begin_launch(self, wanted: LaunchOptions) -> asyncio.Future[RunningBrowser]:
        launching = asyncio.ensure_future(self._launch(wanted))
        self._launching.add(launching)
        launching.add_done_callback(self._launching.discard)
        launching.add_done_callback(_has_failed)  # Its run may have left without looking.
        return launching

    async def _launch(self, wanted: LaunchOptions, profile: Path | None = None, **options: Any) -> RunningBrowser:
        if wanted.is_direct and self._shell:
            started, self._started_shell = self._started_shell, None
            launched = await launch_directly(self._shell, wanted, started)
        elif self._remote:
            launched = await connect(await self._working_driver(), self._remote, wanted)
        else:
            launched = await self._start(await self._working_driver(), wanted, profile, options)
        self._open = {each for each in self._open if not each.gone.is_set()} | {launched}
        return launched

    async def _start(
        self, playwright: Playwright, wanted: LaunchOptions, profile: Path | None, options: dict[str, Any]
    ) -> RunningBrowser:
        program = await self.program(wanted)
        warn = self._warn_of_no_sandbox if engine_of(wanted.name) == "chromium" else None
        if warn:
            with suppress(Problem):
                return await launch(playwright, program, replace(wanted, sandbox=True), profile, **options)
        launched = await launch(playwright, program, wanted, profile, **options)
        if warn:
            warn(NO_SANDBOX)
        return launched


def _has_failed(launching: asyncio.Future[RunningBrowser]) -> bool:
    return launching.done() and (launching.cancelled() or launching.exception() is not None)
