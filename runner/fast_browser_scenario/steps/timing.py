"""Steps about time."""

import asyncio
import time
from collections.abc import Awaitable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Annotated, Any, ClassVar
from zoneinfo import ZoneInfo

from pydantic import PlainValidator

from ..browser.session.features import SessionFeature
from ..core.fields import Duration, Mistake, Written, text_schema
from .base import Step, step
from .scene import Scene

if TYPE_CHECKING:
    from playwright.async_api import BrowserContext

JUMPS = 50
_FIRST_STRETCH_MS = 1000
_MOST_TICKING_SECONDS = 30


@step
class Wait(Step):
    """Pause. Steps wait by themselves, so this is seldom needed.

    Example:
        - wait: 500ms
    """

    is_check: ClassVar[bool] = False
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

    is_check: ClassVar[bool] = False
    clock: Advance | Annotated[datetime, PlainValidator(_moment), text_schema()]
    """A date and time, in the scenario's timezone unless it names another; or {advance: DURATION}."""

    @classmethod
    def needs(cls, written: dict[str, Any]) -> list[SessionFeature]:
        return ["own_clock"]

    async def perform(self, scene: Scene) -> None:
        calendar = scene.run.calendar
        # Time is the run's, so it moves for every person.
        contexts = [each.session.context for each in dict.fromkeys([scene, *scene.run.scenes()])]
        if isinstance(self.clock, datetime):
            moment = self.clock if self.clock.tzinfo else self.clock.replace(tzinfo=ZoneInfo(calendar.timezone))
            calendar.set(moment)
            for context in contexts:
                await scene.input.dispatch(context.clock.set_system_time(moment.timestamp()))
        else:
            calendar.ahead += timedelta(seconds=self.clock.advance)
            for context in contexts:
                await self._advance(scene, context, self.clock.advance)

    async def _advance(self, scene: Scene, context: "BrowserContext", seconds: float) -> None:
        clock = context.clock
        # Every tick is fired, unless ever longer stretches show that this would take minutes.
        left, stretch, slow_stretches = round(seconds * 1000), _FIRST_STRETCH_MS, 0
        while left:
            stretch = min(stretch, left)
            took = await _timed(scene, clock.run_for(stretch))
            left -= stretch
            # One slow stretch may only be a busy machine.
            slow_stretches = slow_stretches + 1 if took > 0.5 and took * left / stretch > _MOST_TICKING_SECONDS else 0
            if slow_stretches == 3:
                break
            stretch *= 2
        if left:
            scene.note(f"the page's timers are too many to fire each, so the clock went ahead in {JUMPS} jumps")
            for index in range(JUMPS):
                await _timed(scene, clock.fast_forward(left // JUMPS + (0 if index else left % JUMPS)))


async def _timed(scene: Scene, ticking: Awaitable[None]) -> float:
    started = time.monotonic()
    scene.clock.deadline = started + max(scene.clock.navigation_seconds, 2 * _MOST_TICKING_SECONDS)
    await scene.input.dispatch(ticking)
    return time.monotonic() - started
