"""The report as lines of styled text. The terminal shows the styles, and a pipe or a .txt file drops them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..core.diagnostics import Diagnostic, Place
from ..core.files import shown_path
from ..core.results import Evidence, Failure, Report, RunResult, RunStatus
from ..core.text import counted, printable
from ..visual import wording
from . import digest
from .looks import look_details

Span = str | tuple[str, str]
"""Text, or text and the name of a rich style."""
Line = Sequence[Span]

STYLES: dict[str, str] = {
    "passed": "green",
    "failed": "red",
    "error": "red",
    "invalid": "red",
    "interrupted": "yellow",
    "review": "cyan",
    "flaky": "yellow",
    "known_failure": "magenta",
    "skipped": "dim",
}
_VERDICT_STYLES = {"PASS": "green", "WARN": "yellow", "FAIL": "red", "REVIEW": "cyan"}
_LABEL_WIDTH = 11
_NAMES_SHOWN = 5
_CAPTURES_SHOWN = 20
_FLIPS_SHOWN = 10
# CI services obey such lines in a job's output, and a page's text may hold them.
_CI_COMMAND = re.compile(r"^\s*:(?=:)|##(?=(?:vso)?\[)")


def as_text(report: Report) -> str:
    runs = [] if report.listed else [run_line(run) for run in report.scenarios]
    return plain([*runs, *([[]] if runs else []), *closing_lines(report)])


def plain(lines: Iterable[Line]) -> str:
    return "".join("".join(text for text, _ in spans(line)).rstrip() + "\n" for line in lines)


def spans(line: Line) -> Iterator[tuple[str, str]]:
    """The line's texts with their styles, made harmless to a terminal and a CI log."""
    for span in line:
        text, style = (span, "") if isinstance(span, str) else span
        yield _CI_COMMAND.sub(r"\g<0> ", printable(text).replace("\n", " ")), style


def run_line(run: RunResult) -> Line:
    status = f"{digest.STATUS_MARKS[run.status]} {digest.STATUS_WORDS[run.status]:<7}"
    detail = run.file if run.status == "skipped" else f"{run.file}, {digest.elapsed(run.duration_ms)}"
    return [(status, STYLES[run.status]), f" {digest.title(run)}  ", (f"({detail})", "dim")]


def closing_lines(report: Report) -> Iterator[Line]:
    """Every problem, then the summary. It comes last because that is where the eye rests."""
    blocks = [
        *map(_titled_trouble, digest.troubles(report)),
        *map(diagnostic_lines, report.diagnostics),
        *([map(_listed, report.scenarios)] if report.listed else remarks(report)),
    ]
    for block in blocks:
        yield from block
        yield []
    yield from _summary(report)


def diagnostic_lines(diagnostic: Diagnostic) -> Iterator[Line]:
    style = "bold red" if diagnostic.severity == "error" else "bold yellow"
    first, *rest = diagnostic.message.split("\n")
    where = digest.location(diagnostic)
    yield [(f"{where}: " if where else "", "bold"), (f"{diagnostic.severity}: ", style), (first, "bold")]
    yield from (["  ", line] for line in rest)
    yield from excerpt_lines(diagnostic)
    yield from field_lines("Hint", diagnostic.hint, "cyan")


def warning_text(warning: Diagnostic) -> str:
    return "\n".join(filter(None, [f"{digest.location(warning)}: {warning.message}", warning.hint]))


def failure_lines(failure: Diagnostic, evidence: list[Evidence]) -> Iterator[Line]:
    first, *rest = failure.message.split("\n")
    where = digest.location(failure)
    yield ["  ", (f"{where}: " if where else "", "bold"), (first, "bold")]
    yield from (["  ", line] for line in rest)
    yield from excerpt_lines(failure)
    if isinstance(failure, Failure):
        yield from field_lines("Used from", "\n".join(map(digest.location, failure.used_from)))
        yield from field_lines("Person", failure.person)
        yield from field_lines("Expected", failure.expected, "green")
        yield from field_lines("Actual", failure.actual, "red")
        yield from field_lines("Action", digest.action_note(failure))
    yield from field_lines("Hint", failure.hint, "cyan")
    yield from field_lines("Evidence", "\n".join(map(_evidence, evidence)))


