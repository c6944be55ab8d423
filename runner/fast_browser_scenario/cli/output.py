"""What a command leaves on standard output and in report files."""

import sys
from pathlib import Path
from typing import TextIO

from ..core.diagnostics import Diagnostic
from ..core.redaction import Redactor
from ..core.results import Report
from ..core.verdict import EXIT_CODES, new_report
from ..report.reading import REPORT_NAME
from ..report.run_folders import prune, release
from ..report.terminal import Output, Terminal
from ..report.writing import as_json, write_report
from .invocation import Invocation


def invalid_report(diagnostics: list[Diagnostic], redactor: Redactor | None = None) -> Report:
    return (redactor or Redactor()).scrub(new_report("invalid", diagnostics))


def deliver(report: Report, invocation: Invocation, terminal: Terminal | None = None) -> int:
    """Send a finished report everywhere that it is wanted, and give its exit code."""
    folder = Path(report.folder) if report.folder else None
    write_reports(report, [*([folder / REPORT_NAME, folder / "report.txt"] if folder else []), *invocation.reports])
    if invocation.github and not report.listed:
        _tell_github(report, sys.stderr if invocation.wants_json else sys.stdout)
    if folder:
        prune(invocation.output, invocation.keep)
        release(folder)
    return show(report, invocation.wants_json, terminal)


def _tell_github(report: Report, stream: TextIO) -> None:
    from ..report import github

    try:
        github.add_summary(report)
    except OSError as error:
        message = f"the job's summary could not be written: {error.strerror}"
        report.diagnostics.append(Diagnostic(severity="warning", message=message))
    Output(stream).write(github.annotations(report))


def show(report: Report, wants_json: bool, terminal: Terminal | None = None) -> int:
    """Print the outcome, and give its exit code."""
    if wants_json:
        Output(sys.stdout, "utf-8").write(as_json(report, Path.cwd()))
    else:
        (terminal or Terminal()).finish(report)
    return report.exit_code


def write_reports(report: Report, paths: list[Path]) -> None:
    """One that cannot be written is an error of the surroundings, which the others then tell of."""
    written = []
    for path in paths:
        try:
            write_report(report, path)
            written.append(path)
        except OSError as error:
            report.diagnostics.append(Diagnostic(message=f"the report {path} could not be written: {error.strerror}"))
            if report.status not in ("interrupted", "invalid"):
                report.status, report.exit_code = "error", EXIT_CODES["error"]
    if len(written) < len(paths):
        write_reports(report, written)
