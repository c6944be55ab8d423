"""`--watch`: one warm engine, and a new round for the scenarios that each saved file affects."""

import asyncio
import gc
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import watchfiles

from ..core.diagnostics import Problem
from ..core.events import Listener
from ..core.files import shown_path
from ..core.results import Report
from ..core.text import listing
from ..core.verdict import EXIT_CODES
from ..engine.engine import Engine
from ..engine.racing import Interruption, race
from ..processes.census import take_census
from ..report import digest
from ..report.terminal import Terminal
from ..spec.discovery import ENDINGS, scenario_files
from ..spec.plan import Plan, PlannedRun
from .invocation import Invocation
from .output import invalid_report, show
from .running import reported, with_signals

_READ_BY_PLANS = (*ENDINGS, ".csv", ".tsv")


def watch(paths: list[Path], planned: Callable[[], Plan], invocation: Invocation) -> int:
    return with_signals(lambda interruption: Watch(paths, planned, invocation, interruption).until_stopped())


class Saves:
    """Files that were saved in the watched folders. None is missed while scenarios run."""

    def __init__(self, ours: list[Path]) -> None:
        self._filter = watchfiles.DefaultFilter(ignore_paths=[f"{path.resolve()}/" for path in ours])
        self._ours = {path.resolve() for path in ours}
        self._watched: set[tuple[Path, bool]] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._stop = asyncio.Event()
        self._saved: asyncio.Queue[Path] = asyncio.Queue()

    def add(self, folders: Iterable[Path], recursive: bool) -> None:
        new = {(folder.resolve(), recursive) for folder in folders if folder.is_dir()} - self._watched
        if new:
            self._watched |= new
            self._tasks.append(asyncio.create_task(self._listen([folder for folder, _ in new], recursive)))

    def so_far(self) -> set[Path]:
        return {self._saved.get_nowait() for _ in range(self._saved.qsize())}

    async def next(self) -> set[Path]:
        first = asyncio.ensure_future(self._saved.get())
        try:
            # A watcher ends only on an error, such as the system's limit on watched folders.
            done, _ = await asyncio.wait([first, *self._tasks], return_when=asyncio.FIRST_COMPLETED)
        finally:
            first.cancel()
        for task in done:
            task.result()
        await asyncio.sleep(0.1)  # Another watcher may be about to tell of the same save.
        return {first.result(), *self.so_far()}

    async def close(self) -> None:
        self._stop.set()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _listen(self, folders: list[Path], recursive: bool) -> None:
        async for changes in watchfiles.awatch(
            *folders,
            watch_filter=self._filter,
            recursive=recursive,
            stop_event=self._stop,
            ignore_permission_denied=True,
        ):
            # A new folder may have been filled before the system began to watch it.
            added = [Path(name) for change, name in changes if change == watchfiles.Change.added]
            inside = {
                path for folder in added if folder not in self._ours for path in scenario_files([folder], Path())[0]
            }
            for path in {Path(name) for _, name in changes} - self._ours | inside:
                self._saved.put_nowait(path)


