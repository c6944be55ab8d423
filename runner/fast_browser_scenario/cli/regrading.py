"""`judge RUN_FOLDER`: grade a finished run's captures again."""

import asyncio
from functools import cache
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput, Place
from ..core.verdict import Policy, conclude
from ..judge.standing import apply_verdicts, looks_of
from ..report.reading import read_report, report_file
from ..report.run_folders import kept_runs
from ..report.writing import ENDINGS
from .grading import Grading
from .output import show, write_reports


async def judge_again(grading: Grading, path: Path, reports: list[Path]) -> int:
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