def trouble_lines(trouble: digest.Trouble) -> Iterator[Line]:
    yield from failure_lines(trouble.failure, trouble.evidence)
    if len(trouble.runs) > 1:
        yield from field_lines("Runs", "\n".join(_some([digest.title(run) for run in trouble.runs])))


def _titled_trouble(trouble: digest.Trouble) -> Iterator[Line]:
    failure = trouble.failure
    cause = failure.code if failure.phase == "steps" else f"{failure.code}, in {failure.phase}"
    yield [(f"✗ {trouble.title}", "bold red"), (f"  ({cause})", "dim")]
    yield from trouble_lines(trouble)


def excerpt_lines(place: Place) -> Iterator[Line]:
    if place.excerpt is None:
        return
    number = f"{place.line or '':>6}"
    yield [(f"{number} | ", "dim"), place.excerpt.replace("\t", " ")]
    if column := place.caret or place.column:
        indent = sum(map(_cells, place.excerpt[: column - 1]))
        yield [(f"{' ' * len(number)} | ", "dim"), " " * indent, ("^", "bold red")]


def _cells(character: str) -> int:
    return 0 if unicodedata.combining(character) else 2 if unicodedata.east_asian_width(character) in "WF" else 1


def field_lines(label: str, value: str | None, style: str = "") -> Iterator[Line]:
    for index, line in enumerate(value.rstrip().split("\n") if value else []):
        yield ["  ", (("" if index else f"{label}:").ljust(_LABEL_WIDTH), "dim"), (line, style)]


def _evidence(item: Evidence) -> str:
    where = shown_path(Path(item.path)) if item.path else ""
    caveat = "" if item.status == "captured" else f"({item.status}: {item.reason})"
    return f"{digest.evidence_title(item):<15}  {' '.join(filter(None, [where, caveat]))}"


def remarks(report: Report) -> Iterator[Iterable[Line]]:
    """What did not fail, and must not pass unseen."""
    if any(run.captures for run in report.scenarios):
        yield [[("Captures", "bold")], *_captures(report)]
    if flaky := [run for run in report.scenarios if run.status == "flaky"]:
        yield [[("Flaky: failed first, then passed", "bold yellow")], *(line for r in flaky for line in _flaky(r))]
    headings: dict[RunStatus, str] = {
        "review": "A person must look",
        "known_failure": "Known failures",
        "interrupted": "Stopped before the end",
        "skipped": "Skipped",
    }
    for status, heading in headings.items():
        reasons = [(digest.reason_for(run), digest.title(run)) for run in report.scenarios if run.status == status]
        if reasons:
            yield [[(heading, f"bold {STYLES[status]}")], *_by_reason(reasons)]
    if warnings := [(warning_text(each), digest.title(run)) for run in report.scenarios for each in run.warnings]:
        yield [[("Warnings", "bold yellow")], *_by_reason(warnings)]
    notes = [
        (f"{step.file}:{step.line}: {note}", digest.title(run))
        for run in report.scenarios
        for step in run.steps
        for note in step.notes
        if note != run.reason
    ]
    if notes:
        yield [[("Notes", "bold")], *_by_reason(notes)]
    if flipped := [_flips(run) for run in report.scenarios if run.flips]:
        more = [[f"  and {len(flipped) - _FLIPS_SHOWN:,} more"]] if len(flipped) > _FLIPS_SHOWN else []
        yield [[("Flipped lately", "bold"), ("  (oldest run first)", "dim")], *flipped[:_FLIPS_SHOWN], *more]
    if left := digest.leftovers(report.cleanup):
        yield [[("Left running after cleanup", "bold red")], *(["  ", line] for line in left)]


