"""On GitHub Actions: annotations at the failing lines, and the job's summary."""

import os
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.diagnostics import Place
from ..core.files import relative_path
from ..core.program import PROGRAM
from ..core.results import Report
from ..core.text import printable
from . import digest
from .markdown import as_markdown
from .text import Line, diagnostic_lines, failure_lines, plain, trouble_lines

_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def annotations(report: Report) -> str:
    """Workflow commands, one a line."""
    return "".join(_annotations(report))


def add_summary(report: Report) -> None:
    """Append to the job's summary. The file is the runner's, and other commands write there too. Raises OSError."""
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        descriptor = os.open(summary, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(f"\n{as_markdown(report)}")


def _annotations(report: Report) -> Iterator[str]:
    for trouble in digest.troubles(report):
        yield _command("error", trouble.failure, trouble.title, trouble_lines(trouble))
    for diagnostic in report.diagnostics:
        yield _command(diagnostic.severity, diagnostic, PROGRAM, diagnostic_lines(diagnostic))
    for run in report.scenarios:
        for warning in run.warnings:
            yield _command("warning", warning, digest.title(run), diagnostic_lines(warning))
        if run.status == "flaky" and run.attempts and (failure := run.attempts[0].failure):
            yield _command("warning", failure, f"Flaky: {digest.title(run)}", failure_lines(failure, []))
        elif run.status == "review":
            step = next((step for step in run.steps if step.status == "review"), None)
            place = Place(file=step.file, line=step.line) if step else Place(file=run.file)
            yield _command("warning", place, f"To review: {digest.title(run)}", [[digest.reason_for(run)]])
    for left in digest.leftovers(report.cleanup):
        yield _command("error", Place(), "Left running after cleanup", [[left]])


def _command(level: str, place: Place, title: str, lines: Iterable[Line]) -> str:
    # GitHub finds the file from the repository's root, wherever the command ran.
    root = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    file = place.file and relative_path(place.file, root)
    properties = {"file": file, "line": place.line, "col": place.column, "title": title}
    given = [
        f"{key}={printable(str(value)).translate(_PROPERTY_ESCAPES)}" for key, value in properties.items() if value
    ]
    return f"::{level} {','.join(given)}::{textwrap.dedent(plain(lines)).rstrip().translate(_MESSAGE_ESCAPES)}\n"
