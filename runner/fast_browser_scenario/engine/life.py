"""One attempt at one run: get a server and a browser, do the phases, clean up, release in reverse order."""

import asyncio
import time
from contextlib import AsyncExitStack
from pathlib import Path

from ..browser.reading.misses import Missed
from ..browser.session.browser_session import ANSWER_SECONDS, BrowserSession
from ..browser.session.contexts import SignIn
from ..browser.session.step_clock import StepClock
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.results import Failure, Phase, RunResult
from ..spec.plan import PlannedRun
from ..steps.scene import Surroundings
from .evidence import EvidenceTaker, save_trace
from .outcome import blank_result, settle_status
from .performer import Performer, as_problem, step_result
from .provisions import Provisions, Shared
from .racing import deadline, race
from .servers import NotStarted

POPUP_SECONDS = 0.25
# Such a run started nothing, and its cleanup could undo the work of whoever holds the profile.
_NEVER_BEGAN = {
    Code.SECRET_MISSING,
    Code.ENV_MISSING,
    Code.BAD_VALUE,
    Code.BROWSER_MISSING,
    Code.PROFILE_LOCKED,
    Code.PROFILE_UNUSABLE,
}
_SETTING_OF = {Code.SECRET_MISSING: "secrets", Code.PROFILE_LOCKED: "profile", Code.PROFILE_UNUSABLE: "profile"}


