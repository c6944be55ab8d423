"""A scenario file is a collector, and each of its runs is an item."""

import os
import re
import warnings
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from ..cli.output import invalid_report
from ..core.diagnostics import InvalidInput
from ..core.results import Report
from ..core.verdict import conclude, new_report
from ..processes.system import system
from ..report import digest
from ..report.text import closing_lines, plain
from ..spec.discovery import scenario_files
from ..spec.plan import PlannedRun
from .turns import turn
from .worker import Arguments, Worker

# As tags these are only words, but as markers pytest would act on them.
_PYTEST_MARKERS = {"skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "timeout", "flaky"}


class Scenarios:
    """The plugin, once it has been asked for."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._worker: Worker | None = None
        try:
            typed = system.split_command(config.getoption("--fast-browser-options"))
            given = [*config.getini("fast_browser_options"), *typed]
            self.arguments = Arguments(given)
        except (InvalidInput, ValueError) as error:
            raise pytest.UsageError(f"--fast-browser-options: {error}") from None
        config.addinivalue_line("markers", "fast_browser: a run of a scenario file")
        self._testpaths: list[Path] = []
        if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
            self._look_beyond_testpaths()

    def _look_beyond_testpaths(self) -> None:
        """With `testpaths`, pytest looks nowhere else, and would be green with no scenario run."""
        config = self._config
        self._testpaths = [Path(os.path.normpath(config.rootpath / path)) for path in config.args]
        config.args += [
            str(path)
            for path in config.getini("fast_browser_paths")
            if not any(map(path.is_relative_to, self._testpaths))
        ]

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Outside `testpaths`, collect scenarios and nothing else."""
        if not self._testpaths or any(map(collection_path.is_relative_to, self._testpaths)):
            return None
        return None if any(path.is_relative_to(collection_path) for path in (*self._testpaths, *self._files)) else True

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        return ScenarioFile.from_parent(parent, path=file_path, plugin=self) if file_path in self._files else None

    def worker_for(self, session: pytest.Session) -> Worker:
        """One for each pytest process. What it leaves behind is an error in the last item's teardown."""
        if self._worker is None:
            self._worker = Worker(self.arguments, self._config.invocation_params.dir)
            session.addfinalizer(self._close)
        return self._worker

    def _close(self) -> None:
        worker, self._worker = self._worker, None
        report = worker and worker.close()
        if report and (report.cleanup.status == "failed" or any(d.severity == "error" for d in report.diagnostics)):
            pytest.fail(plain(closing_lines(report)), pytrace=False)

    @cached_property
    def _files(self) -> set[Path]:
        """The files that the command would take from the same paths."""
        paths = list(self._config.getini("fast_browser_paths"))
        if self._config.getoption("--fast-browser"):
            paths += [self._config.invocation_params.dir / path.partition("::")[0] for path in self._config.args]
        return set(scenario_files(paths, self.arguments.invocation.output)[0])


class ScenarioFile(pytest.File):
    def __init__(self, *, plugin: Scenarios, **rest: Any) -> None:
        super().__init__(**rest)
        self.plugin = plugin

    def collect(self) -> Iterator[pytest.Item]:
        plan, redactor = self.plugin.arguments.plan(self.path), self.plugin.arguments.invocation.redactor
        if not plan.is_valid:
            raise self.CollectError(plain(closing_lines(invalid_report(plan.diagnostics, redactor))))
        for run in plan.runs:
            name = " ".join(redactor.text(run.name + run.id.removeprefix(run.file)).replace("::", ":").split())
            yield ScenarioItem.from_parent(self, name=name, run=run, plugin=self.plugin)


class ScenarioItem(pytest.Item):
    def __init__(self, *, run: PlannedRun, plugin: Scenarios, **rest: Any) -> None:
        super().__init__(**rest)
        self._run, self._plugin = run, plugin
        self.add_marker("fast_browser")
        for marker in {re.sub(r"[^\w.+-]+", "_", tag).strip("_") for tag in run.settings.tags} - {"", *_PYTEST_MARKERS}:
            self.config.addinivalue_line("markers", f"{marker}: a scenario's tag")
            self.add_marker(marker)
        if run.settings.skip:
            self.add_marker(pytest.mark.skip(reason=run.settings.skip))

    def runtest(self) -> None:
        __tracebackhide__ = True
        report = self._outcome()
        run = next(iter(report.scenarios), None)
        if run and run.status == "skipped":
            pytest.skip(digest.reason_for(run))
        told = plain(list(closing_lines(report))[:-1]).rstrip()
        if report.exit_code:
            pytest.fail(told, pytrace=False)
        if run and run.status == "known_failure":
            pytest.xfail(digest.reason_for(run))
        if run and (run.status != "passed" or run.warnings):
            warnings.warn_explicit(told, pytest.PytestWarning, str(self.path), 1)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _outcome(self) -> Report:
        report = new_report("error")
        try:
            with turn(self._run):
                report.scenarios = [self._plugin.worker_for(self.session).run(self._run)]
        except InvalidInput as error:
            report.diagnostics = error.diagnostics
        conclude(report, self._plugin.arguments.invocation.policy)
        return report