class Watch:
    def __init__(
        self, paths: list[Path], planned: Callable[[], Plan], invocation: Invocation, interruption: Interruption
    ) -> None:
        self._paths, self._planned, self._invocation, self._interruption = paths, planned, invocation, interruption
        self._saves = Saves([invocation.output, *invocation.reports])
        self._held = AsyncExitStack()
        self._engine: Engine | None = None
        self._terminal = Terminal()
        self._sources: dict[str, frozenset[Path]] = {}
        """What each run of the last valid plan was read from."""

    async def until_stopped(self) -> int:
        try:
            with suppress(Problem):  # The interruption.
                await self._loop()
        except OSError as error:
            self._terminal.print([[(f"Files cannot be watched: {error}", "bold red")]])
        finally:
            await self._cool_down()
            await self._saves.close()
        return self._interruption.exit_code or EXIT_CODES["error"]

    async def _loop(self) -> None:
        self._saves.add(self._paths, recursive=True)
        saved: set[Path] = set()
        was_valid = True
        while not self._interruption.signal:
            plan = self._planned()
            self._follow(plan)
            runs = self._affected(plan, saved) if plan.is_valid else []
            if runs or not plan.is_valid or not was_valid:
                await self._answer(plan, runs, saved)
            # Saves that an invalid plan could not answer still count once it is mended.
            unanswered, was_valid = set() if plan.is_valid else saved, plan.is_valid
            saved = unanswered | await race(self._next_saves(plan), self._interruption.first())

    async def _answer(self, plan: Plan, runs: list[PlannedRun], saved: set[Path]) -> None:
        if names := sorted(map(shown_path, saved)):
            self._terminal.print([[], [(f"Saved: {listing(names) if len(names) < 4 else 'several files'}", "bold")]])
        if runs:
            await self._round(plan, runs, saved)
            gc.collect()  # A round leaves few objects but large ones, so Python would seldom look for them.
        elif plan.is_valid:
            self._terminal.print([["No problem is left, and no scenario is affected."]])
        else:
            show(invalid_report(plan.diagnostics, self._invocation.redactor), wants_json=False)
        if not self._interruption.signal:
            self._terminal.print([[], [("Watching for saved files. Ctrl-C stops.", "cyan")]])

    def _follow(self, plan: Plan) -> None:
        named = [Path(problem.file) for problem in plan.diagnostics if problem.file]
        files = [*plan.files, *named, *(source for run in plan.runs for source in _sources_of(run))]
        self._saves.add({file.parent for file in files}, recursive=False)
        self._saves.add({site for run in plan.runs if (site := _site_of(run))}, recursive=True)

    def _affected(self, plan: Plan, saved: set[Path]) -> list[PlannedRun]:
        before, self._sources = self._sources, {run.id: _sources_of(run) for run in plan.runs}
        return [
            run
            for run in plan.runs
            if before.get(run.id) != self._sources[run.id]
            or saved & self._sources[run.id]
            or any(_is_served(path, run) for path in saved)
        ]

    async def _next_saves(self, plan: Plan) -> set[Path]:
        sources = {source for run in plan.runs for source in _sources_of(run)}
        # What changed during a round may be the round's own doing. Only a plan's sources count then, or it would loop.
        saved = {path for path in self._saves.so_far() if path in sources or path.suffix in (".yaml", ".yml")}
        while not saved:
            saved = {
                path
                for path in await self._saves.next()
                if path in sources
                or path.suffix.lower() in _READ_BY_PLANS
                or any(_is_served(path, run) for run in plan.runs)
            }
        return saved

    async def _round(self, plan: Plan, runs: list[PlannedRun], saved: set[Path]) -> None:
        if any(
            secret.file and secret.file.resolve() in saved for run in runs for secret in run.settings.secrets.values()
        ):
            await self._cool_down()

        async def work(report: Report, folder: Path, listener: Listener) -> None:
            options, redactor = self._invocation.options, self._invocation.redactor
            self._engine = self._engine or await self._held.enter_async_context(
                Engine(options, redactor, self._interruption)
            )
            report.scenarios = await self._engine.run(runs, folder, listener)

        report = await reported(work, plan.diagnostics, self._invocation, self._interruption)
        # An engine remembers that a server or browser did not start. The next save may have mended that.
        if any(run.failure and run.failure.phase in ("server", "browser") for run in report.scenarios):
            await self._cool_down()

    async def _cool_down(self) -> None:
        self._engine = None
        await self._held.aclose()
        self._terminal.print([(f"Left running: {left}", "bold red")] for left in digest.leftovers(take_census()))


def _sources_of(run: PlannedRun) -> frozenset[Path]:
    secrets = (secret.file for secret in run.settings.secrets.values() if secret.file)
    return frozenset(path.resolve() for path in (*run.sources, *secrets))


def _site_of(run: PlannedRun) -> Path | None:
    server = run.settings.server
    return server.static.resolve() if server and server.static and not server.prepare else None


def _is_served(path: Path, run: PlannedRun) -> bool:
    """A site may share its folder with the scenarios, which are no part of it."""
    site = _site_of(run)
    return site is not None and path.is_relative_to(site) and path.suffix.lower() not in _READ_BY_PLANS
