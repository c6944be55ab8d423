"""One attempt at one run: get a server and a browser, do the phases, clean up, release in reverse order."""

import asyncio
import secrets
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import Error

from ..browser.contexts import SignIn, fresh_context
from ..browser.misses import Missed
from ..browser.pool import BrowserPool, Launched, Wanted
from ..browser.stage import ANSWER_GRACE, Rules, Stage
from ..core.diagnostics import Place, Problem
from ..core.files import make_private_folder
from ..core.redaction import Redactor
from ..core.results import BrowserInfo, Evidence, Failure, Phase, ProfileInfo, RunResult, ServerInfo
from ..processes.server import Launch, ManagedServer, Recipe
from ..spec.plan import PlannedRun
from ..spec.settings import Settings
from ..steps.scene import Surroundings
from .evidence import EvidenceTaker
from .options import Options
from .outcome import blank_result, settle_status
from .performer import Performer, as_problem, step_result
from .racing import Interruption, deadline, race
from .secrets import Secrets
from .servers import NotStarted, ServerPool, Site


@dataclass(frozen=True)
class Shared:
    """What all runs of one command have in common."""

    options: Options
    redactor: Redactor
    secrets: Secrets
    browsers: BrowserPool
    servers: ServerPool
    interruption: Interruption


class Life:
    def __init__(self, run: PlannedRun, shared: Shared, worker: int, folder: Path) -> None:
        self.run, self.shared, self.worker, self.folder = run, shared, worker, folder
        self.result = blank_result(run)
        self.settings = run.settings
        self.variables = run.new_variables(lambda name: shared.secrets.value(name, run.settings.secrets[name]))
        self.phase: Phase = "setup"
        self.site = Site()
        self.launched: Launched | None = None
        self.performer: Performer | None = None
        """The run's own stage. `active` differs from it only while signing in."""
        self.active: Performer | None = None
        self._held = AsyncExitStack()

    async def live(self) -> RunResult:
        """Never raises: whatever happens is in the result, and everything has been released."""
        interruption = self.shared.interruption
        started = time.monotonic()
        async with self._held:
            try:
                await race(self._get_ready(), interruption.first())
                assert self.launched
                started = time.monotonic()
                alarms = interruption.first(), self.site.died(), self.launched.died()
                await race(self._do_phases(), *alarms, deadline(self.settings.timeouts.scenario))
            except Exception as error:
                await self._fail(as_problem(error, self.active.scene.stage if self.active else None))
            await self._clean_up()
            await self._save_trace()
            self.result.duration_ms = round((time.monotonic() - started) * 1000)
        settle_status(self.result, self.run)
        return self.result

    async def _get_ready(self) -> None:
        variables = self.variables
        variables.built_in["unique"] = secrets.token_hex(4)
        for name in self.run.surroundings:
            variables.value(name)
        self.settings = self.run.settings_with(variables)
        wanted = Wanted(self.settings.browser, self.settings.headless, self.settings.timeouts.browser)
        self.result.browser = BrowserInfo(name=wanted.name, headless=wanted.headless)
        self.result.profile = ProfileInfo(kind=self.settings.isolation)
        # The server and the browser start side by side.
        browser = asyncio.ensure_future(self._get_browser(wanted))
        try:
            self.phase = "server"
            await race(self._get_server(), _failure_of(browser, self))
            self.phase = "browser"
            await browser
        finally:
            browser.cancel()
            await asyncio.wait([browser])
            with suppress(asyncio.CancelledError):
                browser.exception()
        self.settings = self.run.settings_with(variables)
        await self._held.enter_async_context(self.site.turn(alone=bool(self.run.phases["reset"])))
        self.active = self.performer = await self._new_performer(self._held)
        if self.shared.options.trace:
            await self.performer.scene.stage.context.tracing.start(screenshots=True, snapshots=True)

    async def _get_browser(self, wanted: Wanted) -> None:
        lease = self.shared.browsers.lease(wanted, own=self.settings.isolation == "process")
        self.launched = await self._held.enter_async_context(lease)
        self.result.browser = BrowserInfo(
            name=wanted.name, headless=wanted.headless, version=self.launched.browser.version, pid=self.launched.pid
        )

    async def _get_server(self) -> None:
        block, built_in = self.settings.server, self.variables.built_in
        if block is None:
            self.site = self.shared.servers.external(self.settings.base_url)
            if self.settings.base_url:
                url = self.settings.base_url.rstrip("/")
                port = urlsplit(url).port or (443 if url.startswith("https") else 80)
                self.result.server = ServerInfo(managed=False, port=port)
                built_in.update(base_url=url, port=str(port))
                if self.run.reads("scratch"):
                    built_in["scratch"] = self._held.enter_context(tempfile.TemporaryDirectory(prefix="scratch-"))
            return

        def launch(port: int, scratch: Path) -> Launch:
            known = {"port": str(port), "scratch": str(scratch), "base_url": f"http://127.0.0.1:{port}"}
            final = self.run.settings_with(replace(self.variables, built_in={**built_in, **known})).server
            assert final
            return Launch(final.prepare, final.command or [], final.env)

        recipe = Recipe(block.cwd, launch, block.static, block.port, block.ready, self.settings.timeouts.server)
        self.result.server = ServerInfo(managed=True)
        lease = self.shared.servers.lease(block.identity(), recipe, block.shared_by, self.worker)
        self.site = await self._held.enter_async_context(lease)
        assert self.server
        self.result.server = ServerInfo(managed=True, port=self.server.port, pid=self.server.pid)
        built_in.update(base_url=self.server.url, port=str(self.server.port), scratch=str(self.server.scratch))

    @property
    def server(self) -> ManagedServer | None:
        return self.site.server

    async def _new_performer(self, held: AsyncExitStack) -> Performer:
        assert self.launched
        settings, timeouts = self.settings, self.settings.timeouts
        context = await held.enter_async_context(fresh_context(self.launched.browser, _context_options(settings)))
        rules = Rules(
            timeouts.step,
            timeouts.settle,
            timeouts.navigation,
            settings.fail_on,
            settings.ignore,
            self.run.uses("clock"),
        )
        stage = Stage(context, rules, self.shared.redactor)
        await stage.open()
        surroundings = Surroundings(
            base_url=self.variables.built_in["base_url"] if self.result.server else None,
            timezone=settings.timezone,
            redactor=self.shared.redactor,
            result=self.result,
            scenario_file=self.run.path,
            brief=self.run.brief,
            folder=self.folder,
            saved=self.variables.saved,
            until_the_end=self._held,
        )
        return Performer(stage, surroundings, self.variables, self.server)

    async def _do_phases(self) -> None:
        assert self.performer
        if self.run.phases["reset"]:
            self.site.sessions.clear()
            await self._do("reset", self.performer)
        if self.run.phases["session"]:
            await self._sign_in(self.performer)
        await self._do("setup", self.performer)
        await self._do("steps", self.performer)
        await self.performer.wind_down()

    async def _do(self, phase: Phase, performer: Performer) -> None:
        for planned in self.run.phases[phase]:
            self.phase = phase
            await performer.perform(phase, planned)

    async def _sign_in(self, performer: Performer) -> None:
        self.phase = "session"
        performer.current = None
        key = tuple(
            (step.document.path, step.node.line, *(self.variables.value(name, step.call) for name in step.reads))
            for step in self.run.phases["session"]
        )
        async with self.site.signing_in:
            if key not in self.site.sessions:
                # After a failure its page stays open with the run's own, for the evidence.
                own = await self._held.enter_async_context(AsyncExitStack())
                self.active = await self._new_performer(own)
                await self._do("session", self.active)
                await self.active.wind_down()
                self.site.sessions[key] = await SignIn.taken_from(self.active.scene.stage)
                self.active = performer
                await own.aclose()
        await self.site.sessions[key].give_to(performer.scene.stage)

    async def _fail(self, problem: Problem) -> None:
        if self.server and self.active and problem.code != "interrupted" and not self.server.running:
            with suppress(TimeoutError):  # A page that fails because its server has ended is not the test's fault.
                problem = await asyncio.wait_for(self.server.died(), 1)
        self.result.failure = self._failure(problem, self.phase, self.active)
        steps = self.result.steps
        if steps and steps[-1].status == "interrupted" and problem.code != "interrupted":
            steps[-1].status = "failed"
        if problem.code not in ("interrupted", "browser_missing"):
            await self._take_evidence(problem, self.phase, self.active)
        if self.performer and self.phase in ("setup", "steps"):
            done = sum(step.phase == "steps" for step in steps)
            steps += [
                step_result("steps", planned, self.performer.scene.run) for planned in self.run.phases["steps"][done:]
            ]

    async def _take_evidence(self, problem: Problem, phase: Phase, performer: Performer | None) -> None:
        taker = EvidenceTaker(self.folder, phase, len(self.result.steps) if performer and performer.current else None)
        outlines = problem.outlines if isinstance(problem, Missed) else ()
        server = problem.server if isinstance(problem, NotStarted) else self.server
        taking = taker.take(performer.scene.finder if performer else None, server, outlines)
        try:
            self.result.evidence += await race(taking, self.shared.interruption.second())
        except Problem:
            self.result.evidence.append(taker.unavailable("screenshot", "a second signal cut it short"))

    def _failure(self, problem: Problem, phase: Phase, performer: Performer | None) -> Failure:
        planned = performer.current if performer else None
        return Failure(
            **dict(planned.place() if planned else self._place_of_setting(problem, phase)),
            phase=phase,
            code=problem.code,
            message=problem.message,
            expected=problem.expected,
            actual=problem.actual,
            hint=problem.hint,
            mutation_state=performer.scene.stage.mutation if performer and planned else "not_attempted",
            used_from=planned.call.places() if planned and planned.call else [],
        )

    def _place_of_setting(self, problem: Problem, phase: Phase) -> Place:
        return self.run.place_of("secrets" if problem.code == "secret_missing" else phase)

    async def _clean_up(self) -> None:
        performer, cleanup, timeouts = self.performer, self.result.cleanup, self.settings.timeouts
        for planned in self.run.phases["cleanup"] if performer else []:
            assert performer
            if self.shared.interruption.is_urgent:
                cleanup.status = "interrupted"
                self.result.steps.append(step_result("cleanup", planned, performer.scene.run))
                continue
            performer.scene.stage.forget_problem()
            limit = deadline(
                max(timeouts.scenario, timeouts.navigation + timeouts.step + ANSWER_GRACE), "a cleanup step"
            )
            try:
                await race(performer.perform("cleanup", planned), self.shared.interruption.second(), limit)
            except Problem as problem:
                cleanup.status = "interrupted" if problem.code == "interrupted" else "failed"
                cleanup.failures.append(self._failure(problem, "cleanup", performer))
                if not self.result.failure and len(cleanup.failures) == 1 and problem.code != "interrupted":
                    await self._take_evidence(problem, "cleanup", performer)

    async def _save_trace(self) -> None:
        if not (self.shared.options.trace and self.performer):
            return
        evidence = Evidence(kind="trace", status="unavailable", reason="the browser did not give it", phase=self.phase)
        with suppress(Error, OSError, TimeoutError):
            path = make_private_folder(self.folder) / "trace.zip"
            partial = path.with_name(".trace.zip")
            await asyncio.wait_for(self.performer.scene.stage.context.tracing.stop(path=partial), 30)
            partial.chmod(0o600)
            evidence = Evidence(kind="trace", status="captured", path=str(partial.replace(path)), phase=self.phase)
        self.result.evidence.append(evidence)


async def _failure_of(browser: "asyncio.Future[None]", life: Life) -> Problem:
    """Rings when the browser cannot be had, so that no server is waited for in vain."""
    try:
        await asyncio.shield(browser)
    except Exception as error:
        life.phase = "browser"
        return as_problem(error, None)
    return await asyncio.Future[Problem]()


def _context_options(settings: Settings) -> dict[str, Any]:
    return {
        "viewport": {"width": settings.viewport.width, "height": settings.viewport.height},
        "has_touch": settings.viewport.touch,
        "color_scheme": settings.theme,
        "locale": settings.locale,
        "timezone_id": settings.timezone,
        "permissions": [*settings.permissions, *(["geolocation"] if settings.geolocation else [])] or None,
        "geolocation": settings.geolocation and settings.geolocation.model_dump(),
        "ignore_https_errors": settings.ignore_https_errors,
    }
