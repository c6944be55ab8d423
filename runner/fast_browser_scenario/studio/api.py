"""Every call that the front end can make. Each public method is one, with its arguments checked against its types."""

import asyncio
import base64
from dataclasses import replace
from pathlib import Path
from typing import Literal

from ..authoring.draft import site_of
from ..authoring.projects import detect, running_site
from ..authoring.starter import start_project
from ..core.files import shown_path
from ..engine.options import Options
from ..review.decisions import NewerBaseline, Subject
from ..spec.plan import Plan, PlannedRun
from ..spec.step_lists import PlannedStep
from . import checking, suite
from .batch import Batch
from .kept_runs import KeptRuns
from .live import pointing, suggestions
from .live.live_page import LivePage
from .live.live_run import LiveRun
from .live.new_steps import NewSteps
from .live.position import line_of
from .live.views import kept_view
from .project import Project
from .protocol import (
    Approved,
    Checked,
    File,
    Found,
    Pointed,
    Refused,
    Review,
    RunView,
    Saved,
    Suite,
    Vocabulary,
    WrittenSteps,
)
from .review import Captures
from .runner import Runner

Reach = Literal["all", "to_line", "next", "rest", "only_line"]


class Api:
    def __init__(self, project: Project, keep: int, options: Options, confines_review: bool) -> None:
        self.project, self.kept = project, KeptRuns(project.output, keep)
        self.runner = Runner(project, self.kept, replace(options, pictures=True))
        self._captures = Captures(self.kept, project.folder if confines_review else None)

    async def suite(self) -> Suite:
        return await suite.suite(self.project, self.kept)

    async def set_up(self, address: str) -> None:
        """As `init`. Without an address, for the project that it finds."""
        found = running_site(address) if site_of(address) else None if address else detect(self.project.folder)
        if found is None:
            raise Refused("Give the address of your site, such as https://example.com")
        start_project(self.project.folder, found)

    async def create(self, name: str, address: str = "/") -> File:
        return suite.create(self.project, name, address)

    async def run_files(self, files: list[str]) -> None:
        plan = await suite.plan_suite(self.project, [self.project.path_of(name) for name in files])
        _refuse_mistakes(self.project, plan)
        await self.runner.start(Batch(plan.runs, self.kept, self.runner.changed))

    async def stop(self) -> None:
        self.runner.stop()

    async def read(self, name: str) -> File:
        """The editor asks now and then, to hear of changes made elsewhere."""
        if not self.project.has_learned_secrets:
            await suite.plan_suite(self.project)
        return self.project.read(name)

    async def save(self, name: str, text: str, version: str) -> Saved:
        await self.read(name)
        saved = self.project.save(name, text, version)
        await self._follow(saved.file)
        return saved

    async def check(self, name: str, text: str) -> Checked:
        return await checking.check(self.project, self.project.path_of(name), text)

    async def vocabulary(self) -> Vocabulary:
        return await asyncio.to_thread(checking.vocabulary)

    async def last_run(self, name: str) -> RunView | None:
        plan = await suite.plan_suite(self.project, [self.project.path_of(name)])
        worst = suite.worst_of(plan.runs, await asyncio.to_thread(self.kept.latest))
        return kept_view(worst[2], worst[1], self.kept) if worst else None

    async def run(self, name: str, variant: str, reach: Reach, line: int) -> None:
        """Goes on in the open run if it can, and otherwise starts a new one."""
        file = await self.read(name)
        plan = await checking.plan_of(self.project, self.project.path_of(name), file.text)
        _refuse_mistakes(self.project, plan)
        planned = _variant(plan.runs, variant) or plan.runs[0]
        steps, live = planned.phases["steps"], self.runner.live
        line = max((line_of(step) for step in steps if line_of(step) <= line), default=0)
        if live and live.is_paused and live.view.variant == planned.id and reach != "all":
            live.follow(file.text, planned)
            chosen = _chosen(reach, line, steps, live.position.remaining(steps))
            if chosen is not None and (reach != "to_line" or live.is_prepared_for(planned, chosen)):
                return live.go(planned, file.text, chosen)
        elif reach in ("rest", "only_line"):
            raise Refused("The run is no longer open. Use Run, or Run to here.")
        until = None if reach == "all" else line_of(steps[0]) if reach == "next" else line
        await self.runner.start(LiveRun(planned, file.text, until, self.kept, self.runner.changed))
        return None

    async def pause(self) -> None:
        if self.runner.live:
            self.runner.live.pause()

    async def find(self, text: str, line: int) -> Found | None:
        """What the step at this line of the editor's text finds on the paused page."""
        live = self.runner.live
        if not (live and live.is_paused):
            return None
        plan = await checking.plan_of(self.project, Path(live.view.file).absolute(), text)
        planned = _variant(plan.runs, live.view.variant)
        step = next((each for each in planned.phases["steps"] if line_of(each) == line), None) if planned else None
        is_findable = step and not step.call and live.is_paused
        return await suggestions.find(step, self._page.run) if step and is_findable else None

    async def point(self, x: float, y: float, offers: bool) -> Pointed | None:
        """What is at this point of the page. Naming it takes longer, so `offers` is for a click."""
        return await pointing.point(self._page.run, self._page.shown, x, y, offers)

    async def write_fill(self, x: float, y: float, value: str) -> WrittenSteps:
        """The step that fills the field at this point. A password goes into a file of its own."""
        return await pointing.write_fill(self._page.run, self._page.shown, x, y, value, await self._new_steps())

    async def record(self) -> None:
        await self._page.recording.start(await self._new_steps())

    async def stop_recording(self) -> WrittenSteps:
        return await self._page.recording.stop()

    async def mark_done(self, line: int) -> None:
        """The person has done the steps up to this line by hand, while they were recorded."""
        if live := self.runner.live:
            live.position.move_after(line)
            live.forget_failure()
            await self._follow(self.project.read(live.view.file))

    async def go_to(self, address: str) -> None:
        await self._page.go_to(address)

    async def show_tab(self, index: int) -> None:
        self._page.show_tab(index)

    async def answer_dialog(self, accept: bool, answer: str) -> None:
        await self._page.answer_dialog(accept, answer)

    async def choose_option(self, index: int | None) -> None:
        await self._page.choose_option(index)

    async def choose_files(self, files: list[tuple[str, str, str]]) -> None:
        """Each is a name, a media type and the content in base64. The person's own browser has read them."""
        await self._page.choose_files([(name, kind, base64.b64decode(data)) for name, kind, data in files])

    async def review(self, run: str | None) -> Review:
        return await asyncio.to_thread(self._captures.review, run)

    async def approve(self, run: str, index: int, subject: Subject, replacing: str | None) -> Approved:
        try:
            self._captures.decision(run, index, subject).approve(replacing)
        except NewerBaseline as newer:
            return Approved(newer_baseline=newer.fingerprint)
        return Approved(newer_baseline=None)

    async def undo(self, run: str, index: int, subject: Subject) -> None:
        self._captures.decision(run, index, subject).undo()

    @property
    def _page(self) -> LivePage:
        live = self.runner.live
        if not (live and live.is_paused and live.page):
            raise Refused("The page can be used only while the run is paused.")
        return live.page

    async def _new_steps(self) -> NewSteps:
        path = self._page.run.planned.path
        plan = await checking.plan_of(self.project, path, self.project.read(shown_path(path)).text)
        return NewSteps(self.project, next(iter(plan.runs), self._page.run.planned))

    async def _follow(self, file: File) -> None:
        live = self.runner.live
        if live and live.view.file == file.name:
            plan = await checking.plan_of(self.project, self.project.path_of(file.name), file.text)
            if self.project.read(file.name).version == file.version:  # Or a later save has overtaken this one.
                live.follow(file.text, _variant(plan.runs, live.view.variant) if plan.is_valid else None)


def _variant(runs: list[PlannedRun], variant: str) -> PlannedRun | None:
    return next((run for run in runs if run.id == variant), None)


def _chosen(
    reach: Reach, line: int, steps: list[PlannedStep], remaining: list[PlannedStep]
) -> list[PlannedStep] | None:
    """None when the line has been passed, so that the run must start again."""
    if reach == "rest":
        return remaining
    if reach == "next":
        return [step for step in remaining if line_of(step) == line_of(remaining[0])]
    if reach == "only_line":
        return [step for step in remaining if line_of(step) == line] or [
            step for step in steps if line_of(step) == line
        ]
    return [step for step in remaining if line_of(step) <= line] or None


def _refuse_mistakes(project: Project, plan: Plan) -> None:
    errors = [each for each in checking.shown(project, plan.diagnostics) if each.severity == "error"]
    if errors:
        place = f"Line {errors[0].line} of {errors[0].file}" if errors[0].line else errors[0].file or "It"
        raise Refused(f"Nothing was started. {place} needs mending first: {errors[0].message}.")
    if not plan.runs:
        raise Refused("There is nothing to run.")
