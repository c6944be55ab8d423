"""Joining the reports of several machines into the one that a single machine would have written."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path, write_atomically
from ..core.results import Census, Report
from ..core.text import listing
from ..core.verdict import Policy, conclude
from .reading import REPORT_NAME, read_report, report_file
from .writing import with_paths


@dataclass
class Part:
    file: Path
    report: Report

    @property
    def name(self) -> str:
        return shown_path(self.file)


def read_parts(paths: list[Path]) -> list[Part]:
    """Read the reports, in shard order. Raises InvalidInput unless together they hold every run once."""
    parts, problems = [], []
    for path in paths:
        try:
            parts.append(Part(report_file(path).resolve(), read_report(path)))
        except InvalidInput as invalid:
            problems += invalid.diagnostics
    # Each check makes sense only when those before it hold.
    for check in (_unstarted, _mismatched, _missing_or_repeated, _runs_in_two):
        problems = problems or list(check(parts))
    if problems:
        raise InvalidInput(*problems)
    return sorted(parts, key=lambda part: part.report.shard.index if part.report.shard else 0)


def merge(parts: list[Part], folder: Path, policy: Policy) -> Report:
    """One report, with its evidence copied into `folder`. Raises OSError if that cannot be written."""
    reports = [_moved(part, folder / f"shard-{number}") for number, part in enumerate(parts, 1)]
    placed = [
        pair
        for report in reports
        for pair in zip(report.shard.places if report.shard else repeat(0), report.scenarios, strict=False)
    ]
    started = min(report.started_at.astimezone() for report in reports)
    merged = Report(
        status="passed",
        exit_code=0,
        started_at=started,
        # Machines start at different times, so the span from first to last would mostly measure their queue.
        duration_ms=max(report.duration_ms for report in reports),
        diagnostics=list({each.model_dump_json(): each for report in reports for each in report.diagnostics}.values()),
        scenarios=[run for _, run in sorted(placed, key=lambda pair: pair[0])],
        cleanup=Census(
            status="failed" if any(report.cleanup.status == "failed" for report in reports) else "passed",
            processes_left=[left for report in reports for left in report.cleanup.processes_left],
            ports_left=[port for report in reports for port in report.cleanup.ports_left],
        ),
        folder=str(folder),
        environment=", ".join(dict.fromkeys(filter(None, (report.environment for report in reports)))) or None,
    )
    signal = next((report.exit_code - 128 for report in reports if report.status == "interrupted"), None)
    inherited = Policy(
        allow_review=policy.allow_review or all(report.allow_review for report in reports),
        fail_on_flaky=policy.fail_on_flaky or any(report.fail_on_flaky for report in reports),
    )
    conclude(merged, inherited, signal)
    return merged


def _moved(part: Part, target: Path) -> Report:
    # A report may come from anywhere. It must not get other files of this machine copied into an artifact.
    own = Path(os.path.realpath(part.report.folder or part.file.parent))
    root = own if (own / REPORT_NAME).exists() else part.file.parent

    def copy(path: str) -> str:
        source = Path(os.path.realpath(path))
        if not (source.is_relative_to(root) and source.is_file()):
            return str(target / "absent" / source.name)
        write_atomically(target / source.relative_to(root), source.read_bytes())
        return str(target / source.relative_to(root))

    report = with_paths(part.report, copy)
    for run in report.scenarios:
        for item in (*run.evidence, *(item for attempt in run.attempts for item in attempt.evidence)):
            if item.path and not Path(item.path).exists():
                item.path, item.status = None, "unavailable"
                item.reason = f"the run's folder did not come with {part.name}"
    return report


def _unstarted(parts: list[Part]) -> Iterator[Diagnostic]:
    for part in parts:
        if part.report.status == "invalid" or part.report.listed or not (part.report.scenarios or part.report.shard):
            cause = next((f": {each.message}" for each in part.report.diagnostics), "")
            yield Diagnostic(file=part.name, message=f"the command that wrote this report ran nothing{cause}")


def _mismatched(parts: list[Part]) -> Iterator[Diagnostic]:
    first, *others = parts
    for part in others:
        ours, theirs = first.report.shard, part.report.shard
        if (ours and (ours.count, ours.split)) != (theirs and (theirs.count, theirs.split)):
            yield Diagnostic(
                file=part.name,
                message=f"this report and {first.name} are not shards of the same suite",
                hint="give every shard the same files, filters, --timings and number of shards, from the same folder",
            )


def _missing_or_repeated(parts: list[Part]) -> Iterator[Diagnostic]:
    if not (shard := parts[0].report.shard):
        return
    given: dict[int, list[str]] = defaultdict(list)
    for part in parts:
        given[part.report.shard.index if part.report.shard else 0].append(part.name)
    for index, names in given.items():
        if len(names) > 1:
            yield Diagnostic(
                message=f"shard {index}/{shard.count} is repeated: {listing(names)}",
                hint="give one report for each shard",
            )
    if missing := [f"{index}/{shard.count}" for index in range(1, shard.count + 1) if index not in given]:
        yield Diagnostic(
            message=f"shard {missing[0]} is missing" if len(missing) == 1 else f"shards {listing(missing)} are missing",
            hint="give one report for each shard; if a job ended before it wrote its report, run that job again",
        )


def _runs_in_two(parts: list[Part]) -> Iterator[Diagnostic]:
    seen: dict[str, Part] = {}
    for part in parts:
        ids = [run.id for run in part.report.scenarios]
        if repeated := next((run_id for run_id in ids if run_id in seen), None):
            yield Diagnostic(
                file=part.name,
                message=f"the run {repeated} is repeated: {seen[repeated].name} holds it too",
                hint="merge reports that share no run, such as those of --shard 1/2 and --shard 2/2",
            )
        if part.report.shard and part.report.status != "interrupted" and len(part.report.shard.places) != len(ids):
            yield Diagnostic(file=part.name, message="some of this shard's runs are missing from its report")
        seen |= dict.fromkeys(ids, part)
