"""Failed runs grouped by cause, so that one broken button reads as one problem."""

import hashlib
import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ..core.codes import Code
from ..core.results import Failure, Report, RunResult
from ..core.text import counted
from . import digest

# Their message is always the same, and their line is only where the error was noticed.
_TOLD_BY_ACTUAL = {Code.PAGE_ERROR, Code.CONSOLE_ERROR, Code.FAILED_REQUEST}
_WHATEVER_THE_STEP = {Code.SERVER_EXIT, Code.BROWSER_EXIT}
_DIFFERS_BY_RUN = re.compile(r"(?<=:)\d{4,5}\b|(?<=port )\d+|(?<=pid )\d+|(?<=in )[\d.]+m?s\b")
MOST_REASONS = 3


@dataclass
class Cause:
    failure: Failure
    """Of the first of the runs."""
    runs: list[RunResult]

    @property
    def id(self) -> str:
        """The same in the next report, so that a link to it lasts."""
        return hashlib.sha256(repr(next(_signs(self.failure))).encode()).hexdigest()[:8]

    @property
    def detail(self) -> str:
        """The first line of what tells this cause from others with the same message."""
        failure = self.failure
        if failure.code in _TOLD_BY_ACTUAL:
            return (failure.actual or "").partition("\n")[0]
        expected = (failure.expected or "").partition("\n")[0]
        return "" if expected in failure.message else f"expected {expected}"

    @property
    def where(self) -> str:
        failures = [digest.failures_of(run)[0] for run in self.runs]
        places = dict.fromkeys(f"{each.file}:{each.line}" for each in failures if each.file and each.line)
        first = next(iter(places), "")
        return f"{first} and {counted(len(places) - 1, 'other line')}" if len(places) > 1 else first


def causes_of(runs: list[RunResult]) -> list[Cause]:
    """The largest first. A run counts once, by its first failure, and joins a run that shares any sign with it."""
    failed = [(run, failures[0]) for run in runs if (failures := digest.failures_of(run))]
    leaders = list(range(len(failed)))

    def leader_of(index: int) -> int:
        while leaders[index] != index:
            index = leaders[index]
        return index

    first_with: dict[Hashable, int] = {}
    for index, (_, failure) in enumerate(failed):
        for sign in _signs(failure):
            earlier, later = sorted([leader_of(first_with.setdefault(sign, index)), leader_of(index)])
            leaders[later] = earlier
    causes: dict[int, Cause] = {}
    for index, (run, failure) in enumerate(failed):
        causes.setdefault(leader_of(index), Cause(failure, [])).runs.append(run)
    return sorted(causes.values(), key=lambda cause: -len(cause.runs))


def _signs(failure: Failure) -> Iterator[Hashable]:
    """What a failure says, and then the step that it happened at."""
    by_actual = failure.code in _TOLD_BY_ACTUAL
    detail = (failure.actual or "").partition("\n")[0] if by_actual else failure.expected
    yield str(failure.code), _DIFFERS_BY_RUN.sub("", f"{failure.message} {detail}")
    if failure.line and not by_actual and failure.code not in _WHATEVER_THE_STEP:
        yield failure.code, failure.file, failure.line


def why_unfinished(report: Report) -> list[str]:
    """The causes behind the headline "Could not finish"."""
    if report.status != "error":
        return []
    stopped = [run for run in report.scenarios if run.status == "error"]
    untidy = [run for run in report.scenarios if run.status != "error" and run.cleanup.status == "failed"]
    reasons = [
        *(diagnostic.message for diagnostic in report.diagnostics if diagnostic.severity == "error"),
        *(f"{_in_phase(cause.failure)} ({counted(len(cause.runs), 'run')})" for cause in causes_of(stopped)),
        *(_in_phase(failure) for run in untidy for failure in run.cleanup.failures),
        *(f"left running: {left}" for left in digest.leftovers(report.cleanup)),
    ] or [digest.reason_for(run) for run in report.scenarios if run.failure]
    reasons = list(dict.fromkeys(reason.partition("\n")[0] for reason in reasons))
    rest = len(reasons) - MOST_REASONS
    return [*reasons[:MOST_REASONS], *([counted(rest, "more cause")] if rest > 0 else [])]


def _in_phase(failure: Failure) -> str:
    message = failure.message.partition("\n")[0]
    return message if failure.phase in ("server", "browser", "steps") else f"in {failure.phase}, {message}"
