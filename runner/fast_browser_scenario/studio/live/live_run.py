"""A run that does the steps it is given, and waits with its page open in between."""

import asyncio
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ...core.codes import Code
from ...core.results import Failure, RunResult, StepResult
from ...core.verdict import new_report
from ...engine.engine import Engine
from ...engine.outcome import LEAVE_NO_PAGE, settle_status
from ...engine.racing import Interruption
from ...engine.run import Run
from ...engine.step_events import StepListener
from ...report import digest
from ...report.run_folders import new_run_folder, release
from ...spec.plan import PlannedRun
from ...spec.step_lists import PlannedStep
from ..kept_runs import KeptRuns
from ..protocol import Refused, RunView
from .live_page import LivePage
from .position import Position, line_map, line_of
from .suggestions import suggestions_for
from .views import show_failure, step_view


class LiveRun(StepListener):
    def __init__(
        self, planned: PlannedRun, text: str, until: int | None, kept: KeptRuns, changed: Callable[[], None]
    ) -> None:
        """With `until`, it pauses after that line. Without, it is a clean run, whose result counts."""
        self.view = RunView(file=planned.file, variant=planned.id)
        self.interruption = Interruption()
        self.position = Position()
        self.page: LivePage | None = None
        self._kept, self._changed = kept, changed
        self._is_clean = until is None
        self._planned, self._planned_text, self._text = planned, text, text
        """The plan that the steps under way come from, its text, and the file's text now."""
        self._moved = line_map(text, text)
        self._queue = [step for step in planned.phases["steps"] if until is None or line_of(step) <= until]
        self._resumed = asyncio.Event()
        self._run: Run | None = None
        self._is_stopped = False
        self._report = new_report("error")
        self._folder: Path | None = None

    @property
    def is_paused(self) -> bool:
        return self.view.stage == "paused"

    async def execute(self, engine: Engine) -> None:
        """Raises OSError."""
        planned, self._folder = self._planned, new_run_folder(self._kept.output)
        if not self._is_clean:  # A scenario that is skipped for now can still be worked on.
            planned = replace(planned, settings=planned.settings.model_copy(update={"skip": None}))
        (result,) = await engine.run([planned], self._folder, drive=self._drive)
        if self._report.scenarios:
            self._report.scenarios[0].cleanup = result.cleanup
            self._keep(self._report.scenarios[0])
        elif self._is_clean and result.status != "interrupted":
            self._keep(result)
        if self.view.verdict and not self.view.failure:
            show_failure(self.view, next(iter(digest.failures_of(result)), None))
        elif result.cleanup.failures and not self.view.failure:
            show_failure(self.view, result.cleanup.failures[0])

    def is_prepared_for(self, planned: PlannedRun, steps: list[PlannedStep]) -> bool:
        return self._run is not None and self._run.is_prepared_for(planned, steps)

    def go(self, planned: PlannedRun, text: str, steps: list[PlannedStep]) -> None:
        """Do these steps of a new plan of the file, then pause again. Raises Refused."""
        run = self._run
        assert run and self.is_paused
        if not self.is_prepared_for(planned, steps):
            raise Refused("This step has to be set up before the first page opens. Use Run to here.")
        variables = run.resources.variables
        variables.written = planned.variables.written
        variables.secret = lambda name: run.shared.secrets.value(name, planned.settings.secrets[name])
        self.follow(text, planned)
        self._planned, self._planned_text, self._moved = planned, text, line_map(text, text)
        self._queue = steps
        self.view.stage = "running"
        self.forget_failure()
        self._resumed.set()
        self._changed()

    def follow(self, text: str, planned: PlannedRun | None) -> None:
        """The file now has this text, and this plan unless it has a mistake."""
        moved, view = line_map(self._text, text), self.view
        if text != self._text:
            view.suggestions = []
        self._text, self._moved = text, line_map(self._planned_text, text)
        self.position.after_line = moved(self.position.after_line)
        for step in view.steps:
            step.line = step.line and moved(step.line)
        view.failed_line = view.failed_line and moved(view.failed_line)
        view.next_line = view.next_line and moved(view.next_line)
        if planned and self.is_paused:
            view.next_line = next(map(line_of, self.position.remaining(planned.phases["steps"])), None)
        self._changed()

    def forget_failure(self) -> None:
        self.view.verdict = self.view.reason = None
        show_failure(self.view, None)

    def pause(self) -> None:
        """After the step under way."""
        if self._queue:
            self._queue, self._is_clean = [], False

    def stop(self) -> None:
        self._is_stopped = True
        if self._run:
            self._run.stop()

    def ended(self, trouble: str | None) -> None:
        view = self.view
        view.stage, view.next_line, view.page, view.recording = "ended", None, None, None
        view.reason, view.suggestions = trouble or view.reason, []

    def discard(self) -> None:
        """Once it is no longer shown. A run that does not count leaves no folder."""
        if self._folder:
            release(self._folder)
            if not self._report.scenarios:
                shutil.rmtree(self._folder, ignore_errors=True)

    async def before_step(self, step: PlannedStep, result: StepResult) -> None:
        is_here = (step.call.places()[-1].file if step.call else result.file) == self.view.file
        shown = step_view(result, self._moved(line_of(step)) if is_here else None, self._kept)
        self.view.steps.append(shown.model_copy(update={"status": "running"}))
        if self.view.stage == "starting":
            self.view.stage = "running"
        self._changed()

    async def after_step(self, step: PlannedStep, result: StepResult) -> None:
        self.view.steps[-1] = step_view(result, self.view.steps[-1].line, self._kept)
        if result.failure and not self._is_clean and result.phase == "steps":
            show_failure(self.view, result.failure)  # A capture fails without ending the run.
        self._changed()

    async def _drive(self, run: Run) -> None:
        self._run = run
        if self._is_stopped:
            run.stop()
        run.events.listeners.append(self)
        async with LivePage(run, self.view, self._changed) as self.page:
            failure = await run.open()
            can_go_on = failure is None
            failure = failure or await self._perform_queue(run)
            if self._is_clean and not failure:
                failure = await run.finish()
            while failure or not self._is_clean:
                if failure and failure.code != Code.INTERRUPTED:
                    await self._failed(run, failure)
                if not can_go_on or (failure and failure.code in LEAVE_NO_PAGE):
                    break
                failure = await self._wait(run) or await self._perform_queue(run)
        self.view.stage = "closing"
        self._changed()

    async def _perform_queue(self, run: Run) -> Failure | None:
        steps = self._planned.phases["steps"]
        places = {step: index for index, step in enumerate(steps)}
        while self._queue:
            step = self._queue.pop(0)
            self.position.move_before(places[step], steps, self._moved)
            if failure := await run.perform(step):
                return failure
            self.position.move_before(places[step] + 1, steps, self._moved)
        return None

    async def _failed(self, run: Run, failure: Failure) -> None:
        if self._is_clean:
            # Kept now, since nothing that is tried from here on belongs to this result.
            result = run.snapshot()
            settle_status(result, run.planned, False)
            self._keep(result)
        self._is_clean = False
        show_failure(self.view, failure)
        step = next(iter(self.position.remaining(self._planned.phases["steps"])), None)
        if step and failure.phase == "steps" and failure.code not in LEAVE_NO_PAGE and self._text == self._planned_text:
            self.view.suggestions = await suggestions_for(step, failure, run)

    async def _wait(self, run: Run) -> Failure | None:
        assert self.page
        run.deadline.pause()
        self._resumed.clear()
        following = next(iter(self.position.remaining(self._planned.phases["steps"])), None)
        self.view.stage, self.view.next_line = "paused", self._moved(line_of(following)) if following else None
        self._changed()
        async with self.page.left_to_person():
            failure = await run.supervise(self._resumed.wait())
        self.view.next_line = None
        run.deadline.start()
        run.deadline.resume()
        return failure

    def _keep(self, result: RunResult) -> None:
        assert self._folder
        self._report.scenarios = [result]
        self._kept.write(self._report, self._folder)
        if self._is_clean:
            self.view.verdict, self.view.reason = result.status, result.reason
