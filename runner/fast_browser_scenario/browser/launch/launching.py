"""Starting one browser, and ending it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, BrowserContext, Error, Playwright

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import clip, duration
from ...core.waiting import to_the_end
from ..backends.chromium.browser import ChromiumBackend
from ..backends.chromium.switches import switches
from ..backends.interface import BrowserBackend, RequestGuard
from .discovery import has_screen

CLOSE_SECONDS = 5.0
HEARTBEAT_SECONDS = 2.0


@dataclass(frozen=True)
class LaunchOptions:
    name: str
    headless: bool
    timeout: float
    by_name_only: bool = False
    """For a cell of a matrix of browsers, which one `--browser-path` must not stand in for."""


@dataclass(eq=False)
class RunningBrowser:
    backend: BrowserBackend
    pid: int | None = None
    profile_context: BrowserContext | None = None
    """The context of a named profile."""
    is_sound: bool = True
    """False once it has failed to answer. No later run is given it."""
    gone: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def browser(self) -> Browser:
        return self.backend.browser

    @property
    def is_usable(self) -> bool:
        return self.is_sound and not self.gone.is_set()

    async def died(self) -> Problem:
        """Returns only when the browser ends. No event tells when its driver is killed, so it is asked as well."""
        while not self.gone.is_set():
            try:
                await asyncio.wait_for(self.gone.wait(), HEARTBEAT_SECONDS)
            except TimeoutError:
                await self._answers(HEARTBEAT_SECONDS)
        return browser_exit()

    async def trouble(self) -> Problem | None:
        """After a failure: whether the browser itself is to blame."""
        if not await self._answers(CLOSE_SECONDS):
            self.is_sound = False
            return Problem(Code.BROWSER_EXIT, "the browser stopped answering", hint="try fewer --workers")
        return browser_exit() if self.gone.is_set() else None

    async def _answers(self, seconds: float) -> bool:
        """False only when the browser hangs. One that has ended gives True, and sets `gone`."""
        try:
            await asyncio.wait_for(self.backend.ping(), seconds)
        except TimeoutError:
            return self.gone.is_set()
        except Error:
            self.gone.set()
        return True

    @asynccontextmanager
    async def guarded_by(self, guard: RequestGuard) -> AsyncIterator[None]:
        """Close the run's pages inside this. A profile's browser stays guarded until it closes with its pages."""
        try:
            await guard.start()
            yield
        finally:
            if self.is_usable and not self.profile_context:
                try:
                    await asyncio.wait_for(guard.stop(), CLOSE_SECONDS)
                except (Error, TimeoutError):
                    self.is_sound = False

    async def close(self) -> None:
        """Politely, so that a profile is written out. One that does not answer is left for the census to end."""
        if not self.gone.is_set():
            with suppress(Exception):
                closing = (self.profile_context or self.browser).close()
                await to_the_end(asyncio.wait_for(closing, CLOSE_SECONDS if self.is_sound else 0.5))


def browser_exit() -> Problem:
    return Problem(
        Code.BROWSER_EXIT, "the browser ended during the run", hint="it may have run out of memory; try fewer --workers"
    )


async def launch(
    playwright: Playwright, program: str, wanted: LaunchOptions, profile: Path | None = None, **context_options: Any
) -> RunningBrowser:
    """Raises `browser_exit`. With a profile folder, the browser opens it as its `profile_context`."""
    if not (wanted.headless or has_screen()):
        raise Problem(
            Code.BROWSER_EXIT,
            "a visible browser needs a screen, and this machine has none",
            hint="run headless, or put `xvfb-run` in front of the command",
        )
    options: dict[str, Any] = {
        "executable_path": program,
        "headless": wanted.headless,
        "args": switches(wanted.headless),
        "timeout": wanted.timeout * 1000,
        "handle_sigint": False,
        "handle_sigterm": False,
        "handle_sighup": False,
    }
    try:
        # After its own timeout, Playwright waits half a minute more for a program that hangs.
        async with asyncio.timeout(wanted.timeout + 1):
            chromium, kept = playwright.chromium, None
            if profile:
                kept = await chromium.launch_persistent_context(profile, **options, **context_options)
            browser = kept.browser if kept else await chromium.launch(**options)
            assert browser
            launched = RunningBrowser(await ChromiumBackend.attach(browser), profile_context=kept)
            browser.on("disconnected", lambda _: launched.gone.set())
            launched.pid = await launched.backend.process_id()
    except (Error, TimeoutError) as error:
        raise _not_started(program, wanted, error) from None
    return launched


def _not_started(program: str, wanted: LaunchOptions, error: Error | TimeoutError) -> Problem:
    said = [line.partition("[err] ")[2] for line in str(error).splitlines() if "[err] " in line]
    is_late = isinstance(error, TimeoutError) or error.name == "TimeoutError"
    hint = "`fast-browser-scenario doctor` says what is missing"
    if "/snap/" in program:
        hint = "a snap cannot read the temporary folder; run `playwright install chromium` instead"
    elif is_late:
        hint = "if the machine is only slow, raise timeouts: {browser: ...}"
    return Problem(
        Code.BROWSER_EXIT,
        f"the browser {program} did not start{f' within {duration(wanted.timeout)}' if is_late else ''}",
        actual=clip("\n".join(list(dict.fromkeys(said))[-5:]), 600) or None,
        hint=hint,
    )
