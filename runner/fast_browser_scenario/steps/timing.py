"""Steps about time."""

import asyncio
import time
from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import PlainValidator

from ..core.fields import Duration, Mistake, Written, text_schema
from .base import Step, step
from .scene import Scene

EVERY_TICK_SECONDS = 600
JUMPS = 50


@step
class Wait(Step):
    """Pause. Steps wait by themselves, so this is seldom needed.

    Example:
        - wait: 500ms
    """

    wait: Duration
    """How long."""

    async def perform(self, scene: Scene) -> None:
        await asyncio.sleep(self.wait)


def _moment(written: object) -> datetime:
    try:
        moment = datetime.fromisoformat(str(written).strip())
    except ValueError:
        raise Mistake("this is not a date and time", "write it like 2031-03-04T09:00, or {advance: 5m}") from None
    if moment.year < 1971:
        raise Mistake("the clock cannot be set before 1971")
    return moment


class Advance(Written):
    """A jump ahead."""

    advance: Duration
    """How far. The timers that fall due are fired."""


@step
class Clock(Step):
    """Set the page's time, which then runs on, or move it ahead.

    Example:
        - clock: 2031-03-04T09:00
        - clock: {advance: 5m}
    """

    clock: Advance | Annotated[datetime, PlainValidator(_moment), text_schema()]
    """A date and time, in the scenario's timezone unless it names another; or {advance: DURATION}."""

    async def perform(self, scene: Scene) -> None:
        clock = scene.stage.context.clock
        if isinstance(self.clock, datetime):
            moment = self.clock if self.clock.tzinfo else self.clock.replace(tzinfo=ZoneInfo(scene.run.timezone))
            await scene.hands.input(clock.set_system_time(moment.timestamp()))
            return
        milliseconds = round(self.clock.advance * 1000)
        # Firing every tick of a long stretch would take minutes, so there a timer fires at most once a jump.
        jumps = 1 if self.clock.advance <= EVERY_TICK_SECONDS else JUMPS
        for index in range(jumps):
            scene.stage.deadline = time.monotonic() + max(scene.stage.navigation_seconds, scene.stage.step_seconds)
            part = milliseconds // jumps + (0 if index else milliseconds % jumps)
            await scene.hands.input(clock.run_for(part) if jumps == 1 else clock.fast_forward(part))
