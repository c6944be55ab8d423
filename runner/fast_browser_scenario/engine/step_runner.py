"""Performing steps in one browser session. It knows no step by name."""

import asyncio
import time

from playwright.async_api import Error
from pydantic import ValidationError

from ..browser.input.actions import Input
from ..browser.input.banners import Banners
from ..browser.launch.running import browser_exit
from ..browser.reading.finder import Finder
from ..browser.reading.never_see import NeverSee
from ..browser.reading.popups import settle_popups
from ..browser.reading.questions import PageChanged
from ..browser.session.browser_session import BrowserSession, page_crash
from ..browser.session.step_clock import StepClock
from ..core.codes import Code
from ..core.diagnostics import Diagnostic, Postponed, Problem
from ..core.redaction import Redactor
from ..core.results import Failure, Phase, StepResult
from ..core.templates import UNKNOWN, fill
from ..core.text import clip
from ..processes.server import ManagedServer
from ..spec.settings import Settings
from ..spec.step_lists import PlannedStep
from ..spec.validation import model_mistakes
from ..spec.variables import Variables
from ..steps import Scene, Step
from ..steps.actions import Action
from ..steps.scene import NoPage, RunInfo
from .evidence import MOST_REQUESTED, EvidenceTaker
from .step_summary import written_summary

MOST_WARNINGS = 20


class StepRunner:
    def __init__(
        self,
        source: BrowserSession | StepClock,
        run: RunInfo,
        variables: Variables,
        server: ManagedServer | None,
        settings: Settings,
    ) -> None:
        """Given a bare clock in place of a session, it skips the steps that need a page."""
        self.session = source if isinstance(source, BrowserSession) else None
        clock = source.clock if isinstance(source, BrowserSession) else source
        page_input = Input(Finder(self.session, lambda text: self.scene.note(text))) if self.session else None
        self.scene: Scene = Scene(clock, page_input, run, self._save_evidence)
        self._variables, self._server = variables, server
        self._requested = 0
        finder, banners = page_input and page_input.finder, [each.targets() for each in settings.whenever]
        self.banners = Banners(finder, banners) if finder and banners else None
        self.never_see = NeverSee(finder, settings.never_see) if finder and settings.never_see else None
        self._last: PlannedStep | None = None

    async def perform(self, planned: PlannedStep, result: StepResult) -> None:
        """Raises a Problem. `result` is filled in however the step ends."""
        scene, started = self.scene, time.monotonic()
        scene.step_folder = planned.document.folder
        scene.step = result
        (self.session or scene.clock).start_step(None)
        try:
            step = self._built(planned)
            scene.clock.start_step(step.timeout)
            result.status = "passed"
            if self.never_see:
                await self.never_see.start()
            if self.session and self.session.tabs.open and isinstance(step, Action):
                await self.session.keep_in_front()
            if self.banners:
                await self.banners.before_step(acts=isinstance(step, Action))
            await step.perform(scene)
            await self._raise_page_problem()
        except NoPage:
            result.status = "skipped"
        except Postponed as postponed:
            result.status, problem = "failed", postponed.problem
            if result.phase != "steps":
                raise problem from None
            result.failure = self.failure(problem, result.phase, planned)
        except asyncio.CancelledError:
            result.status = "interrupted"
            raise
        except Exception as error:
            result.status = "failed"
            raise as_problem(error, self.session) from None
        finally:
            self._last = planned
            self._add_warnings()
            result.duration_ms = round((time.monotonic() - started) * 1000)

    async def settle(self) -> None:
        """Let what the last action set off finish, so that an error which is on its way still fails the run."""
        session = self.scene.session
        if session.tabs.open and session.clock.last_action:
            mutation = session.clock.mutation
            session.start_step(session.options.settle + 1)
            session.clock.mutation = mutation
            try:
                await self.scene.finder.settle()
                await settle_popups(self.scene.finder)
                await self._raise_page_problem()
                _require_no_error_page(session)
            except Exception as error:
                self.scene.step.status = "failed"
                raise as_problem(error, session) from None
            finally:
                self._add_warnings()

    def failure(self, problem: Problem, phase: Phase, planned: PlannedStep) -> Failure:
        """The problem, placed at the step that this runner performed last."""
        failure = Failure.of(problem, phase, planned.place())
        failure.mutation_state = self.scene.clock.mutation
        failure.used_from = planned.call.places() if planned.call else []
        return failure

    async def _raise_page_problem(self) -> None:
        if self.never_see:
            await self.never_see.look()
        self.scene.clock.raise_problem()

    def _add_warnings(self) -> None:
        """At the step during which, or after which, the server's errors came."""
        warnings = self.scene.run.result.warnings
        for line in self.session.errors.take_warnings() if self.session else []:
            message = f"the server answered a request with an error: {line}"
            if self._last and len(warnings) < MOST_WARNINGS and all(each.message != message for each in warnings):
                hint = "to fail on this, add server_error to fail_on; if it is harmless, list its address under ignore:"
                warnings.append(Diagnostic(**dict(self._last.place()), severity="warning", message=message, hint=hint))

    def _built(self, planned: PlannedStep) -> Step:
        lookup = self._variables.lookup(planned.call)
        if self.session is None and any(UNKNOWN in lookup(name) for name in planned.reads):
            raise NoPage  # Such as the port of a server that did not start.
        data = fill(planned.data, lookup)
        try:
            return planned.kind.model_validate(data, context={"folder": planned.document.folder})
        except ValidationError as error:
            mistake = next((mistake for _, mistake in model_mistakes(error)), None)
            message = f"with its variables put in, {mistake or 'this step is not valid'}"
            raise Problem(Code.BAD_VALUE, message, hint=mistake.hint if mistake else None) from None

    async def _save_evidence(self, name: str) -> None:
        run, step = self.scene.run, self.scene.step
        taker = EvidenceTaker(run.folder, step.phase, len(run.result.steps), run.redactor.text(name), self.scene.person)
        self._requested += 1
        if self._requested > MOST_REQUESTED:
            run.result.evidence.append(
                taker.unavailable("screenshot", f"a run saves evidence at most {MOST_REQUESTED} times")
            )
        else:
            run.result.evidence += await taker.take(self.scene.finder, self._server)


