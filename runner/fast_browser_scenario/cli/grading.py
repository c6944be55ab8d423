"""The two jobs of the `judge` command."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput, Place, Problem
from ..core.redaction import Redactor
from ..core.results import Report
from ..core.verdict import EXIT_CODES, Policy, conclude
from ..engine.judging import Judging
from ..engine.racing import Interruption, race
from ..judge.standing import apply_verdicts, looks_of
from ..processes.supervisor import STOP_SIGNALS
from ..report.reading import read_report, report_file
from ..report.run_folders import kept_runs
from ..report.terminal import Output
from ..report.writing import ENDINGS
from ..spec.settings import Judge
from .output import invalid_report, show, write_reports

_BROWSER_SECONDS = 30


@dataclass(frozen=True)
class Grading:
    judging: Judging
    judge_for: Callable[[Path], Judge | None]
    """The model for a scenario or a folder. Raises InvalidInput or a Problem."""
    redactor: Redactor
    wants_json: bool
    allow_review: bool


async def judge_again(grading: Grading, path: Path, reports: list[Path]) -> int:
    return await _guarded(grading, _judge_again(grading, path, reports))


async def calibrate(grading: Grading, browser_path: Path | None) -> int:
    return await _guarded(grading, _calibrate(grading, browser_path))


async def _judge_again(grading: Grading, path: Path, reports: list[Path]) -> int:
    saved = report_file(next(iter(kept_runs(path)), path))
    report = read_report(saved, "Name a run's folder, such as one in reports/, or reports itself for the newest.")
    runs = [run for run in report.scenarios if looks_of(run)]
    if not runs:
        hint = "add looks_like: to a capture step, and run the scenario again"
        raise InvalidInput(Diagnostic(message="this run has no looks_like capture to judge", hint=hint))
    if not all(0 < look.step <= len(run.steps) for run in runs for _, look in looks_of(run)):
        raise InvalidInput(Diagnostic(message="this report is corrupt: a capture belongs to no step"))
    # The address comes from the user's files, never from the report, which may be someone else's.
    judge_for = cache(grading.judge_for)
    judges = [judge_for(Path(run.file).absolute() if Path(run.file).is_file() else Path.cwd()) for run in runs]
    await asyncio.gather(*map(grading.judging.grade, runs, judges))
    for run in runs:
        apply_verdicts(run, lambda step: Place(file=step.file, line=step.line))
    signal = report.exit_code - 128 if report.status == "interrupted" else None
    conclude(report, Policy(grading.allow_review or report.allow_review, report.fail_on_flaky), signal)
    grading.redactor.scrub(report)
    own = [each for each in map(saved.with_suffix, ENDINGS) if each == saved or (path.is_dir() and each.is_file())]
    write_reports(report, [*(own if any(judges) else []), *reports])
    return show(report, grading.wants_json)


async def _calibrate(grading: Grading, browser_path: Path | None) -> int:
    from ..browser.pool import BrowserPool, Wanted
    from ..judge.calibration import capture_samples
    from ..judge.scorecard import Scorecard

    judge = grading.judge_for(Path.cwd())
    grader = grading.judging.grader(judge) if judge else None
    browsers = BrowserPool(browser_path)
    try:
        async with browsers.lease(Wanted("chromium", True, _BROWSER_SECONDS), own=False) as launched:
            trials = await race(capture_samples(launched.browser), launched.died())
    finally:
        await browsers.close()
    if grader:
        Output(sys.stderr).write(f"Asking the model about {len(trials)} pages.\n")
        await asyncio.gather(*(grader.grade(trial.look, trial.image) for trial in trials))
    card = Scorecard.of(trials, judge.model if judge else None)
    Output(sys.stdout).write((card.model_dump_json(indent=2) if grading.wants_json else card.as_text()) + "\n")
    graded_nothing = grader and not any(trial.look.grades for trial in trials)
    return EXIT_CODES["review"] if graded_nothing and not grading.allow_review else 0


async def _guarded(grading: Grading, work: Awaitable[int]) -> int:
    """However the work ends, there is an outcome to print. After a signal, no report has been changed."""
    interruption = Interruption()
    for number in STOP_SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, interruption.add, number)
    try:
        return await race(work, interruption.first())
    except InvalidInput as error:
        return show(invalid_report(error.diagnostics, grading.redactor), grading.wants_json)
    except Problem as problem:
        found = Diagnostic(message=problem.message, hint=problem.hint)
        report = Report(status="error", exit_code=0, started_at=datetime.now(UTC), diagnostics=[found])
        conclude(report, Policy(), interruption.signal)
        return show(grading.redactor.scrub(report), grading.wants_json)
    finally:
        await grading.judging.close()
