"""One attempt at one run, which its caller holds open: `open`, `perform` steps, `finish`, `close`."""

import asyncio
import time
from collections.abc import Awaitable, Iterable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from ..browser.backends.capabilities import Unsupported
from ..browser.reading.misses import Missed
from ..browser.session.browser_session import ANSWER_SECONDS, BrowserSession
from ..browser.session.step_clock import StepClock
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.results import Evidence, Failure, Phase, RunResult
from ..spec.plan import PlannedRun
from ..spec.step_lists import PlannedStep
from ..steps.scene import RunInfo, Scene
from .evidence import EvidenceTaker, save_trace
from .outcome import blank_result, settle_status
from .racing import Deadline, race
from .resources import RunResources, SharedResources
from .servers import NotStarted
from .sign_in import SignIns
from .sign_out import MAY_FOLLOW_A_SIGN_OUT, SIGNED_OUT, SIGNED_OUT_HINT
from .step_events import StepEvents
from .step_pictures import perform_pictured
from .step_runner import StepRunner, as_problem, step_result
from .step_summary import Summaries

POPUP_SECONDS = 0.25
# After these failures the run has started nothing, and its cleanup could undo the work of whoever holds the profile.
_NEVER_BEGAN = {
    Code.SECRET_MISSING,
    Code.ENV_MISSING,
    Code.BAD_VALUE,
    Code.BROWSER_MISSING,
    Code.UNSUPPORTED,
    Code.PROFILE_LOCKED,
    Code.PROFILE_UNUSABLE,
}
_SETTING_OF = {Code.SECRET_MISSING: "secrets", Code.PROFILE_LOCKED: "profile", Code.PROFILE_UNUSABLE: "profile"}


