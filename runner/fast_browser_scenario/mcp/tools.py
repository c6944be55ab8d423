"""The tools. An agent reads their docstrings, so those are written for it."""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

import click
from mcp.server.mcpserver import Image
from playwright.async_api import Error
from pydantic import Field

from ..authoring.editor import schema_line
from ..authoring.reference_text import reference_text
from ..authoring.yaml_writer import comment, literal, step_yaml
from ..browser.capture.screenshots import masked_screenshot
from ..browser.reading.finder import Finder
from ..browser.reading.questions import PageChanged
from ..core.diagnostics import InvalidInput, Problem
from ..core.files import shown_path
from ..core.verdict import new_report
from ..engine.engine import Engine
from ..engine.options import Options
from ..engine.racing import Interruption
from ..processes.census import take_census
from ..report import digest
from ..report.run_folders import new_run_folder, release
from ..report.text import as_text
from ..spec.advice import unchecked_endings
from ..spec.discovery import scenario_files
from ..spec.plan import Plan
from ..studio.checking import plan_of
from ..studio.kept_runs import KeptRuns
from ..studio.project import Project
from ..studio.protocol import Refused
from ..studio.suite import plan_suite
from . import limits, replies
from .open_scenario import OpenScenario, Progress
from .outline import Outline
from .scenario_text import ScenarioText, as_data, read_nodes, separate_steps

Seen = TypeVar("Seen")
Count = Annotated[int, Field(ge=0)]

LOOK_SECONDS = 30
_TRIES_ON_A_CHANGING_PAGE = 3


class Failed(Exception):
    """A step or a run did not hold. The message is the whole reply."""


