"""The runs under `--output`. The studio reads what the command line left there, and leaves the same."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from ..core.diagnostics import InvalidInput
from ..core.results import Report, RunResult
from ..core.verdict import Policy, conclude
from ..report import digest
from ..report.history import mark_flips
from ..report.reading import REPORT_NAME, read_report
from ..report.run_folders import kept_runs, prune
from ..report.writing import write_report
from ..review.approving import finished_runs

_PICTURE_ENDINGS = (".png", ".jpeg", ".jpg", ".webp")


class KeptRuns:
    def __init__(self, output: Path, keep: int) -> None:
        self.output, self._keep = output, keep
        self.written = 0
        self._read: dict[Path, tuple[int, Report]] = {}

    def report(self, folder: Path) -> Report:
        """Raises InvalidInput and OSError."""
        modified = (folder / REPORT_NAME).stat().st_mtime_ns
        if folder not in self._read or self._read[folder][0] != modified:
            self._read[folder] = modified, read_report(folder)
        return self._read[folder][1]

    def reports(self) -> Iterator[tuple[Path, Report]]:
        """Newest first, without those that cannot be read."""
        folders = finished_runs(self.output)
        self._read = {folder: read for folder, read in list(self._read.items()) if folder in folders}
        for folder in folders:
            with suppress(InvalidInput, OSError):
                yield folder, self.report(folder)

    def latest(self) -> dict[str, tuple[Path, Report, RunResult]]:
        """Each run's last result, by its id. A run that was cut short has none."""
        found: dict[str, tuple[Path, Report, RunResult]] = {}
        for folder, report in self.reports():
            for run in digest.by_urgency(report.scenarios):
                if run.status != "interrupted":
                    found.setdefault(run.id, (folder, report, run))
        return found

    def write(self, report: Report, folder: Path, signal: int | None = None) -> None:
        """Conclude a report whose runs are redacted, and keep it. Raises OSError."""
        report.folder = str(folder)
        report.duration_ms = round((datetime.now(UTC) - report.started_at).total_seconds() * 1000)
        conclude(report, Policy(), signal)
        if not (folder / REPORT_NAME).exists():
            mark_flips(report, self.output)
        for name in (REPORT_NAME, "report.txt"):
            write_report(report, folder / name)
        # Working on one scenario makes many runs, which must not push out the other scenarios' last results.
        needed = {folder for folder, _, run in self.latest().values() if Path(run.file).exists()}
        prune(self.output, self._keep, spared=needed)
        self.written += 1

    def address_of(self, picture: str | None) -> str | None:
        """Where the front end gets this picture, if it may."""
        path, output = Path(picture or "").resolve(), self.output.resolve()
        return (
            f"picture/{quote(path.relative_to(output).as_posix())}" if path.is_relative_to(output) and picture else None
        )

    def picture(self, name: str) -> Path | None:
        """Only a picture inside a kept run. A report may come from another machine, with links that lead anywhere."""
        with suppress(ValueError, OSError):
            path = (self.output / name).resolve()
            if path.suffix in _PICTURE_ENDINGS and path.is_file():
                return path if any(path.is_relative_to(run.resolve()) for run in kept_runs(self.output)) else None
        return None
