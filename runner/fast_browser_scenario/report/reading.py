"""JSON reports, read back."""

import os
from pathlib import Path

from pydantic import ValidationError

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.record import Record
from ..core.results import REPORT_VERSION, Report
from .writing import with_paths

REPORT_NAME = "report.json"
_WHAT_IS_WANTED = "give a whole JSON report: a run folder's report.json, or a file that --report NAME.json wrote"


class _Versioned(Record):
    version: int


def report_file(path: Path) -> Path:
    """A run's folder stands for the report in it."""
    return path / REPORT_NAME if path.is_dir() else path


def read_report(path: Path, hint: str = _WHAT_IS_WANTED) -> Report:
    """The report, with absolute paths. Raises InvalidInput for a missing, corrupt or newer one."""
    path = report_file(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
        version = _Versioned.model_validate_json(text).version
        if version == REPORT_VERSION:
            base = path.resolve().parent
            return with_paths(Report.model_validate_json(text), lambda saved: os.path.normpath(base / saved))
        message = f"this report has version {version}, and this release reads version {REPORT_VERSION}"
        if version > REPORT_VERSION:
            hint = "a newer release wrote it: upgrade fast-browser-scenario, and use the same release everywhere"
    except OSError as error:
        message = f"this report cannot be read: {error.strerror}"
    except UnicodeError:
        message = "this report is corrupt, or is not a report: it is not UTF-8 text"
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}." for part in first["loc"]).removesuffix(".")
        message = f"this report is corrupt, or is not a report: {where + ': ' if where else ''}{first['msg']}"
    raise InvalidInput(Diagnostic(file=shown_path(path), message=message, hint=hint))