class Tools:
    """One call at a time. Each may raise Failed, Refused, InvalidInput and OSError."""

    def __init__(self, project: Project, kept: KeptRuns, options: Options) -> None:
        self._project, self._kept, self._options = project, kept, options
        self._scenario: OpenScenario | None = None
        self._seen: Outline | None = None
        self._left_running: list[str] = []
        self._interruption = Interruption()
        """Of the engine that is running, or else of the next one."""

    def stop(self, at_once: bool = False) -> None:
        """End the call under way, as Ctrl-C would. `at_once` ends its cleanup steps too."""
        if not self._interruption.signal:
            self._interruption.add(signal.SIGINT)
        if at_once:
            self._interruption.hurry()

    async def after_stop(self) -> str:
        """Once that call has ended: close what it left open. Gives what went wrong, if anything did."""
        trouble = await self._close()
        self._interruption = Interruption()
        return trouble

    async def open(
        self, file: str | None = None, address: str | None = None, settings: str = "", stop_after: Count | None = None
    ) -> str:
        """Start the project's server and a browser, and describe the page. Steps that were not saved are lost.

        To write a new scenario, give `address`, such as "/" for the project's own site. `settings` is optional YAML,
        such as "viewport: phone" or "session: {use: _flows/sign-in.yaml}". Paths start from the scenario's folder.

        To mend or extend one, give only `file`. Its steps are done up to the first that fails, or the first
        `stop_after` of them. The rest wait for go_on.
        """
        if not (file or address) or (not address and settings):
            raise Refused('Give an address such as "/" to start a new scenario, or only a file to open one.')
        await self._learn_secrets()
        path = self._scenario_path(file) if file else self._project.scenarios / "new-scenario.yaml"
        if address:
            written = as_data(read_nodes(Path("settings"), settings)) if settings.strip() else {}
            limits.check_settings(written)
            limits.check_variables([address])
            if file and path.exists():
                raise Refused(f"{file} exists. Open it without an address, or choose another name.")
            text, version = ScenarioText.new(written).inserted(0, [step_yaml({"open": address})]), None
        else:
            on_disk = self._project.read(str(file))
            _require_valid(await plan_of(self._project, path, on_disk.text))
            text, version = ScenarioText.parse(path, on_disk.text), on_disk.version
            if path.suffix.lower() == ".json":
                path, version = path.with_suffix(".yaml"), None
        scenario = OpenScenario(self._project, self._engine, path, text, version)
        planned, _, _ = await scenario.plan(text)
        closed = await self._close()
        self._scenario = scenario
        names = [*(f"secrets.{name}" for name in planned.settings.secrets), *planned.variables.written]
        variables = f"Variables: {', '.join(f'${{{name}}}' for name in names)}" if names else ""
        variant = f"Of the file's runs, this is {planned.id}." if planned.cell else ""
        return await self._told(await scenario.go_on(stop_after, restart=True), closed, variant, variables)

    async def describe(self, find: str | None = None, start: Count = 0) -> str:
        """The open page: its areas, its words, and each control as a step that you can copy into try_steps.

        `find` keeps only the lines with these words, with the rows and areas that they are in. A long page comes in
        parts; `start` is the line to begin at.
        """
        return await self._outline(lambda outline: outline.whole(start, find))

    async def screenshot(self) -> Image:
        """A picture of the open page, with secrets covered. For layout; describe is better for finding targets."""
        return Image(data=await self._look(lambda finder: masked_screenshot(finder, "jpeg")), format="jpeg")

    async def try_steps(self, steps: str, restart: bool = False) -> str:
        """Do one or more steps on the open page, up to the first that fails, and tell what changed on the page.

        `steps` is YAML as in a scenario, such as "- fill: {Email: ada@example.com}\\n- click: Save\\n- see: Saved".
        The steps that hold are kept for save, and one that fails is not. With `restart`, a new browser first does the
        kept steps again.
        """
        root = read_nodes(Path("steps"), steps) if steps.strip() else None
        if not (root and as_data(root)):
            raise Refused("Give at least one step, such as: - click: Save")
        limits.check_variables([as_data(root)])
        return await self._told(await self._open.try_steps(separate_steps(steps, root), restart))

    async def go_on(self, count: Count | None = None, restart: bool = False) -> str:
        """Do the opened file's steps that still wait, or `count` of them. With `restart`, begin again from step 1."""
        return await self._told(await self._open.go_on(count, restart))

    async def list_steps(self) -> str:
        """The steps that save would write, with their numbers."""
        return replies.of_steps(self._open, self._project.redactor)

    async def drop_steps(self, numbers: list[int]) -> str:
        """Remove steps by number: a detour, or a broken step that you have replaced. What they did is not undone."""
        self._open.drop(numbers)
        return await self.list_steps()

    async def save(self, file: str | None = None, name: str | None = None) -> str:
        """Check the scenario and write it to `file`, such as "scenarios/add-a-task.yaml", or back to the opened file.

        `name` says what a new scenario shows, such as "A task can be added". No other file is ever replaced.
        """
        scenario = self._open
        if not (file or scenario.version or scenario.path.name != "new-scenario.yaml"):
            raise Refused(f"Give a file, such as {shown_path(self._project.scenarios / 'add-a-task.yaml')}.")
        path, text = self._scenario_path(file) if file else scenario.path, scenario.text
        if path.suffix.lower() == ".json":
            raise Refused("A scenario is saved as YAML, so its name must end in .yaml.")
        limits.check_variables([name or ""])
        if name:
            text = text.named(literal(name))
        if scenario.version is None and "$schema=" not in text.head:
            text = replace(text, head=comment(schema_line(path)) + text.head)
        plan = _require_valid(await plan_of(self._project, path, str(text)))
        saved = self._project.save(str(path), str(text), scenario.version if path == scenario.path else None)
        if saved.is_conflict:
            raise Refused(f"{saved.file.name} exists with other content, and was left alone. Choose another name.")
        scenario.path, scenario.text, scenario.version = path, text, saved.file.version
        redactor = self._project.redactor
        return replies.paragraphs(
            f"Saved {saved.file.name}:\n{redactor.text(str(text))}",
            replies.of_diagnostics(map(redactor.scrub, plan.diagnostics)),
            "It spells out a password, shown here as •••. A real one belongs under secrets in fast-browser.yaml."
            if redactor.secret_spans("".join(text.steps))
            else "",
            "Only a clean run from the start shows that it passes: use run.",
        )

    async def check(self, paths: list[str] | None = None) -> str:
        """Look for mistakes in scenario files or folders, by default all. Starts nothing."""
        plan = _require_valid(await self._plan(paths or []))
        report = new_report("passed", [*plan.diagnostics, *unchecked_endings(plan.runs)])
        report.checked_files = len(plan.files)
        return as_text(self._project.redactor.scrub(report))

    async def run(self, paths: list[str] | None = None) -> str:
        """Run saved scenario files or folders from the start, as the command line does. By default, all of them.

        The open browser is closed first, since the two may share a port or data. Its steps stay, for save or restart.
        """
        plan = _require_valid(await self._plan(paths or []))
        closed = await self._close()
        report = new_report("error", [self._project.redactor.scrub(each) for each in plan.diagnostics])
        folder = new_run_folder(self._kept.output)
        try:
            async with self._engine(takes_census=False) as engine:
                report.scenarios = await engine.run(plan.runs, folder)
            report.cleanup = await asyncio.to_thread(take_census)
            self._kept.write(report, folder, self._interruption.signal)
        finally:
            release(folder)
        told = replies.paragraphs(closed, as_text(report))
        if report.exit_code:
            raise Failed(told)
        return told

    async def close(self) -> str:
        """Do the cleanup steps, and stop the browser and the server. The steps stay, for save or restart."""
        return await self._close() or "Nothing is running."

    async def reference(self, topic: str | None = None) -> str:
        """Every step with an example. For more on one, give its verb as `topic`, or "targets" or "settings"."""
        return click.unstyle(reference_text(topic or None, "reference"))

    @property
    def _open(self) -> OpenScenario:
        if self._scenario is None:
            raise Refused("No scenario is open. Use open first.")
        return self._scenario

    def _scenario_path(self, file: str) -> Path:
        with suppress(Refused):
            if self._project.kind_of(path := self._project.path_of(file)) != "settings":
                return path
        folder = shown_path(self._project.scenarios / "NAME.yaml")
        raise Refused(f"That is not a scenario file inside the project. Name one like {folder}.")

    async def _plan(self, names: list[str]) -> Plan:
        paths = [Path(name) for name in names] or [self._project.scenarios]
        if not all("\0" not in str(path) and self._project.may_read(path) for path in paths):
            raise Refused("Only files and folders inside the project can be checked or run.")
        await self._learn_secrets()
        files, problems = scenario_files(paths, self._project.output)
        if problems:
            raise InvalidInput(*problems)
        plan = await plan_suite(self._project, files)
        if not plan.files:
            raise Refused("None of those files may be opened from here.")
        return plan

    async def _learn_secrets(self) -> None:
        """Every scenario's, so that they are masked and their files are not read."""
        if not self._project.has_learned_secrets:
            await plan_suite(self._project)

    @asynccontextmanager
    async def _engine(self, takes_census: bool = True) -> AsyncIterator[Engine]:
        """A new one each time, and so a new server: the agent may have changed the app meanwhile."""
        async with Engine(self._options, self._project.redactor, self._interruption) as engine:
            yield engine
        if takes_census:
            self._left_running += digest.leftovers(await asyncio.to_thread(take_census))

    async def _close(self) -> str:
        """Gives what went wrong, if anything did."""
        failures = await self._scenario.close() if self._scenario else []
        left, self._left_running, self._seen = self._left_running, [], None
        return replies.paragraphs(replies.of_diagnostics(failures), f"Left running: {'; '.join(left)}" if left else "")

    async def _told(self, progress: Progress, *remarks: str) -> str:
        told = [replies.of_progress(progress), *remarks, replies.of_position(self._open, self._project.redactor)]
        if self._open.has_page:
            before = self._seen
            try:
                told.append(await self._outline(lambda outline: outline.changes_since(before)))
            except Refused as refused:
                told.append(str(refused))
        else:
            told.append(await self._close())
        if progress.failure:
            raise Failed(replies.paragraphs(*told))
        return replies.paragraphs(*told)

    async def _outline(self, render: Callable[[Outline], Awaitable[str]]) -> str:
        async def read(finder: Finder) -> str:
            await finder.settle()
            text = await render(outline := await Outline.read(finder))
            self._seen = outline
            return text

        return await self._look(read)

    async def _look(self, read: Callable[[Finder], Awaitable[Seen]]) -> Seen:
        scenario = self._open
        if not (scenario.run and scenario.has_page):
            raise Refused("The browser is closed. Use open, or go_on with restart: true.")
        scene, why = scenario.run.scene, "it kept loading again"
        for _ in range(_TRIES_ON_A_CHANGING_PAGE):
            scene.clock.start_step(LOOK_SECONDS)
            try:
                async with asyncio.timeout(LOOK_SECONDS):
                    return await read(scene.finder)
            except (PageChanged, Error):
                continue
            except TimeoutError:
                why = "it does not answer"
            except Problem as problem:
                why = self._project.redactor.text(": ".join(filter(None, [problem.message, problem.actual])))
                scene.clock.forget_problem()
            break
        raise Refused(f"The page could not be read: {why}")


def _require_valid(plan: Plan) -> Plan:
    if not plan.is_valid:
        raise InvalidInput(*plan.diagnostics)
    return plan
