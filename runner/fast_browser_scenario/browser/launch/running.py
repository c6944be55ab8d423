"""A browser in use: whether it still answers, and letting go of it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, BrowserContext, Error

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.waiting import to_the_end
from ..backends.interface import BrowserBackend, RequestGuard

CLOSE_SECONDS = 5.0
HEARTBEAT_SECONDS = 2.0


@dataclass(eq=False)
class RunningBrowser:
    backend: BrowserBackend
    pid: int | None = None
    profile_context: BrowserContext | None = None
    """The context of a named profile."""
    is_remote: bool = False
    """Closing it then only ends our contexts and the connection."""
    is_sound: bool = True
    """False once it has failed to answer. No later run is given it."""
    scratch: TemporaryDirectory[str] | None = None
    """A profile folder that was made only for this browser."""
    gone: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.browser.on("disconnected", lambda _: self.gone.set())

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
        return self._ending()

    async def trouble(self) -> Problem | None:
        """After a failure: whether the browser itself is to blame."""
        if not await self._answers(CLOSE_SECONDS):
            self.is_sound = False
            return Problem(Code.BROWSER_EXIT, "the browser stopped answering", hint="try fewer --workers")
        return self._ending() if self.gone.is_set() else None

    def _ending(self) -> Problem:
        if not self.is_remote:
            return browser_exit()
        hint = "look at the remote browser's own log, and at its limits on time and sessions"
        return Problem(Code.BROWSER_EXIT, "the connection to the remote browser was lost", hint=hint)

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
        if self.scratch:
            self.scratch.cleanup()


def browser_exit() -> Problem:
    return Problem(
        Code.BROWSER_EXIT, "the browser ended during the run", hint="it may have run out of memory; try fewer --workers"
    )
