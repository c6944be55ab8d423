"""What one run needs before its first step: secrets, a server, a browser. All is released in reverse order."""

import asyncio
import secrets
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import Error

from ..browser.backends.interface import RequestGuard
from ..browser.launch.options import LaunchOptions
from ..browser.launch.pool import BrowserPool
from ..browser.launch.profiles import Profile
from ..browser.launch.running import CLOSE_SECONDS, RunningBrowser
from ..browser.session.browser_session import BrowserSession, SessionOptions
from ..browser.session.contexts import fresh_context
from ..core.addresses import origin_of
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.origins import OriginRules
from ..core.redaction import Redactor
from ..core.results import BrowserInfo, Driver, Phase, ProfileInfo, RunResult, ServerInfo
from ..core.text import duration
from ..mail.catcher import Inbox, MailCatcher
from ..processes.server import Launch, Recipe
from ..spec.blocks import Server
from ..spec.plan import PlannedRun
from .browser_needs import granted_permissions, launch_options, needed_capabilities
from .isolation import WorkerTab
from .mail import awaited_addresses
from .options import Options
from .plain_runs import is_plain
from .racing import Interruption, race
from .secrets import Secrets
from .servers import Need, ServerPool, Site
from .step_runner import as_problem


@dataclass(frozen=True)
class SharedResources:
    """What all runs of one command have in common."""

    options: Options
    redactor: Redactor
    secrets: Secrets
    browsers: BrowserPool
    servers: ServerPool
    interruption: Interruption


def planned_server(run: PlannedRun) -> str | None:
    return run.settings.server.identity() if run.settings.server else None


