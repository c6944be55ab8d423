"""From results to the report's status and the exit code. The first rule that applies wins."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from .diagnostics import Diagnostic
from .results import Counts, Report, ReportStatus

EXIT_CODES: dict[ReportStatus, int] = {"passed": 0, "failed": 1, "invalid": 2, "error": 3, "review": 4}


@dataclass(frozen=True)
class Policy:
    allow_review: bool = False
    fail_on_flaky: bool = False


def new_report(status: ReportStatus, diagnostics: Iterable[Diagnostic] = ()) -> Report:
    """One with no runs yet, that starts now."""
    return Report(status=status, exit_code=EXIT_CODES[status], started_at=datetime.now(UTC), diagnostics=[*diagnostics])


def conclude(report: Report, policy: Policy, signal: int | None = None) -> None:
    """Set the counts, status and exit code of a report whose runs have ended."""
    report.counts = Counts.of(report.scenarios)
    report.allow_review, report.fail_on_flaky = policy.allow_review, policy.fail_on_flaky
    if signal:
        report.status, report.exit_code = "interrupted", 128 + signal
        return
    report.status = _status(report, policy)
    report.exit_code = 0 if report.status == "review" and policy.allow_review else EXIT_CODES[report.status]


def _status(report: Report, policy: Policy) -> ReportStatus:
    counts, runs = report.counts, report.scenarios
    no_browser = counts.skipped == len(runs) and any(run.failure for run in runs)
    if (
        counts.error
        or no_browser
        or report.cleanup.status == "failed"
        or any(run.cleanup.status == "failed" for run in runs)
        or any(diagnostic.severity == "error" for diagnostic in report.diagnostics)
    ):
        return "error"
    if counts.failed or counts.interrupted or (counts.flaky and policy.fail_on_flaky):
        return "failed"
    return "review" if counts.review else "passed"
