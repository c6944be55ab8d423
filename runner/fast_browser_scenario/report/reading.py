"""JSON reports, read back."""

import os
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.program import PROGRAM
from ..core.results import REPORT_VERSION, Report
from ..core.stored import Corrupt, read_stored
from .writing import with_paths

REPORT_NAME = "report.json"
_WHAT_IS_WANTED = "give a whole JSON report: a run folder's report.json, or a file that --report NAME.json wrote"
_UPGRADE = f"a newer release wrote it: upgrade {PROGRAM}, and use the same release everywhere"


def report_file(path: Path) -> Path:
    """A run's folder stands for the report in it."""
    return path / REPORT_NAME if path.is_dir() else path


def read_report(path: Path, hint: str = _WHAT_IS_WANTED) -> Report:
    """The report, with absolute paths. Raises InvalidInput for a missing, corrupt or newer one."""
    path = report_file(path)
    try:
        report = read_stored(path, Report, REPORT_VERSION)
    except Corrupt as corrupt:
        message, hint = f"this report {corrupt.reason}", _UPGRADE if corrupt.is_newer else hint
        raise InvalidInput(Diagnostic(file=shown_path(path), message=message, hint=hint)) from None
    base = path.resolve().parent
    return with_paths(report, lambda saved: os.path.normpath(base / saved))
