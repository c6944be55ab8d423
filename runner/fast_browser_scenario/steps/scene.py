"""What a step may touch."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.redaction import Redactor
from ..core.results import RunResult, StepResult

if TYPE_CHECKING:
    from playwright.async_api import Page

    from ..browser.finder import Finder
    from ..browser.hands import Hands
    from ..browser.stage import Stage
    from ..browser.step_clock import StepClock
    from ..visual.brief import Brief


@dataclass(frozen=True)
class Surroundings:
    """What stays the same through one run."""

    base_url: str | None
    timezone: str
    redactor: Redactor
    result: RunResult
    """The run so far."""
    scenario_file: Path
    folder: Path
    """For this run's files. It is made when the first one is written."""
    saved: dict[str, str]
    """The variables that steps have saved."""
    until_the_end: AsyncExitStack
    """Closed after the cleanup steps."""
    brief: Brief


class NoPage(Exception):
    """The run never got its server or its browser, and this step needs one."""


@dataclass
class Scene:
    clock: StepClock
    """The stage, unless no page was ever opened."""
    _hands: Hands | None
    run: Surroundings
    save_evidence: Callable[[str], Awaitable[None]]
    step: StepResult = field(init=False)
    """The step being performed."""
    step_folder: Path = field(init=False)
    """The folder of the file that the step stands in."""

    @property
    def hands(self) -> Hands:
        if self._hands is None:
            raise NoPage
        return self._hands

    @property
    def finder(self) -> Finder:
        return self.hands.finder

    @property
    def stage(self) -> Stage:
        return self.hands.stage

    @property
    def page(self) -> Page:
        return self.stage.page

    def note(self, text: str) -> None:
        """Tell the reader something about a step that held."""
        if text not in self.step.notes:
            self.step.notes.append(text)
