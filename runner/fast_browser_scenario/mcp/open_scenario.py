"""A scenario that an agent is writing or mending: its text, how far its steps have been done, and its open run."""

import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.results import Evidence, Failure, StepResult
from ..engine.engine import Engine
from ..engine.outcome import LEAVE_NO_PAGE
from ..engine.run import Run
from ..spec.plan import PlannedRun
from ..spec.step_lists import PlannedStep
from ..studio.checking import plan_of
from ..studio.project import Project
from ..studio.protocol import Refused
from . import limits
from .scenario_text import ScenarioText


@dataclass
class Progress:
    """What one call did. It is redacted."""

    steps: list[StepResult] = field(default_factory=list)
    failure: Failure | None = None
    evidence: list[Evidence] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)


class OpenScenario:
    """Its methods raise Refused and InvalidInput, and have then done nothing."""

    def __init__(
        self,
        project: Project,
        new_engine: Callable[[], AbstractAsyncContextManager[Engine]],
        path: Path,
        text: ScenarioText,
        version: str | None,
    ) -> None:
        self.path, self.text = path, text
        self.version = version
        """Of the file as it was opened or saved. None while there is no file."""
        self.position = 0
        """How many of the text's steps have been done. The others wait."""
        self.run: Run | None = None
        """None while there is no page."""
        self.has_page = False
        self._project, self._new_engine = project, new_engine
        self._held = AsyncExitStack()

    async def go_on(self, count: int | None, restart: bool) -> Progress:
        """Do the steps that wait, or so many of them. The one that fails goes on waiting."""
        planned, groups, warnings = await self.plan(self.text)
        first = 0 if restart else self.position
        async with self._progress(planned, restart, warnings) as progress:
            for steps in groups[first:][:count]:
                if not await self._perform(steps, progress):
                    break
                self.position += 1
        return progress

    async def try_steps(self, steps: list[str], restart: bool) -> Progress:
        """Do new steps. Those that hold join the text, before the ones that wait."""
        text, start = self.text, self.position
        planned, groups, warnings = await self.plan(text.inserted(start, steps))
        limits.check_steps([step for group in groups[start : start + len(steps)] for step in group])
        async with self._progress(planned, restart, warnings) as progress:
            for group in groups[self.position : start + len(steps)]:
                if not await self._perform(group, progress):
                    break
                self.position += 1
                self.text = text.inserted(start, steps[: max(0, self.position - start)])
        return progress

    def drop(self, numbers: list[int]) -> None:
        indexes = {number - 1 for number in numbers}
        if not indexes <= set(range(len(self.text.steps))):
            raise Refused(f"The steps are numbered from 1 to {len(self.text.steps)}.")
        self.text = self.text.without(indexes)
        self.position -= sum(index < self.position for index in indexes)

    async def close(self) -> list[Failure]:
        """Do the cleanup steps, and give their failures. The text stays."""
        run, self.run, self.has_page = self.run, None, False
        await self._held.aclose()
        return run.snapshot().cleanup.failures if run else []

    async def plan(self, text: ScenarioText) -> tuple[PlannedRun, list[list[PlannedStep]], list[Diagnostic]]:
        """The first of its runs, what each written step expands to, and the warnings."""
        plan = await plan_of(self._project, self.path, str(text))
        if not plan.is_valid:
            raise InvalidInput(*plan.diagnostics)
        planned = plan.runs[0]
        return planned, [list(group) for _, group in groupby(planned.phases["steps"], _written_as)], plan.diagnostics

    @asynccontextmanager
    async def _progress(
        self, planned: PlannedRun, restart: bool, warnings: list[Diagnostic]
    ) -> AsyncIterator[Progress]:
        progress, steps, evidence = Progress(), 0, 0
        if restart:
            progress.warnings += [*warnings, *await self.close()]
            progress.failure = await self._start(planned)
        else:
            run = self._adapted_to(planned)
            steps, evidence = len(run.result.steps), len(run.result.evidence)
        assert self.run
        self.run.deadline.start()
        self.run.deadline.resume()
        try:
            yield progress
        finally:
            self.run.deadline.pause()
        result = self.run.snapshot()
        progress.steps, progress.evidence = result.steps[steps:], result.evidence[evidence:]
        if progress.failure and progress.failure.code in LEAVE_NO_PAGE:
            self.has_page = False

    async def _start(self, planned: PlannedRun) -> Failure | None:
        folder = Path(self._held.enter_context(tempfile.TemporaryDirectory()))
        engine = await self._held.enter_async_context(self._new_engine())
        self.run, self.position = await self._held.enter_async_context(engine.new_run(planned, folder)), 0
        failure = await self.run.open()
        self.has_page = failure is None
        return failure

    def _adapted_to(self, planned: PlannedRun) -> Run:
        run = self.run
        if not (run and self.has_page):
            raise Refused("The browser is closed. With restart: true it opens again, and does the kept steps first.")
        if not run.is_prepared_for(planned, planned.all_steps):
            raise Refused(
                "One of these steps must be prepared for before the first page opens. Send them again with"
                " restart: true, which first does the kept steps again in a new browser."
            )
        return run

    async def _perform(self, steps: list[PlannedStep], progress: Progress) -> bool:
        """Whether they held. An error that they set off counts against them, and not against the next ones."""
        run = self.run
        if run and not progress.failure:
            progress.failure = await run.perform(*steps) or await run.supervise(_settle(run))
            postponed = [step.failure for step in run.result.steps[-len(steps) :] if step.failure]
            if postponed and not progress.failure:
                progress.failure = run.shared.redactor.scrub(postponed[0].model_copy(deep=True))
        return progress.failure is None


async def _settle(run: Run) -> None:
    assert run.runner
    await run.runner.settle()


def _written_as(step: PlannedStep) -> object:
    """The same for all the steps that one `use` brings."""
    return step.call.outermost if step.call else step