class Life:
    def __init__(self, run: PlannedRun, shared: Shared, worker: int, folder: Path) -> None:
        self.run, self.shared, self.folder = run, shared, folder
        self.result = blank_result(run)
        self._held = AsyncExitStack()
        self.given = Provisions(run, shared, worker, self.result, self._held)
        self.phase: Phase | None = None
        """None until the first tab is open."""
        self.performer: Performer | None = None
        """The run's own session. `active` differs from it only while signing in."""
        self.active: Performer | None = None

    async def live(self) -> RunResult:
        """Never raises: whatever happens is in the result, and everything has been released."""
        try:
            async with self._held:
                await self._work()
        except Exception as error:
            self.result.cleanup.status = "failed"
            self.result.cleanup.failures.append(self._failure(as_problem(error, None), "cleanup", None))
        settle_status(self.result, self.run)
        return self.result

    async def _work(self) -> None:
        given, interruption, started = self.given, self.shared.interruption, time.monotonic()
        try:
            await race(given.get(self._reject), interruption.first())
            assert given.launched
            await race(self._open(), interruption.first(), given.launched.died())
            started = time.monotonic()
            alarms = interruption.first(), given.site.died(), given.launched.died()
            await race(self._do_phases(), *alarms, deadline(given.settings.timeouts.scenario))
        except Exception as error:
            await self._fail(as_problem(error, self.active.session if self.active else None))
        await self._clean_up()
        if self.shared.options.trace and self.performer:
            self.result.evidence.append(
                await save_trace(self.performer.scene.session, self.folder, self.phase or "setup")
            )
        self.result.duration_ms = round((time.monotonic() - started) * 1000)

    async def _open(self) -> None:
        self.active = self.performer = self._new_performer(await self.given.open_session(self._held))
        self.phase = "setup"
        if self.shared.options.trace:
            await self.performer.scene.session.context.tracing.start(screenshots=True, snapshots=True)

    def _reject(self, problem: Problem) -> None:
        if self.active:
            self.active.scene.clock.fail(problem)

    def _new_performer(self, source: BrowserSession | StepClock) -> Performer:
        given = self.given
        surroundings = Surroundings(
            base_url=given.origins.base_url,
            timezone=given.settings.timezone,
            redactor=self.shared.redactor,
            result=self.result,
            scenario_file=self.run.path,
            brief=self.run.brief,
            folder=self.folder,
            saved=given.variables.saved,
            until_the_end=self._held,
        )
        return Performer(source, surroundings, given.variables, given.site.server)

    async def _do_phases(self) -> None:
        assert self.performer
        if self.run.phases["reset"]:
            self.given.site.sessions.clear()
            await self._do("reset", self.performer)
        if self.run.phases["session"]:
            await self._sign_in(self.performer)
        await self._do("setup", self.performer)
        await self._do("steps", self.performer)
        await self.performer.wind_down()
        if self.given.origins.restricts:
            # A popup's first request belongs to no page, so the page can settle before it is made.
            session = self.performer.scene.session
            await asyncio.sleep(session.clock.last_action + POPUP_SECONDS - time.monotonic())
            session.clock.raise_problem()

    async def _do(self, phase: Phase, performer: Performer) -> None:
        for planned in self.run.phases[phase]:
            self.phase = phase
            await performer.perform(phase, planned)

    async def _sign_in(self, performer: Performer) -> None:
        self.phase = "session"
        performer.current = None
        key = tuple(
            (step.document.path, step.node.line, *(self.given.variables.value(name, step.call) for name in step.reads))
            for step in self.run.phases["session"]
        )
        async with self.given.site.signing_in:
            if key not in self.given.site.sessions:
                # After a failure its page stays open with the run's own, for the evidence.
                own = await self._held.enter_async_context(AsyncExitStack())
                self.active = self._new_performer(await self.given.open_session(own, for_sign_in=True))
                await self._do("session", self.active)
                await self.active.wind_down()
                self.given.site.sessions[key] = await SignIn.taken_from(self.active.scene.session)
                self.active = performer
                await own.aclose()
        await self.given.site.sessions[key].give_to(performer.scene.session, replace=not self.given.settings.profile)

    async def _fail(self, problem: Problem) -> None:
        phase, server, launched = self.phase or self.given.phase, self.given.site.server, self.given.launched
        # A page that fails with its server or its browser is not the test's fault.
        if server and self.active and problem.code not in (Code.INTERRUPTED, Code.ORIGIN_REJECTED):
            problem = await server.trouble() or problem
        if launched and problem.code not in (Code.INTERRUPTED, Code.SERVER_EXIT):
            problem = await launched.trouble() or problem
        self.result.failure = self._failure(problem, phase, self.active)
        steps = self.result.steps
        if steps and steps[-1].status == "interrupted" and problem.code != Code.INTERRUPTED:
            steps[-1].status = "failed"
        if problem.code not in (Code.INTERRUPTED, Code.BROWSER_MISSING):
            await self._take_evidence(problem, phase, self.active)
        if self.performer and self.phase in ("setup", "steps"):
            done = sum(step.phase == "steps" for step in steps)
            steps += [
                step_result("steps", planned, self.performer.scene.run) for planned in self.run.phases["steps"][done:]
            ]

    async def _take_evidence(self, problem: Problem, phase: Phase, performer: Performer | None) -> None:
        taker = EvidenceTaker(self.folder, phase, len(self.result.steps) if performer and performer.current else None)
        outlines = problem.outlines if isinstance(problem, Missed) else ()
        server = problem.server if isinstance(problem, NotStarted) else self.given.site.server
        taking = taker.take(performer.scene.finder if performer else None, server, outlines)
        try:
            self.result.evidence += await race(taking, self.shared.interruption.second())
        except Problem:
            self.result.evidence.append(taker.unavailable("screenshot", "a second signal cut it short"))

    def _failure(self, problem: Problem, phase: Phase, performer: Performer | None) -> Failure:
        if performer and performer.current:
            return performer.failure(problem, phase)
        return Failure.of(problem, phase, self.run.place_of(_SETTING_OF.get(problem.code, phase)))

    async def _clean_up(self) -> None:
        cleanup, timeouts, failure = self.result.cleanup, self.given.settings.timeouts, self.result.failure
        if self.performer is None and (failure is None or failure.code in _NEVER_BEGAN):
            return
        performer = self.performer or self._new_performer(StepClock(timeouts.step, timeouts.navigation))
        if performer.session:
            performer.session.dialogs.leaves_unasked = True
        for planned in self.run.phases["cleanup"]:
            if self.shared.interruption.is_urgent:
                cleanup.status = "interrupted"
                self.result.steps.append(step_result("cleanup", planned, performer.scene.run))
                continue
            performer.scene.clock.forget_problem()
            limit = deadline(
                max(timeouts.scenario, timeouts.navigation + timeouts.step + ANSWER_SECONDS), "a cleanup step"
            )
            try:
                await race(performer.perform("cleanup", planned), self.shared.interruption.second(), limit)
            except Problem as problem:
                cleanup.status = "interrupted" if problem.code == Code.INTERRUPTED else "failed"
                cleanup.failures.append(self._failure(problem, "cleanup", performer))
                if not self.result.failure and len(cleanup.failures) == 1 and problem.code != Code.INTERRUPTED:
                    await self._take_evidence(problem, "cleanup", performer)
