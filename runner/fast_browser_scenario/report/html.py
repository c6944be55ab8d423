"""The HTML report: one file that needs no network, and no other file."""

import base64
import hashlib
import io
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from ..core.files import relative_path
from ..core.results import Outline, Report, RunResult
from ..core.text import counted, printable
from ..visual import layout, wording
from . import digest
from .causes import causes_of, why_unfinished

TEMPLATES = Path(__file__).parent / "templates"
EMBEDDED_BYTES = 30_000_000
_GRID_COLUMNS = 8


@dataclass
class Picture:
    url: str
    width: int
    height: int

    def showing(self, outlines: list[Outline]) -> list[Outline]:
        """Those that are not scrolled out of the picture."""
        return [box for box in outlines if -box.width < box.x < self.width and -box.height < box.y < self.height]


class Attachments:
    """Saved files for one page. They are embedded in the order asked for, until the page would grow too slow."""

    def __init__(self, base: Path) -> None:
        self._base = base.resolve()
        self._room = EMBEDDED_BYTES

    def picture(self, path: str) -> Picture | None:
        from PIL import Image

        if (content := self._take(path)) is None:
            return None
        try:
            with Image.open(io.BytesIO(content)) as image:
                url = f"data:{image.get_format_mimetype()};base64,{base64.b64encode(content).decode()}"
                return Picture(url, *image.size)
        except OSError:
            return None

    def text(self, path: str) -> str | None:
        content = self._take(path)
        return None if content is None else content.decode(errors="replace")

    def link(self, path: str) -> str:
        return quote(relative_path(os.path.realpath(path), self._base))

    def _take(self, path: str) -> bytes | None:
        try:
            content = Path(path).read_bytes() if Path(path).stat().st_size <= self._room else None
        except OSError:
            return None
        self._room -= len(content or b"")
        return content


@dataclass
class Grid:
    """One file's runs, with one matrix key across and the others down."""

    name: str
    columns: list[str]
    rows: dict[str, dict[str, RunResult]]


def as_html(report: Report, base: Path) -> str:
    runs = digest.by_urgency(report.scenarios)
    troubles, causes = digest.troubles(report), causes_of(runs)
    failed = {run.id for cause in causes for run in cause.runs}
    return render_page(
        "report.html",
        scripts=["bundles/report.js"],
        report=report,
        files=Attachments(base),
        # A separate allowance, so that the pictures of steps never push out a later failure's screenshot.
        step_files=Attachments(base),
        why_unfinished=why_unfinished(report),
        causes=causes,
        urgent=[run for run in runs if _needs_attention(run) and run.id not in failed],
        others=[run for run in runs if not _needs_attention(run) and run.id not in failed],
        anchors={run.id: f"run={quote(run.id, errors='replace')}" for run in report.scenarios},
        shared={run.id: trouble for trouble in troubles if len(trouble.runs) > 1 for run in trouble.runs},
        grids=_grids(report.scenarios),
    )


def render_page(template: str, scripts: Sequence[str] = (), **context: object) -> str:
    """Fill a template that extends base.html. Only `scripts`, files beside it, may run in the page."""
    code = "".join((TEMPLATES / script).read_text(encoding="utf-8") for script in scripts)
    checksum = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return _environment().get_template(template).render(context, script=Markup(code), script_checksum=checksum)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals |= {"digest": digest, "counted": counted, "wording": wording, "sentences": layout.sentences}
    environment.filters["sentence"] = _sentence
    return environment


def _sentence(text: str) -> str:
    """With a capital, unless it starts with an address, a file's name or the like."""
    return text[0].upper() + text[1:] if text.partition(" ")[0].rstrip(",:").isalpha() else text


def _needs_attention(run: RunResult) -> bool:
    return run.status not in ("passed", "skipped", "known_failure") or run.cleanup.status == "failed"


def _grids(runs: list[RunResult]) -> list[Grid]:
    by_file: dict[str, list[RunResult]] = defaultdict(list)
    for run in runs:
        if run.cell:
            by_file[run.file].append(run)
    return [_grid(cells) for cells in by_file.values() if len(cells) > 1]


def _grid(runs: list[RunResult]) -> Grid:
    values = {key: list(dict.fromkeys(run.cell.get(key, "") for run in runs)) for key in runs[0].cell}
    narrow = [key for key in values if len(values[key]) <= _GRID_COLUMNS]
    across = max(narrow, key=lambda key: len(values[key]), default="")
    rows: dict[str, dict[str, RunResult]] = defaultdict(dict)
    for run in runs:
        down = ", ".join(f"{key}: {value}" for key, value in run.cell.items() if key != across)
        rows[down][f"{across}: {run.cell.get(across, '')}" if across else "Result"] = run
    return Grid(runs[0].name, list(dict.fromkeys(column for row in rows.values() for column in row)), rows)
