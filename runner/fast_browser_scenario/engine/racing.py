"""Work that something else may cut short: a signal, a deadline, a server or a browser that ends."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from ..core.diagnostics import Problem
from ..core.text import duration

Result = TypeVar("Result")


async def race(work: Awaitable[Result], *alarms: Awaitable[Problem]) -> Result:
    """The work's result. If an alarm rings first, the work is cancelled and waited for, and its Problem is raised."""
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
            await asyncio.wait([task])
    if rung and (task.cancelled() or task.exception()):
        raise rung[0]
    return task.result()


class Interruption:
    """Signals, as the engine hears them. The first ends the steps; the second ends the cleanup steps too."""

    def __init__(self) -> None:
        self.signal: int | None = None
        self._first, self._second = asyncio.Event(), asyncio.Event()

    def add(self, signal: int) -> None:
        (self._second if self.signal else self._first).set()
        self.signal = self.signal or signal

    @property
    def is_urgent(self) -> bool:
        return self._second.is_set()

    async def first(self) -> Problem:
        await self._first.wait()
        return Problem("interrupted", "the run was stopped by a signal")

    async def second(self) -> Problem:
        await self._second.wait()
        return Problem("interrupted", "cleanup was cut short by a second signal")


async def deadline(seconds: float, what: str = "the scenario") -> Problem:
    await asyncio.sleep(seconds)
    return Problem(
        "deadline",
        f"{what} ran past its deadline of {duration(seconds)}",
        hint="if it is only slow, raise timeouts: {scenario: ...} or --timeout",
    )
