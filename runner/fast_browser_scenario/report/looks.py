"""What the reports say about `looks_like` captures."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.files import shown_path
from ..core.looks import Look, Verdict
from ..core.results import Report
from . import digest

if TYPE_CHECKING:
    from .text import Line

# Most urgent first.
_STYLES: dict[Verdict, str] = {"FAIL": "red", "REVIEW": "cyan", "WARN": "yellow", "PASS": "green"}
_MOST_SHOWN = 20


def look_lines(report: Report) -> Iterator["Line"]:
    """Each verdict, and for all but a pass what stands behind it. Nothing when there is none."""
    looks = [(run, capture, capture.look) for run in report.scenarios for capture in run.captures if capture.look]
    looks.sort(key=lambda entry: list(_STYLES).index(entry[2].verdict))
    if looks:
        yield [("How it looks", "bold")]
    for run, capture, look in looks[:_MOST_SHOWN]:
        verdict = (f"{look.verdict:<6}", _STYLES[look.verdict])
        yield ["  ", verdict, f" {digest.title(run)}: {capture.name}", (f"  ({look.expectation})", "dim")]
        if look.verdict != "PASS":
            details = [*_details(look), shown_path(Path(capture.picture.path))]
            yield from ([" " * 9, (line, "dim")] for line in details)
    if rest := looks[_MOST_SHOWN:]:
        yield [f"  and {len(rest):,} more, none worse than {rest[0][2].verdict}"]


def _details(look: Look) -> Iterator[str]:
    if look.findings:
        yield f"measured: {', '.join(dict.fromkeys(finding.check for finding in look.findings))} failed"
    yield from (str(grade) for grade in look.grades if not grade.passed)
    if look.reason and not look.findings:
        yield look.reason