class Run:
    """Use it with `async with`, which closes it. Call one method at a time; only `stop` may come meanwhile.

    No method raises for a scenario's failure. Each returns it, redacted, or None, and the run stays open. The first
    failure stays in `result`, whatever is performed afterwards.
    """

    def __init__(self, planned: PlannedRun, shared: SharedResources, folder: Path, worker: int = 0) -> None:
        shared = replace(shared, redactor=shared.redactor.for_run())
        self.planned, self.shared, self.folder = planned, shared, folder
        self.result = blank_result(planned)
        """Not redacted. Show a `snapshot` instead."""
        self._exit_stack = AsyncExitStack()
        self.resources = RunResources(planned, shared, worker, self.result, self._exit_stack)
        self.sign_ins = SignIns(planned, self.resources, self._exit_stack)
        self.was_signed_out = False
        """Whether it failed with a shared sign-in that the server had ended."""
        self.events = StepEvents(shared.redactor)
        self._summaries = Summaries(planned, self.resources.variables, shared.redactor)
        self.deadline = Deadline(planned.settings.timeouts.scenario)
        """The scenario's. It runs from when the first tab is open, between steps too, unless it is paused."""
        self.runner: StepRunner | None = None
        """Of the browser session that the next step goes to. None until the first tab is open."""
        self.takes_pictures = shared.options.pictures
        self._runners: list[StepRunner] = []
        self._phase: Phase | None = None
        self._step: PlannedStep | None = None
        """The step that is being performed, or the last one."""
        self._attempted: list[PlannedStep] = []
        self._is_complete = False
        self._codes_given: set[tuple[str, int]] = set()
        self._stop = asyncio.Event()
        self._started = time.monotonic()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def execute(self) -> Failure | None:
        """The whole scenario as it is written, up to its first failure."""
        return await self.open() or await self.perform(*self.planned.phases["steps"]) or await self.finish()

    async def open(self) -> Failure | None:
        """Get the server, the browser and the first tab, then do `reset`, `session` and `setup`."""
        resources = self.resources
        try:
            await race(resources.acquire(self._reject), self._stopped())
            assert resources.browser
            await race(self._open_first_tab(), self._stopped(), resources.browser.died())
        except Exception as error:
            return await self._fail(error)
        self._started = time.monotonic()
        self.deadline.start(resources.settings.timeouts.scenario)
        return await self.supervise(self._prepare())

    async def perform(self, *steps: PlannedStep) -> Failure | None:
        """In order, up to the first that fails. One that fails and lets the run go on says so in its own result."""
        return await self.supervise(self._perform_all("steps", steps))

    async def finish(self) -> Failure | None:
        """After the last step: wait for an error that is still on its way. Without this, a run never passes."""
        failure = await self.supervise(self._settle())
        self._is_complete = self._attempted == self.planned.phases["steps"]
        return failure

    async def supervise(self, work: Awaitable[object]) -> Failure | None:
        """Do any work with the open page. A signal, `stop`, the deadline or the end of server or browser cancels it."""
        resources = self.resources
        assert resources.browser and self.runner, "the run has no page"
        try:
            await race(work, self._stopped(), resources.site.died(), resources.browser.died(), self.deadline.passed())
        except Exception as error:
            return await self._fail(error)
        return None

    def stop(self) -> None:
        """End what this run is doing, as a signal would. Its cleanup steps still run when it is closed."""
        self._stop.set()

    async def close(self) -> None:
        """Do the cleanup steps, release everything in reverse order, and give `result` its status."""
        try:
            async with self._exit_stack:
                self._list_steps_not_reached()
                await self._clean_up()
                if self.shared.options.trace and self._runners:
                    session = self._runners[0].scene.session
                    self.result.evidence.append(await save_trace(session, self.folder, self._phase or "setup"))
                self.result.duration_ms = round((time.monotonic() - self._started) * 1000)
        except Exception as error:
            self.result.cleanup.status = "failed"
            place = self.planned.place_of("cleanup")
            self.result.cleanup.failures.append(Failure.of(as_problem(error, None), "cleanup", place))
        settle_status(self.result, self.planned, self._is_complete)

    @property
    def scene(self) -> Scene:
        """The page, the finder and the input that the next step will use."""
        assert self.runner, "the run has no page"
        return self.runner.scene

    @property
    def scenes(self) -> list[Scene]:
        """One for each person's browser."""
        return [runner.scene for runner in self._runners]

    @property
    def runners(self) -> list[StepRunner]:
        """One for each person's browser."""
        return [*self._runners]

    def is_prepared_for(self, planned: PlannedRun, steps: Iterable[PlannedStep]) -> bool:
        """Whether it can do these steps of a newer plan. People, mail and the clock are set up only as a run opens."""
        return (
            {need for step in steps for need in step.kind.needs(step.data)} <= self.resources.features
            and planned.people.keys() <= {scene.person for scene in self.scenes}
            and (self.resources.inbox is not None or not planned.reads("mail_port"))
        )

    def snapshot(self) -> RunResult:
        """A redacted copy of the result so far. Its status means something only after `close`."""
        return self.shared.redactor.scrub(self.result.model_copy(deep=True))

    async def add_session(self, sign_in_steps: list[PlannedStep], person: str | None = None) -> StepRunner:
        """Within `supervise` or a step: one more browser context, signed in. Assign it to `runner` to use it."""
        runner = self._new_runner(await self.resources.open_session(self._exit_stack, is_first=False), person)
        self._runners.append(runner)
        await self._sign_in(runner, sign_in_steps)
        return runner

    async def _stopped(self) -> Problem:
        try:
            await race(self._stop.wait(), self.shared.interruption.first())
        except Problem as by_signal:
            return by_signal
        return Problem(Code.INTERRUPTED, "the run was stopped")

    async def _open_first_tab(self) -> None:
        self.runner = self._new_runner(await self.resources.open_session(self._exit_stack), self.planned.first_person)
        self._runners.append(self.runner)
        self._phase = "setup"
        if self.shared.options.trace:
            await self.scene.session.context.tracing.start(screenshots=True, snapshots=True)

    def _reject(self, problem: Problem) -> None:
        if self.runner:
            self.scene.clock.fail(problem)

    def _new_runner(self, source: BrowserSession | StepClock, person: str | None = None) -> StepRunner:
        resources = self.resources
        info = RunInfo(
            base_url=resources.origins.base_url,
            calendar=resources.variables.calendar,
            redactor=self.shared.redactor,
            result=self.result,
            scenario_file=self.planned.path,
            brief=self.planned.brief,
            folder=self.folder,
            saved=resources.variables.saved,
            exit_stack=self._exit_stack,
            inbox=resources.inbox,
            codes_given=self._codes_given,
            scenes=lambda: self.scenes,
            switch_person=self._switch_person,
            extend_deadline=self.deadline.extend,
        )
        runner = StepRunner(source, info, resources.variables, resources.site.server, resources.settings)
        runner.scene.person = person
        return runner

    def _switch_person(self, person: str) -> Scene:
        runner = next((each for each in self._runners if each.scene.person == person), None)
        if runner is None:
            raise Problem(Code.BAD_VALUE, f'no browser is open for "{person}"', hint="list the name under people:")
        self.runner = runner
        return runner.scene

    async def _prepare(self) -> None:
        phases = self.planned.phases
        if phases["reset"]:
            self.resources.site.sessions.clear()
            await self._perform_all("reset", phases["reset"])
        await self._sign_in(self._runners[0], phases["session"])
        for person, steps in self.planned.people.items():
            await self.add_session(steps, person)
        await self._perform_all("setup", phases["setup"])

    async def _sign_in(self, runner: StepRunner, steps: list[PlannedStep]) -> None:
        async def perform_on(session: BrowserSession) -> None:
            # After a failure the sign-in's runner stays the current one, so that the evidence shows its page.
            before, self.runner = self.runner, self._new_runner(session, runner.scene.person)
            await self._perform_all("session", steps)
            await self.runner.settle()
            self.runner, self._step = before, None

        if steps:
            self._phase, self._step = "session", None
            await self.sign_ins.give(runner.scene, steps, perform_on)

    async def _perform_all(self, phase: Phase, steps: Iterable[PlannedStep]) -> None:
        for step in steps:
            self._phase = phase
            if phase == "steps":
                self._attempted.append(step)
            await self._perform(phase, step)

    async def _perform(self, phase: Phase, step: PlannedStep) -> None:
        """Raises a Problem, and then the caller tells the listeners of the step's end."""
        assert self.runner
        self._step = step
        result = step_result(phase, step, self.shared.redactor)
        result.summary, result.person = self._summaries.of(step), self.scene.person
        self.result.steps.append(result)
        await self.events.started(step, result)
        await (
            perform_pictured(self.runner, step, result) if self.takes_pictures else self.runner.perform(step, result)
        )
        await self.events.ended()

    async def _settle(self) -> None:
        for runner in self._runners:
            self.runner = runner
            await runner.settle()
            if self.resources.origins.restricts or runner.never_see:
                # A popup's first request belongs to no page, so the page can settle before it is made.
                await asyncio.sleep(runner.scene.clock.last_action + POPUP_SECONDS - time.monotonic())
                if runner.never_see:
                    await runner.never_see.look_in_other_tabs()
                runner.scene.clock.raise_problem()

    async def _fail(self, error: Exception) -> Failure:
        problem = as_problem(error, self.runner.session if self.runner else None)
        phase, server, browser = self._phase or self.resources.phase, self.resources.site.server, self.resources.browser
        # A page that fails because its server or its browser has ended is not the test's fault.
        if server and self.runner and problem.code not in (Code.INTERRUPTED, Code.ORIGIN_REJECTED):
            problem = await server.trouble() or problem
        if browser and problem.code not in (Code.INTERRUPTED, Code.SERVER_EXIT):
            problem = await browser.trouble() or problem
        failure = self._placed(problem, phase)
        self.result.failure = self.result.failure or failure
        steps = self.result.steps
        if steps and steps[-1].status == "interrupted" and problem.code != Code.INTERRUPTED:
            steps[-1].status = "failed"
        if problem.code not in (Code.INTERRUPTED, Code.BROWSER_MISSING, Code.UNSUPPORTED):
            await self._take_evidence(problem, phase)
        if self.runner and problem.code in MAY_FOLLOW_A_SIGN_OUT:
            await self._explain_sign_out(failure)
        if self.runner:
            self.scene.clock.forget_problem()  # It belongs to this failure, not to a step that is tried next.
        await self.events.ended(failure)
        return self.shared.redactor.scrub(failure.model_copy(deep=True))

    async def _explain_sign_out(self, failure: Failure) -> None:
        with suppress(Problem):
            if await race(self.sign_ins.has_ended(self.scene), self._stopped()):
                self.was_signed_out = True
                failure.message, failure.hint = f"{failure.message}; {SIGNED_OUT}", SIGNED_OUT_HINT

    def _placed(self, problem: Problem, phase: Phase) -> Failure:
        if self.runner and self._step:
            return self.runner.failure(problem, phase, self._step).model_copy(update={"person": self.scene.person})
        setting = problem.setting if isinstance(problem, Unsupported) else _SETTING_OF.get(problem.code, phase)
        return Failure.of(problem, phase, self.planned.place_of(setting))

    async def _take_evidence(self, problem: Problem, phase: Phase) -> None:
        step = len(self.result.steps) if self._step else None
        taker = EvidenceTaker(self.folder, phase, step, person=self.scene.person if self.runner else None)
        outlines = problem.outlines if isinstance(problem, Missed) else ()
        server = problem.server if isinstance(problem, NotStarted) else self.resources.site.server
        taking = taker.take(self.scene.finder if self.runner and self.runner.session else None, server, outlines)
        taken: list[Evidence] = []
        try:
            taken += await race(taking, self.shared.interruption.second())
            for other in (
                scene for scene in self.scenes if scene.person and scene is not self.scene and phase != "session"
            ):
                picture = EvidenceTaker(self.folder, phase, step, person=other.person).screenshot(other.finder)
                taken.append(await race(picture, self.shared.interruption.second()))
        except Problem:
            taken.append(taker.unavailable("screenshot", "a second signal cut it short"))
        self.result.evidence += taken
        if self.takes_pictures and self._step:
            self.result.steps[-1].picture = taken[0].model_copy()

    def _list_steps_not_reached(self) -> None:
        if self._phase in ("setup", "steps"):
            left = self.planned.phases["steps"][len(self._attempted) :]
            self.result.steps += [step_result("steps", step, self.shared.redactor) for step in left]

    async def _clean_up(self) -> None:
        cleanup, timeouts, failure = self.result.cleanup, self.resources.settings.timeouts, self.result.failure
        if not self._runners and (failure is None or failure.code in _NEVER_BEGAN):
            return
        no_page = StepClock(timeouts.step, timeouts.navigation)
        self.runner = self._runners[0] if self._runners else self._new_runner(no_page)
        for runner in self._runners:
            runner.scene.session.dialogs.leaves_unasked = True
            if runner.never_see:  # Words on a page must not keep cleanup from its work.
                runner.never_see.stop()
        seconds = max(timeouts.scenario, timeouts.navigation + timeouts.step + ANSWER_SECONDS)
        for step in self.planned.phases["cleanup"]:
            if self.shared.interruption.is_urgent:
                cleanup.status = "interrupted"
                self.result.steps.append(step_result("cleanup", step, self.shared.redactor))
                continue
            self.scene.clock.forget_problem()
            limit = Deadline(seconds, "a cleanup step")
            try:
                await race(self._perform("cleanup", step), self.shared.interruption.second(), limit.passed())
            except Problem as problem:
                cleanup.status = "interrupted" if problem.code == Code.INTERRUPTED else "failed"
                cleanup.failures.append(self._placed(problem, "cleanup"))
                if not failure and len(cleanup.failures) == 1 and problem.code != Code.INTERRUPTED:
                    await self._take_evidence(problem, "cleanup")
                await self.events.ended(cleanup.failures[-1])
