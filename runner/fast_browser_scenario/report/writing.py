"""Reports as files. The ending of a path chooses the format."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from ..core.diagnostics import Diagnostic
from ..core.files import relative_path, write_atomically
from ..core.results import Report
from ..core.text import listing
from .markdown import as_markdown
from .text import as_text

ENDINGS = (".json", ".txt", ".xml", ".html", ".md")
Model = TypeVar("Model", bound=BaseModel)


def check_writable(paths: list[Path]) -> list[Diagnostic]:
    """Find out before the run which reports could not be written after it. Nothing is created."""
    return [problem for path in paths if (problem := _obstacle(path))]


def write_report(report: Report, path: Path) -> None:
    """Write the report whole and for its owner alone. On OSError an older file is intact."""
    write_atomically(path, _render(report, path))


def as_json(report: BaseModel, base: Path) -> str:
    """The JSON report, with the paths of saved files relative to `base`."""
    start = base.resolve()
    portable = with_paths(report, lambda path: relative_path(os.path.realpath(path), start))
    # Some CI services obey `##[...]` anywhere in a job's output. To a JSON reader this is the same text.
    return portable.model_dump_json(indent=2).replace("##", "#\\u0023") + "\n"


def with_paths(result: Model, move: Callable[[str], str]) -> Model:
    """A copy with every `path` and `folder` changed. These are the keys that name what a run saved."""

    def moved(name: str, value: object) -> object:
        if isinstance(value, list):
            return [moved(name, item) for item in value]
        if isinstance(value, BaseModel):
            return with_paths(value, move)
        return move(value) if name in ("path", "folder") and isinstance(value, str) else value

    return result.model_copy(update={name: moved(name, value) for name, value in result})


def _render(report: Report, path: Path) -> str:
    match path.suffix.lower():
        case ".json":
            return as_json(report, path.parent)
        case ".xml":
            from .junit import as_junit

            return as_junit(report)
        case ".html":
            from .html import as_html

            return as_html(report, path.parent)
        case ".md":
            return as_markdown(report)
        case _:
            return as_text(report)


def _obstacle(path: Path) -> Diagnostic | None:
    try:
        if path.is_dir():
            return Diagnostic(
                message=f"--report {path} is a folder", hint=f"name a file in it, such as {path / 'report.html'}"
            )
        if path.suffix.lower() not in ENDINGS:
            return Diagnostic(
                message=f"--report {path} does not say which format to write",
                hint=f"end the name with {listing(ENDINGS, 'or')}",
            )
        nearest = next(folder for folder in path.absolute().parents if os.path.lexists(folder))
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        return Diagnostic(
            message=f"--report {path} cannot be written: {error.strerror}",
            hint="choose a folder that you may write to",
        )
    return None
