"""One run of a scenario in which its writes are noted, and one of them may be refused."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from playwright.async_api import Error, Request, Route

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.proofs import LeftOut
from ..core.results import Failure, StepResult
from ..engine.racing import race
from ..engine.run import Run
from ..engine.step_events import StepListener
from ..engine.step_runner import StepRunner
from ..spec.layers import Layer
from ..spec.plan import PlannedRun
from ..spec.step_lists import PlannedStep
from ..steps.actions import Action
from .views import View, lines_of, view_loaded_again, view_of
from .writes import Write, is_same_write, is_write, left_out

_ERROR_PAGE = '<!doctype html><title>Error</title><link rel="icon" href="data:,"><h1>Internal Server Error</h1>'
_ERROR_DATA = '{"error": "Internal Server Error"}'


class Trial(StepListener):
    """With nothing broken. Give `drive` to the engine."""

    picture_name = "as it should be"

    def __init__(self, planned: PlannedRun) -> None:
        self.planned = replace(planned, needs_same_data=True)
        self.writes: list[Write] = []
        self.left_out: list[LeftOut] = []
        self.failure: Failure | None = None
        self.statuses: dict[Write, int] = {}
        """How the server answered."""
        self.views: dict[int, View] = {}
        """By how many steps had been done. They are taken after a write, before the next action and at the end."""
        self.loaded_again: View | None = None
        self.lines_before: dict[int, list[str]] = {}
        """The page before each action, by the action's place among the steps."""
        self._run: Run
        self._steps_begun = 0
        self._actions: list[int] = []
        """The places of those that have been done."""
        self._writes_viewed = 0
        self._is_watching = self._has_done_all_steps = False

    async def drive(self, run: Run) -> None:
        self._run = run
        self.failure = await run.open() or await run.supervise(self._start_watching())
        if self.failure:
            return
        self.failure = await run.perform(*self.planned.phases["steps"])
        self._has_done_all_steps, scene = self.failure is None, run.scene
        self.failure = self.failure or await run.supervise(self._take_view()) or await run.finish()
        self._is_watching = False
        self._note_statuses()
        if self.writes and not self.has_failed:
            with suppress(Problem):
                looking = view_loaded_again(run, scene, f"{self.picture_name}, after a reload")
                self.loaded_again = await race(looking, run.shared.interruption.first())

    @property
    def has_failed(self) -> bool:
        return self.failure is not None

    async def before_step(self, step: PlannedStep, result: StepResult) -> None:
        if not (self._is_watching and result.phase == "steps"):
            return
        if issubclass(step.kind, Action):
            started = time.monotonic()
            if self._wants_view():
                await self._take_view()
            self.lines_before[self._steps_begun] = await lines_of(self._run, self._run.scene) or []
            self._run.deadline.extend(time.monotonic() - started)
            self._run.scene.clock.mutation = "not_attempted"
        self._steps_begun += 1

    async def after_step(self, step: PlannedStep, result: StepResult) -> None:
        if self._is_watching and issubclass(step.kind, Action) and result.status != "skipped":
            self._actions.append(self._steps_begun - 1)

    def _wants_view(self) -> bool:
        return len(self.writes) > self._writes_viewed

    def _refuses(self, write: Write) -> bool:
        return False

    async def _start_watching(self) -> None:
        """What set-up has set off ends first. A route that a `mock` step adds later is asked before these."""
        for runner in self._run.runners:
            await runner.scene.let_action_finish()
            await runner.scene.session.context.route("**/*", partial(self._decide, runner))
        self._run.events.listeners.append(self)
        self._is_watching = True

    async def _take_view(self) -> None:
        if self.writes and (view := await view_of(self._run, self._run.scene, self.picture_name)):
            self.views[self._steps_begun] = view
        self._writes_viewed = len(self.writes)

    async def _decide(self, runner: StepRunner, route: Route, request: Request) -> None:
        write = self._noted(request, runner) if self._is_watching and is_write(request) else None
        with suppress(Error):  # The page may have left.
            if not (write and self._refuses(write)):
                await route.fallback()
            elif request.is_navigation_request():
                await route.fulfill(status=500, content_type="text/html", body=_ERROR_PAGE)
            else:
                await route.fulfill(status=500, content_type="application/json", body=_ERROR_DATA)

    def _noted(self, request: Request, runner: StepRunner) -> Write | None:
        if runner.banners and runner.banners.has_just_clicked:
            return None
        scene, resources = runner.scene, self._run.resources
        own_url = scene.run.base_url or (scene.page.url if scene.session.tabs.open else request.url)
        write = Write.of(request, own_url, resources.variables.built_in["unique"], self._cause(), scene.person)
        if why := left_out(write, own_url, resources.settings.prove):
            self.left_out += [] if why in self.left_out else [why]
            return None
        self.writes.append(write)
        return write

    def _cause(self) -> int:
        """The last action that was sent. A step that is still looking for its button has caused nothing."""
        current = max(self._steps_begun - 1, 0)
        is_action = issubclass(self.planned.phases["steps"][current].kind, Action)
        has_acted = is_action and self._run.scene.clock.mutation != "not_attempted"
        return current if has_acted or not self._actions else self._actions[-1]

    def _note_statuses(self) -> None:
        answers = {sent.request: sent.status for scene in self._run.scenes for sent in scene.session.traffic.sent}
        self.statuses = {write: status for write in self.writes if (status := answers.get(write.request))}


class BrokenTrial(Trial):
    """With one of an earlier trial's writes refused."""

    picture_name = "with the write refused"

    def __init__(self, sound: Trial, write: Write) -> None:
        # The app's own alarms say nothing of what the scenario checks.
        quiet: dict[str, Any] = {"fail_on": []}
        planned = sound.planned
        super().__init__(
            replace(planned, settings=planned.settings.model_copy(update=quiet), layers=[*planned.layers, Layer(quiet)])
        )
        self.sound, self.wanted = sound, write
        self.refused: Write | None = None

    @property
    def has_failed(self) -> bool:
        """Not by ending on the error page, which fails a run after its last step whatever that checks."""
        return self.failure is not None and (self.failure.code == Code.NEVER_SEE or not self._has_done_all_steps)

    def _wants_view(self) -> bool:
        return self.refused is not None and self._steps_begun in self.sound.views

    def _refuses(self, write: Write) -> bool:
        if self.refused:
            return write.repeats(self.refused)
        if is_same_write(self.writes, self.sound.writes, self.wanted):
            self.refused = write
        return self.refused is not None
