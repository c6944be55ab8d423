"""What every rendering says about results, so that they all say the same."""

import re
from dataclasses import dataclass

from ..core.diagnostics import Place
from ..core.results import Census, Counts, Evidence, Failure, Report, RunResult, RunStatus
from ..core.text import counted, duration

# Most urgent first.
STATUS_WORDS: dict[RunStatus, str] = {
    "error": "error",
    "failed": "failed",
    "interrupted": "interrupted",
    "review": "to review",
    "flaky": "flaky",
    "known_failure": "known failure",
    "skipped": "skipped",
    "passed": "passed",
}
STATUS_MARKS: dict[RunStatus, str] = {
    "error": "!",
    "failed": "✗",
    "interrupted": "■",
    "review": "?",
    "flaky": "~",
    "known_failure": "×",
    "skipped": "-",
    "passed": "✓",
}
EVIDENCE_WORDS = {"console": "console errors", "requests": "failed requests", "server_log": "server log"}
_SHARED_PHASES = ("server", "browser")


@dataclass
class Trouble:
    """A failure and the runs that it stopped: many when a server or browser did not start, else one."""

    failure: Failure
    runs: list[RunResult]

    @property
    def evidence(self) -> list[Evidence]:
        saved = next((run.evidence for run in self.runs if run.evidence), [])
        return [item for item in saved if (item.phase == "cleanup") == (self.failure.phase == "cleanup")]

    @property
    def title(self) -> str:
        if len(self.runs) == 1:
            return title(self.runs[0])
        return f"One {self.failure.phase} error stopped {len(self.runs):,} runs"


def troubles(report: Report) -> list[Trouble]:
    """The failures that count against the report, cleanup's included."""
    found: dict[object, Trouble] = {}
    for run in report.scenarios:
        for failure in failures_of(run):
            # Ports, pids and clock times differ between copies of one broken server.
            cause = re.sub(r"\d{2,}", "", f"{failure.code} {failure.message} {failure.actual}")
            key = cause if failure.phase in _SHARED_PHASES else len(found)
            found.setdefault(key, Trouble(failure, [])).runs.append(run)
    return list(found.values())


def failures_of(run: RunResult) -> list[Failure]:
    own = [run.failure] if run.failure and run.status in ("failed", "error") else []
    own = [*(step.failure for step in run.steps if own and step.failure and step.failure not in own), *own]
    return own + [failure for failure in run.cleanup.failures if failure not in own]


def title(run: RunResult) -> str:
    """`Checkout [viewport=phone]`, on one line."""
    cell = ", ".join(f"{key}={value}" for key, value in run.cell.items())
    return " ".join(f"{run.name} [{cell}]".split() if cell else run.name.split())


def location(place: Place) -> str:
    """`a.yaml:9:5`, as far as it is known."""
    return ":".join(str(part) for part in (place.file, place.line, place.column) if part) if place.file else ""


def reason_for(run: RunResult) -> str:
    return run.reason or (run.failure.message if run.failure else "")


def evidence_title(evidence: Evidence) -> str:
    kind = EVIDENCE_WORDS.get(evidence.kind, evidence.kind)
    which = ", ".join(filter(None, [evidence.person, evidence.name]))
    return f"{kind} ({which})" if which else kind


def scope(report: Report) -> str:
    """` (environment staging, shard 1 of 3)`, or nothing."""
    parts = [f"environment {report.environment}"] if report.environment else []
    parts += [f"shard {report.shard.index} of {report.shard.count}"] if report.shard else []
    return f" ({', '.join(parts)})" if parts else ""


def action_note(failure: Failure) -> str | None:
    """What a reader must know before running the scenario again."""
    return {
        "applied": "The step's action reached the page, once. It was not repeated.",
        "unknown": "The step's action may have reached the page. Check the app's data before you run it again.",
    }.get(failure.mutation_state)


def tally(counts: Counts) -> list[tuple[RunStatus, str]]:
    """`2 failed`, `1 known failure`, for each status that occurred."""
    return [
        (status, counted(number, word) if status in ("error", "known_failure") else f"{number:,} {word}")
        for status, word in STATUS_WORDS.items()
        if (number := getattr(counts, status))
    ]


def headline(report: Report) -> str:
    if report.status == "passed" and report.counts.skipped == len(report.scenarios):
        return "Nothing ran"
    return {
        "passed": "Passed",
        "failed": "Failed",
        "error": "Could not finish",
        "review": "A person must look",
        "invalid": "Nothing was started",
        "interrupted": "Stopped early",
    }[report.status]


def leftovers(census: Census) -> list[str]:
    return [
        *(f"process {left.pid} ({left.name}): {left.reason}" for left in census.processes_left),
        *(f"port {port} is still in use" for port in census.ports_left),
    ]


def elapsed(milliseconds: int) -> str:
    minutes, seconds = divmod(round(milliseconds / 1000), 60)
    return f"{minutes}m {seconds}s" if minutes else duration(milliseconds / 1000)


def by_urgency(runs: list[RunResult]) -> list[RunResult]:
    """Failures first, a failed cleanup among them. Equals keep their order."""
    order = list(STATUS_WORDS)
    return sorted(runs, key=lambda run: (not failures_of(run), order.index(run.status)))