def _captures(report: Report) -> Iterator[Line]:
    """Where the pictures are. Why a capture failed or needs review has been said with its run."""
    captures = [(run, capture) for run in digest.by_urgency(report.scenarios) for capture in run.captures]
    captures.sort(key=lambda pair: pair[1].status == "passed" and not (pair[1].look and pair[1].look.verdict == "WARN"))
    for run, capture in captures[:_CAPTURES_SHOWN]:
        mark = (digest.STATUS_MARKS[capture.status], STYLES[capture.status])
        yield ["  ", mark, f" {capture.name} {wording.summary(capture)}", (f"  ({digest.title(run)})", "dim")]
        if look := capture.look:
            yield ["    ", (look.verdict, _VERDICT_STYLES[look.verdict]), f" looks like: {look.expectation}"]
            yield from ([f"      {line}"] for line in look_details(look))
        yield from ([(f"    {line}", "dim")] for line in wording.details(capture))
    if rest := captures[_CAPTURES_SHOWN:]:
        yield [f"  and {len(rest):,} more"]


def _flaky(run: RunResult) -> Iterator[Line]:
    yield [f"  {digest.title(run)}", (f"  (passed on try {len(run.attempts) + 1})", "dim")]
    for attempt in run.attempts:
        if attempt.failure:
            yield from (["  ", *line] for line in failure_lines(attempt.failure, attempt.evidence))


def _listed(run: RunResult) -> Line:
    tags = f"  (tags: {', '.join(run.tags)})" if run.tags else ""
    return [(run.id, "bold"), f"  {run.name}", (tags, "dim")]


def _flips(run: RunResult) -> Line:
    return ["  ", *((digest.STATUS_MARKS[status], STYLES[status]) for status in run.flips), f"  {digest.title(run)}"]


def _by_reason(reasons: list[tuple[str, str]]) -> Iterator[Line]:
    """Runs that share a reason are listed together, so that a matrix does not repeat it for each cell."""
    titles: dict[str, list[str]] = defaultdict(list)
    for reason, title in reasons:
        titles[reason].append(title)
    for reason, names in titles.items():
        yield from (["  ", name] for name in _some(names))
        yield from ([(f"    {line}", "dim")] for line in reason.splitlines())


def _some(names: list[str]) -> list[str]:
    if len(names) <= _NAMES_SHOWN + 1:
        return names
    return [*names[:_NAMES_SHOWN], f"and {len(names) - _NAMES_SHOWN:,} more"]


def _summary(report: Report) -> Iterator[Line]:
    style = f"bold {STYLES[report.status]}"
    errors = sum(diagnostic.severity == "error" for diagnostic in report.diagnostics)
    if report.status == "invalid":
        yield [(f"{counted(errors, 'problem')} to fix.", style), " Nothing was started."]
    elif report.listed:
        files = counted(len({run.file for run in report.scenarios}), "file")
        yield [(f"{counted(len(report.scenarios), 'run')} in {files}.", "bold"), " Nothing was started."]
    elif report.checked_files is not None:
        warnings = f", {counted(len(report.diagnostics), 'warning')}" if report.diagnostics else ""
        yield [(f"Checked {counted(report.checked_files, 'file')}: no problems{warnings}.", style)]
    else:
        line: list[Span] = [(f"{digest.headline(report)}: ", style)]
        for index, (status, words) in enumerate(digest.tally(report.counts)):
            line += [", " if index else "", (words, STYLES[status])]
        if warnings_count := sum(len(run.warnings) for run in report.scenarios):
            line += [", with ", (counted(warnings_count, "warning"), "yellow")]
        yield [
            *line,
            "" if report.scenarios else "no runs",
            (f" in {digest.elapsed(report.duration_ms)}{digest.scope(report)}", "dim"),
        ]
    if report.folder:
        yield [("Reports and evidence: ", "dim"), shown_path(Path(report.folder))]