class RunResources:
    def __init__(
        self, run: PlannedRun, shared: SharedResources, worker: int, result: RunResult, exit_stack: AsyncExitStack
    ) -> None:
        self._run, self._shared, self._worker, self._result = run, shared, worker, result
        self._exit_stack = exit_stack
        self.settings = run.settings
        self.variables = run.new_variables(lambda name: shared.secrets.value(name, run.settings.secrets[name]))
        self.phase: Phase = "setup"
        """What was being acquired when that failed."""
        self.features = run.needs
        """What sessions set up before their first page. Add to it, before the run opens, for steps still unknown."""
        self.worker_tab: WorkerTab | None = None
        """Set it, before the run opens, for a run that may have the tab of the run before."""
        self.may_be_direct = False
        """Set it, before the run opens, when nothing but the scenario's own steps will use the browser."""
        self.site = Site()
        self.inbox: Inbox | None = None
        self.browser: RunningBrowser | None = None
        self.origins = OriginRules()
        self._guard: RequestGuard | None = None

    async def acquire(self, on_rejection: Callable[[Problem], None]) -> None:
        """Fills in the result's browser, profile and server as it learns them."""
        unique = self.variables.built_in["unique"] = secrets.token_hex(4)
        for name in self._run.env_and_secrets:
            self.variables.value(name)
        settings = self.settings = self._run.settings_with(self.variables)
        if settings.http_auth:
            self._shared.redactor.add_secret(settings.http_auth.password)
        wanted = launch_options(settings, "browser" in self._run.cell, bool(self._shared.options.connect))
        is_direct = self.may_be_direct and is_plain(replace(self._run, settings=settings))
        wanted = self._wanted = replace(wanted, is_direct=is_direct and self._shared.browsers.can_drive_directly)
        driver: Driver = "direct" if wanted.is_direct else "playwright"
        self._result.browser = BrowserInfo(name=wanted.name, headless=wanted.headless, driver=driver)
        self.phase = "browser"
        self._shared.browsers.require(settings.browser, needed_capabilities(settings))
        is_guarded = self._origin_rules().needs_guard
        if settings.profile:
            self._result.profile = ProfileInfo(kind="named", name=settings.profile)
            await self._get_with_profile(wanted, Profile(settings.profile))
        else:
            kind = "context" if settings.isolation == "auto" else settings.isolation
            self._result.profile = ProfileInfo(kind=kind, name=f"{kind}-{unique}")
            await self._get_server_and_browser(wanted, is_guarded)
        assert self.browser
        self._result.browser.version, self._result.browser.pid = self.browser.browser.version, self.browser.pid
        self._guard = self.browser.backend.guard(self.origins, on_rejection) if is_guarded else None

    async def open_session(self, exit_stack: AsyncExitStack, is_first: bool = True) -> BrowserSession:
        """A context with its first tab. Only the run's first session gets a named profile."""
        assert self.browser
        try:
            async with asyncio.timeout(self._wanted.timeout + self.settings.timeouts.navigation):
                return await self._open_context(self.browser, exit_stack, is_first)
        except TimeoutError:
            self.browser.is_sound = False
            limit = duration(self._wanted.timeout + self.settings.timeouts.navigation)
            raise Problem(Code.BROWSER_EXIT, f"the browser did not open a tab within {limit}") from None

    async def _open_context(
        self, launched: RunningBrowser, exit_stack: AsyncExitStack, is_first: bool
    ) -> BrowserSession:
        if is_first and self.worker_tab and launched.backend.cleans_tabs and not launched.is_remote:
            return await self._open_worker_tab(launched, self.worker_tab)
        if self._guard and is_first:
            await exit_stack.enter_async_context(launched.guarded_by(self._guard))
        context = launched.profile_context if is_first else None
        context = context or await exit_stack.enter_async_context(fresh_context(launched, self._context_options()))
        first_pages = context.pages
        if self._guard:
            await self._guard.watch(context)
        backend = launched.backend.for_context(context, reads_bodies="request_bodies" in self.features)
        session = BrowserSession(context, backend, self._session_options(), self._shared.redactor)
        await session.open()
        for page in first_pages:
            await page.close()
        return session

    async def _open_worker_tab(self, launched: RunningBrowser, worker_tab: WorkerTab) -> BrowserSession:
        result = self._result

        def went_well() -> bool:
            steps_held = all(step.status in ("passed", "skipped") for step in result.steps)
            return steps_held and result.failure is None and launched.is_usable

        options = self._context_options(), self._session_options()
        opening = worker_tab.session(launched, *options, self._shared.redactor, went_well, self._wanted.headless)
        session = await self._exit_stack.enter_async_context(opening)
        if result.profile and worker_tab.runs > 1:
            result.profile.kind = "tab"
        return session

    async def _get_server_and_browser(self, wanted: LaunchOptions, is_guarded: bool) -> None:
        browsers, own = self._shared.browsers, self.settings.isolation == "process"

        async def start_browser() -> Problem:
            """Returns only if the browser cannot start, which ends the wait for the server."""
            try:
                await browsers.warm_up(wanted, own, alone=is_guarded)
            except Exception as error:
                self.phase = "browser"
                return as_problem(error, None)
            return await asyncio.Future[Problem]()

        self.phase = "server"
        await race(self._get_server(), start_browser())
        # Leased only now: a shared browser may have ended while this run waited for its turn.
        self.phase = "browser"
        self.browser = await self._exit_stack.enter_async_context(browsers.lease(wanted, own, alone=is_guarded))

    async def _get_with_profile(self, wanted: LaunchOptions, profile: Profile) -> None:
        """The lock comes first, so that a refusal is prompt. The browser comes last, since it needs the base URL."""
        browsers = self._shared.browsers
        self.phase = "browser"
        await self._exit_stack.enter_async_context(browsers.hold(profile, f"running {self._run.file}"))
        await browsers.program(wanted)
        self.phase = "server"
        await self._get_server()
        self.phase = "browser"
        opening = browsers.open_profile(wanted, profile, **self._context_options())
        self.browser = await self._exit_stack.enter_async_context(opening)
        self._exit_stack.push_async_callback(self._save_cookies, profile, self.browser)

    async def _save_cookies(self, profile: Profile, launched: RunningBrowser) -> None:
        if launched.profile_context and launched.is_usable:
            with suppress(Error, TimeoutError):
                await asyncio.wait_for(
                    profile.save_cookies(self.settings.browser, launched.profile_context), CLOSE_SECONDS
                )

    async def _get_server(self) -> None:
        block, alone = self.settings.server, bool(self._run.phases["reset"]) or self._run.needs_same_data
        fixed_mail = self._shared.servers.mail_on(self.settings.mail_port) if self.settings.mail_port else None
        if block:
            await self._get_managed(block, alone, fixed_mail)
        else:
            await self._get_external(self.settings.base_url, alone)
        if fixed_mail or self._run.reads("mail_port"):
            catcher = fixed_mail or self.site.mail
            self.variables.built_in["mail_port"] = str(catcher.listen())
            turn = catcher.turn(awaited_addresses(self._run, self.variables))
            self.inbox = await self._exit_stack.enter_async_context(turn)
        settings = self.settings = self._run.settings_with(self.variables)
        self.origins = self._origin_rules(self.variables.built_in["base_url"] if self._result.server else None)
        for value in settings.headers.values():
            for part in (value, *value.split()[1:]):  # A log may hold the token without its "Bearer".
                self._shared.redactor.add_typed(part)

    async def _get_external(self, base_url: str | None, alone: bool) -> None:
        if base_url:
            url = base_url.rstrip("/")
            port = urlsplit(url).port or (443 if url.startswith("https") else 80)
            self._result.server = ServerInfo(managed=False, port=port)
            self.variables.built_in.update(base_url=url, port=str(port))
        if self._run.reads("scratch"):
            scratch = tempfile.TemporaryDirectory(prefix="scratch-", ignore_cleanup_errors=True)
            self.variables.built_in["scratch"] = self._exit_stack.enter_context(scratch)
        self.site = await self._exit_stack.enter_async_context(self._shared.servers.visit(base_url, alone))

    async def _get_managed(self, block: Server, alone: bool, fixed_mail: MailCatcher | None) -> None:
        built_in, own_mail = self.variables.built_in, MailCatcher()

        def launch(port: int, scratch: object) -> Launch:
            known = {"port": str(port), "scratch": str(scratch), "base_url": f"http://127.0.0.1:{port}"}
            if self._run.reads("mail_port"):
                known["mail_port"] = str((fixed_mail or own_mail).listen())
            final = self._run.settings_with(replace(self.variables, built_in={**built_in, **known})).server
            assert final
            return Launch(final.prepare, final.command or [], final.env, final.cwd, final.static, final.stop)

        recipe = Recipe(launch, block.port, block.ready, self.settings.timeouts.server)
        # No other run has the same ${unique}, so none could share this server.
        per = "scenario" if built_in["unique"] in block.identity() else block.shared_by
        need = Need(planned_server(self._run), (block.identity(), fixed_mail), recipe, per, own_mail)
        if self._run.needs_same_data and not (self._run.phases["reset"] or block.static):
            need = replace(need, per="scenario", is_only_copy=per == "run")
        self._result.server = ServerInfo(managed=True)
        self.site = await self._exit_stack.enter_async_context(self._shared.servers.lease(need, self._worker, alone))
        server = self.site.server
        assert server
        self._result.server = ServerInfo(managed=True, port=server.port, pid=server.pid)
        built_in.update(base_url=server.url, port=str(server.port), scratch=str(server.scratch))

    def _origin_rules(self, base_url: str | None = None) -> OriginRules:
        return OriginRules(base_url, tuple(self.settings.allowed_origins), self.settings.headers)

    def _session_options(self) -> SessionOptions:
        settings, timeouts = self.settings, self.settings.timeouts
        return SessionOptions(
            timeouts.step,
            timeouts.settle,
            timeouts.navigation,
            settings.fail_on,
            settings.ignore,
            self.features,
            self.origins,
            self._context_options(),
        )

    def _context_options(self) -> dict[str, Any]:
        settings, base_url = self.settings, self.origins.base_url
        has_credentials = settings.http_auth and base_url
        return {
            "viewport": {"width": settings.viewport.width, "height": settings.viewport.height},
            "has_touch": settings.viewport.touch,
            "color_scheme": settings.theme,
            "locale": settings.locale,
            "timezone_id": settings.timezone,
            "permissions": self._wanted.context_permissions(granted_permissions(settings)) or None,
            "geolocation": settings.geolocation and settings.geolocation.model_dump(),
            "ignore_https_errors": settings.ignore_https_errors,
            "http_credentials": {**dict(settings.http_auth or {}), "origin": origin_of(base_url or "")}
            if has_credentials
            else None,
        }