def _require_no_error_page(session: BrowserSession) -> None:
    is_untouched = session.clock.is_after_load
    if status := session.tabs.open and session.traffic.server_error_page(session.page.main_frame, is_untouched):
        raise Problem(
            Code.UNMET,
            "the run ends on the server's error page",
            expected="a status below 500",
            actual=f"HTTP {status}",
            hint=f"look at the server's log; if this is the page to test, add status: {status} to the open step, "
            "or after a click add a see_request step with that status",
        )


def step_result(phase: Phase, planned: PlannedStep, redactor: Redactor) -> StepResult:
    """Of a step that has not been performed yet."""
    return StepResult(
        phase=phase,
        verb=planned.kind.verb,
        summary=written_summary(planned, redactor),
        file=planned.document.name,
        line=planned.node.line,
        status="skipped",
    )


def as_problem(error: Exception, session: BrowserSession | None) -> Problem:
    """Playwright's own messages hold typed values after their first line, so only that is passed on."""
    if isinstance(error, Problem):
        return error
    if isinstance(error, PageChanged):
        return Problem(Code.NOT_ACTIONABLE, "the page changed while the step was using it")
    first_line = str(error).partition("\n")[0][:2000]
    said = clip(session.redactor.log(first_line), 300) if session else None
    browser = session.context.browser if session else None
    if (browser and not browser.is_connected()) or "Connection closed" in first_line:
        return browser_exit()
    if isinstance(error, OSError) and error.strerror:
        return Problem(
            Code.SYSTEM_ERROR, f"the system refused: {error.strerror}", actual=said, hint="is the disk full?"
        )
    if not isinstance(error, Error):
        message = f"fast-browser-scenario itself failed ({type(error).__name__})"
        return Problem(Code.INTERNAL_ERROR, message, actual=said, hint="please report this, with the scenario")
    if "crashed" in first_line:
        return page_crash()
    if "has been closed" in first_line:
        return Problem(Code.TAB_CLOSED, "the tab closed during the step") if session else browser_exit()
    return Problem(
        Code.TIMEOUT if error.name == "TimeoutError" else Code.BROWSER_ERROR,
        "the browser could not do this step",
        actual=said or first_line,
        hint="if the page works by hand, please report this with the scenario; it may redefine a built-in name",
    )
