"""Work that something else may cut short: a signal, a deadline, a server or a browser that ends."""

import asyncio
import time
from collections.abc import Awaitable
from typing import TypeVar

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.text import duration
from ..core.waiting import to_the_end
from ..processes.supervisor import ECHO_SECONDS
from ..processes.system import system

Result = TypeVar("Result")


async def race(work: Awaitable[Result], *alarms: Awaitable[Problem]) -> Result:
    """The work's result. If an alarm returns first, the work is cancelled and waited for, and its Problem raised."""
    task = asyncio.ensure_future(work)
    ringing = [asyncio.ensure_future(alarm) for alarm in alarms]
    try:
        await asyncio.wait([task, *ringing], return_when=asyncio.FIRST_COMPLETED)
    finally:
        was_done = task.done()
        rung = [alarm.result() for alarm in ringing if alarm.done()]
        for each in (task, *ringing):
            each.cancel()
        if not was_done:
            await to_the_end(asyncio.wait([task]))
    if rung and (task.cancelled() or task.exception()):
        raise rung[0]
    return task.result()


class Interruption:
    """Signals, as the engine hears them. The first ends the steps; the second ends the cleanup steps too."""

    def __init__(self) -> None:
        self.signal: int | None = None
        self._since = 0.0
        self._first, self._second = asyncio.Event(), asyncio.Event()

    def listen(self) -> None:
        """Hear the stop signals from now on, with any that came while the engine was starting."""
        system.hear_signals(asyncio.get_running_loop(), self.add)

    def add(self, number: int) -> None:
        if self.signal is None:
            self.signal, self._since = number, time.monotonic()
            self._first.set()
        elif time.monotonic() - self._since > ECHO_SECONDS:
            self._second.set()

    def hurry(self) -> None:
        """As a second signal, however soon after the first."""
        self._second.set()

    @property
    def exit_code(self) -> int | None:
        return self.signal and 128 + self.signal

    @property
    def is_urgent(self) -> bool:
        return self._second.is_set()

    async def first(self) -> Problem:
        await self._first.wait()
        return Problem(Code.INTERRUPTED, "the run was stopped by a signal")

    async def second(self) -> Problem:
        await self._second.wait()
        return Problem(Code.INTERRUPTED, "cleanup was cut short by a second signal")


class Deadline:
    """A time limit that can be paused, as while a person looks at a failed step. It runs from when it is made."""

    def __init__(self, seconds: float, what: str = "the scenario") -> None:
        self._seconds, self._what = seconds, what
        self._running = asyncio.Event()
        self._running.set()
        self.start()

    def start(self, seconds: float | None = None) -> None:
        """Give it its whole time again, or this much. A paused deadline stays paused."""
        self._left = self._seconds = seconds or self._seconds
        self._since = time.monotonic()

    def extend(self, seconds: float) -> None:
        """For time that was not the scenario's. The limit that a message names stays the same."""
        self._left += seconds

    @property
    def remaining(self) -> float:
        return self._left - (time.monotonic() - self._since if self._running.is_set() else 0)

    def pause(self) -> None:
        self._left = self.remaining
        self._running.clear()

    def resume(self) -> None:
        self._left, self._since = self.remaining, time.monotonic()
        self._running.set()

    async def passed(self) -> Problem:
        """Returns when the time is used up, and never while it is paused."""
        while await self._running.wait() and self.remaining > 0:
            await asyncio.sleep(self.remaining)
        return Problem(
            Code.DEADLINE,
            f"{self._what} ran past its deadline of {duration(self._seconds)}",
            hint="if it is only slow, raise timeouts: {scenario: ...} or --timeout",
        )
