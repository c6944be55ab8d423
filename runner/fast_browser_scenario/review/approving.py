"""Making a kept run's captures the baselines. The `approve` command and the review screen both come here."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ..core.captures import CaptureResult
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.results import Report, RunResult
from ..core.stored import Corrupt
from ..core.text import listing
from ..report import digest
from ..report.reading import REPORT_NAME, read_report
from ..report.run_folders import kept_runs
from ..visual import baselines, storage, wording
from ..visual.baselines import Approval

_CHANGES_SHOWN = 20
NOT_COMPARED = "No run compares with this baseline until you add `compare: layout` to its capture step."


@dataclass
class Candidate:
    run: RunResult
    capture: CaptureResult
    folder: Path
    """Of the kept run."""
    started_at: datetime

    @property
    def baseline(self) -> Path:
        return baselines.locate(Path(self.run.file), self.capture.id)

    @property
    def has_newer_baseline(self) -> bool:
        return self.was_written_since(self.baseline)

    def was_written_since(self, file: Path) -> bool:
        return file.exists() and file.stat().st_mtime > self.started_at.timestamp()


def finished_runs(output: Path) -> list[Path]:
    """Newest first."""
    return [folder for folder in kept_runs(output) if (folder / REPORT_NAME).is_file()]


def candidates_in(folder: Path, report: Report | None = None) -> list[Candidate]:
    """The captures of a kept run. Raises InvalidInput."""
    report = report or read_report(folder)
    return [Candidate(run, capture, folder, report.started_at) for run in report.scenarios for capture in run.captures]


def choose(output: Path, paths: list[Path], names: Collection[str] = ()) -> list[Candidate]:
    """The newest run's captures. A path is a run's folder, or scenarios to take from the newest run that had them."""
    runs = finished_runs(output)
    chosen: list[Candidate] = []
    for path in paths:
        if (path / REPORT_NAME).is_file():
            found = candidates_in(path)
        else:
            found = next(filter(None, (_of_scenarios(folder, path) for folder in runs)), [])
        if not found:
            raise _nothing(f"No kept run in {shown_path(output)} has a capture of {path}.")
        chosen += found
    if not paths:
        if not runs:
            raise _nothing(f"There is no run in {shown_path(output)} to approve.")
        if not (chosen := candidates_in(runs[0])):
            raise _nothing(f"The newest run, {shown_path(runs[0])}, took no capture.")
    if unknown := set(names) - (known := {candidate.capture.name for candidate in chosen}):
        hint = f"The captures are {listing(sorted(known)[:20])}."
        raise InvalidInput(Diagnostic(message=f"There is no capture named {listing(sorted(unknown))}.", hint=hint))
    if names:
        return [candidate for candidate in chosen if candidate.capture.name in names]
    # Those that were taken for the judge alone would only fill the repository.
    return [each for each in chosen if each.capture.comparison or not each.capture.look] or chosen


def over_newer_baselines(candidates: list[Candidate]) -> list[Candidate]:
    """Those that would replace a baseline which was written after their run began. Raises InvalidInput."""
    return [each for each in candidates if each.has_newer_baseline and not baselines.holds(each.baseline, loaded(each))]


def approve(candidates: list[Candidate]) -> Iterator[str]:
    """Write the baselines, saying what each changes. Raises InvalidInput before writing any, and OSError."""
    # Repeats of a run share a baseline.
    distinct = {candidate.baseline: candidate for candidate in candidates}
    for candidate in distinct.values():
        loaded(candidate)
    for path, candidate in distinct.items():
        approval = baselines.approve(loaded(candidate), path)
        yield from approval_lines(approval, f"“{candidate.capture.name}” of {digest.title(candidate.run)}")
        if not candidate.capture.comparison:
            yield f"  note: {NOT_COMPARED}"
        if candidate.capture.partial:
            yield f"  warning: {wording.notes(candidate.capture)[0]}"


def approval_lines(approval: Approval, subject: str) -> Iterator[str]:
    yield f"{approval.outcome.capitalize():<9} {shown_path(approval.path)}  ({subject})"
    yield from (f"  - {change}" for change in approval.changes[:_CHANGES_SHOWN])
    if rest := approval.changes[_CHANGES_SHOWN:]:
        yield f"  - and {len(rest):,} more"
    if approval.supersedes:
        yield f"  supersedes {approval.supersedes}"


def _of_scenarios(folder: Path, path: Path) -> list[Candidate]:
    wanted = path.resolve()
    return [each for each in candidates_in(folder) if Path(each.run.file).resolve().is_relative_to(wanted)]


def loaded(candidate: Candidate) -> storage.Saved:
    """Raises InvalidInput."""
    if not Path(candidate.run.file).is_file():
        raise InvalidInput(
            Diagnostic(
                message=f"The scenario {candidate.run.file} is not here, so its baselines have no place to go.",
                hint="Approve from the folder in which the scenarios were run.",
            )
        )
    try:
        return storage.load(Path(candidate.capture.manifest.path))
    except Corrupt as corrupt:
        message = f"This capture {corrupt.reason}."
        raise InvalidInput(
            Diagnostic(file=shown_path(corrupt.path), message=message, hint="Run the scenario again, then approve.")
        ) from None


def _nothing(message: str) -> InvalidInput:
    hint = "Run a scenario that has a `capture` step first. If you ran it with --output, give the same --output here."
    return InvalidInput(Diagnostic(message=message, hint=hint))
