"""What a step may touch."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.dates import Calendar
from ..core.redaction import Redactor
from ..core.results import RunResult, StepResult

if TYPE_CHECKING:
    from playwright.async_api import Page

    from ..browser.input.actions import Input
    from ..browser.reading.finder import Finder
    from ..browser.session.browser_session import BrowserSession
    from ..browser.session.step_clock import StepClock
    from ..mail.catcher import Inbox
    from ..visual.brief import Brief


@dataclass(frozen=True)
class RunInfo:
    """What stays the same through one run."""

    base_url: str | None
    calendar: Calendar
    redactor: Redactor
    result: RunResult
    """The run so far."""
    scenario_file: Path
    folder: Path
    """For this run's files. It is made when the first one is written."""
    saved: dict[str, str]
    """The variables that steps have saved."""
    exit_stack: AsyncExitStack
    """What a step puts here is released after the cleanup steps."""
    brief: Brief
    inbox: Inbox | None
    """None when the app has not been told of the mail catcher."""
    codes_given: set[tuple[str, int]]
    """The one-time codes that this run has had, by key and period."""
    scenes: Callable[[], list[Scene]]
    """One for each person."""
    switch_person: Callable[[str], Scene]
    """Sends later steps to that person's browser."""
    extend_deadline: Callable[[float], None]
    """By so many seconds, for a wait that is not the app's doing."""


class NoPage(Exception):
    """The run never got its server or its browser, and this step needs one."""


@dataclass(eq=False)
class Scene:
    """What a step is given: one browser session with its clock and input, and the run that it belongs to."""

    clock: StepClock
    _input: Input | None
    run: RunInfo
    save_evidence: Callable[[str], Awaitable[None]]
    person: str | None = None
    """Whose browser it is, in a scenario with `people`."""
    step: StepResult = field(init=False)
    """The step being performed."""
    step_folder: Path = field(init=False)
    """The folder of the file that the step stands in."""

    @property
    def input(self) -> Input:
        if self._input is None:
            raise NoPage
        return self._input

    @property
    def finder(self) -> Finder:
        return self.input.finder

    @property
    def session(self) -> BrowserSession:
        return self.input.session

    @property
    def page(self) -> Page:
        return self.session.page

    async def let_action_finish(self) -> None:
        """Wait for the requests that the last action set off. It takes none of the step's own time."""
        clock = self.clock
        if self.session.tabs.open and clock.last_action:
            clock.deadline = time.monotonic() + self.session.options.settle + 1
            await self.finder.settle()
            clock.restart()

    def note(self, text: str) -> None:
        """Tell the reader something about a step that held."""
        if text not in self.step.notes:
            self.step.notes.append(text)
