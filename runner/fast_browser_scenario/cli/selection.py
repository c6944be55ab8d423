"""Which of a plan's runs the flags ask for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import click

from ..core.diagnostics import Diagnostic, InvalidInput, Problem
from ..core.patterns import search
from ..core.results import Report, Shard
from ..core.text import closest, counted, listing
from ..report.history import Outcome, still_failing
from ..report.reading import read_report
from ..report.shards import pick_shard
from ..spec.plan import Plan, PlannedRun

MOST_SHARDS = 10_000


def shard_numbers(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,5})/(\d{1,5})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]) <= MOST_SHARDS:
        raise click.BadParameter("write which part and how many there are, from 1/4 to 4/4 for four machines.")
    return int(match[1]), int(match[2])


@dataclass(frozen=True)
class Selection:
    tags: list[str]
    skip_tags: list[str]
    grep: str | None
    failed: list[Outcome] | None
    shard: tuple[int, int] | None
    timings: Report | None

    @classmethod
    def from_flags(cls, flags: dict[str, Any]) -> Self:
        """Reads the earlier reports that the flags need. Raises InvalidInput."""
        failed = still_failing(flags["output"]) if flags["failed"] else None
        if failed == []:
            message = "there is nothing to run: no scenario failed when it last ran"
            raise InvalidInput(Diagnostic(message=message, hint="leave out --failed to run them all"))
        return cls(
            tags=[tag.casefold() for tag in flags["tags"]],
            skip_tags=[tag.casefold() for tag in flags["skip_tags"]],
            grep=flags["grep"],
            failed=failed,
            shard=flags["shard"],
            timings=flags["timings"] and read_report(flags["timings"]),
        )

    @property
    def failed_files(self) -> list[Path]:
        return [path for path in dict.fromkeys(Path(run.file) for run in self.failed or []) if path.is_file()]

    def narrowed(self, plan: Plan) -> Plan:
        """The plan with only the wanted runs. It is invalid when none is left: an empty run must not pass."""
        runs = self.matching(plan.runs)
        notes = list(self._warnings(plan.runs))
        if not runs:
            given = {"--tag": self.tags, "--skip-tag": self.skip_tags, "--grep": self.grep, "--failed": self.failed}
            flags = listing(name for name, value in given.items() if value)
            message = f"there is nothing to run: {flags} left none of the {counted(len(plan.runs), 'run')}"
            notes.append(Diagnostic(message=message, hint="--list, with no other flag, shows their names and tags"))
        return replace(plan, runs=runs, diagnostics=plan.diagnostics + notes)

    def matching(self, runs: list[PlannedRun]) -> list[PlannedRun]:
        failed = {_without_repeat(run.id) for run in self.failed or []}
        return [
            run
            for run in self._grepped(runs)
            if (not self.tags or _tags(run).intersection(self.tags))
            and _tags(run).isdisjoint(self.skip_tags)
            and (self.failed is None or _without_repeat(run.id) in failed)
        ]

    def sharded(self, plan: Plan) -> tuple[Plan, Shard | None]:
        if self.shard is None:
            return plan, None
        shard = pick_shard([run.id for run in plan.runs], *self.shard, self.timings)
        return replace(plan, runs=[plan.runs[place] for place in shard.places]), shard

    def _grepped(self, runs: list[PlannedRun]) -> list[PlannedRun]:
        """As plain text if that finds anything, since ids hold brackets, and else as a regular expression."""
        if not self.grep:
            return runs
        for pattern in (re.escape(self.grep), self.grep):
            try:
                re.compile(pattern)
                found = [run for run in runs if any(search(f"(?i){pattern}", text) for text in (run.name, run.id))]
            except re.error:
                break
            except Problem as slow:
                raise click.BadParameter(f"{slow.message}; {slow.hint}", param_hint="--grep") from None
            if found:
                return found
        return []

    def _warnings(self, runs: list[PlannedRun]) -> Iterator[Diagnostic]:
        known = sorted({tag for run in runs for tag in _tags(run)})
        for tag in (*self.tags, *self.skip_tags):
            if tag not in known:
                near = closest(tag, known)
                hint = f'did you mean "{near}"?' if near else f"the tags are {listing(known)}" if known else None
                yield Diagnostic(severity="warning", message=f'no scenario has the tag "{tag}"', hint=hint)
        if self.timings and not self.shard:
            yield Diagnostic(severity="warning", message="--timings changes nothing without --shard")
        elif self.timings and {run.id for run in runs}.isdisjoint(run.id for run in self.timings.scenarios):
            message = "--timings knows none of these runs, so the shards are balanced by number"
            yield Diagnostic(severity="warning", message=message, hint="use a report made from this same folder")


def _tags(run: PlannedRun) -> set[str]:
    return {tag.casefold() for tag in run.settings.tags}


def _without_repeat(run_id: str) -> str:
    return re.sub(r"\[repeat=\d+\]$|,repeat=\d+(?=\]$)", "", run_id)
