"""What the kept runs say: which scenarios failed last time, and which keep changing their mind."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.record import Record
from ..core.results import Report, RunCleanup, RunStatus
from .reading import REPORT_NAME, read_report
from .run_folders import kept_runs

FLIP_WINDOW = 10


class Outcome(Record):
    """The little of a run that history needs. Leaving out the steps makes old reports quick to read."""

    id: str
    file: str
    status: RunStatus
    cleanup: RunCleanup


class _Outcomes(Record):
    version: Literal[1]
    scenarios: list[Outcome]


def still_failing(output: Path) -> list[Outcome]:
    """The runs that did not succeed when they last ran. Raises InvalidInput if the newest report is unusable."""
    files = _kept_reports(output)
    if not files:
        raise InvalidInput(
            Diagnostic(
                message=f"--failed found no earlier run in {shown_path(output)}",
                hint="run the scenarios once without --failed, with the same --output",
            )
        )
    read_report(files[0], hint="run the scenarios once without --failed, to get a new report")
    latest = {run.id: run for runs in _outcomes(reversed(files)) for run in runs if run.status != "skipped"}
    return [
        run
        for run in latest.values()
        if run.status in ("failed", "error", "interrupted") or run.cleanup.status == "failed"
    ]


def mark_flips(report: Report, output: Path) -> None:
    """Set `flips` on the runs that both passed and failed lately. Call it before this report is written."""
    files = _kept_reports(output)[: FLIP_WINDOW - 1]
    earlier = [{run.id: run.status for run in runs} for runs in _outcomes(reversed(files))]
    for run in report.scenarios:
        statuses = [*(statuses.get(run.id) for statuses in earlier), run.status]
        # A skip or a broken server says nothing about the scenario.
        verdicts: list[RunStatus] = [status for status in statuses if status in ("passed", "failed", "flaky")]
        run.flips = verdicts if run.status in verdicts and len(set(verdicts)) > 1 else []


def _kept_reports(output: Path) -> list[Path]:
    return [folder / REPORT_NAME for folder in kept_runs(output) if (folder / REPORT_NAME).exists()]


def _outcomes(files: Iterable[Path]) -> Iterator[list[Outcome]]:
    for file in files:
        # An old report may be damaged, or pruned by another command just now. Today's run does not depend on it.
        with suppress(OSError, ValueError):
            yield _Outcomes.model_validate_json(file.read_bytes()).scenarios
