"""The current step's time, whether its action has been sent, and a problem that waits to be raised."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.results import MutationState
from ...core.text import duration

Result = TypeVar("Result")


class StepClock:
    def __init__(self, step_seconds: float, navigation_seconds: float) -> None:
        self._defaults = self.step_seconds, self.navigation_seconds = step_seconds, navigation_seconds
        self.deadline = self.last_action = 0.0
        self.mutation: MutationState = "not_attempted"
        self._last_effort = 0.0
        """When the step began or last acted, which is when a navigation's time starts."""
        self._arrived_at = 0.0
        self._problem: Problem | None = None

    def start_step(self, timeout: float | None) -> None:
        self.mutation = "not_attempted"
        self.step_seconds, self.navigation_seconds = (timeout, timeout) if timeout else self._defaults
        self._last_effort = time.monotonic()
        self.restart()

    def restart(self) -> None:
        """Give the next part of a step, such as its next field, the step's whole time."""
        self.deadline = time.monotonic() + self.step_seconds

    @property
    def remaining(self) -> float:
        return self.deadline - time.monotonic()

    @property
    def navigation_remaining(self) -> float:
        """How much longer a page that the step set off may take to come."""
        return self._last_effort + self.navigation_seconds - time.monotonic()

    def arrived(self) -> None:
        """A new page is there. The step's time and the time to settle run from now, however long it took to come."""
        self.last_action = self._arrived_at = time.monotonic()
        self.restart()

    @property
    def is_after_load(self) -> bool:
        """Whether nothing has been done since a page arrived."""
        return self.last_action == self._arrived_at

    @property
    def is_page_new(self) -> bool:
        """Whether a whole step still fits into the time that the newest page has for loading."""
        return time.monotonic() + self.step_seconds < self._arrived_at + self.navigation_seconds

    def slow_navigation(self) -> Problem:
        return Problem(
            Code.TIMEOUT,
            f"the page did not load within {duration(self.navigation_seconds)}",
            hint="look at the server's log; if it is only slow, raise timeouts: {navigation: ...}",
        )

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Around whatever sends an action. If it does not finish, nobody knows whether the action arrived."""
        self.mutation = "unknown"
        self.last_action = self._last_effort = time.monotonic()
        yield
        self.mutation = "applied"

    def fail(self, problem: Problem) -> None:
        """Note something that fails the run. The first one is raised at the next pause."""
        self._problem = self._problem or problem

    def raise_problem(self) -> None:
        problem, self._problem = self._problem, None
        if problem:
            raise problem

    def forget_problem(self) -> None:
        self._problem = None

    async def until(self, answer: Callable[[], Result | None], seconds: float | None = None) -> Result | None:
        """Wait for something that Python can see by itself. Gives None when the time is over."""
        deadline = self.deadline if seconds is None else time.monotonic() + seconds
        while not (result := answer()) and time.monotonic() < deadline:
            self.raise_problem()
            await asyncio.sleep(0.01)
        return result or None
