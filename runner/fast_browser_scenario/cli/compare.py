"""`compare`: what differs between two saved captures. It needs no browser."""

import json
import sys
from pathlib import Path

import click

from ..core.captures import Comparison
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.fields import Mistake
from ..core.files import shown_path, write_atomically
from ..core.results import REPORT_VERSION
from ..core.stored import Corrupt
from ..core.verdict import EXIT_CODES
from ..report.terminal import Output, Terminal
from ..report.text import STYLES, Line
from ..spec.briefs import load_changes
from ..visual import layout, storage, wording
from ..visual.amounts import Amount
from ..visual.assessment import verdict
from ..visual.comparison import Method, compare
from .flags import PATH, allow_review_flag, format_flag

_HEADLINES = {
    "same": "No differences.",
    "accounted": "The change is as its contract says.",
    "different": "The captures differ.",
    "incomparable": "The captures cannot be compared.",
}


@click.command()
@click.argument("before", type=PATH)
@click.argument("after", type=PATH)
@click.option("--pixels", is_flag=True, help="Compare the pixels too.")
@click.option("--tolerance", metavar="AMOUNT", help="How many pixels may differ: 20 or 0.1%. Implies --pixels.")
@click.option("--diff", type=PATH, help="Save a PNG of the changed pixels here. Implies --pixels.")
@click.option("--change", type=PATH, help="Hold the differences to this change contract.")
@format_flag
@allow_review_flag
def command(
    before: Path,
    after: Path,
    pixels: bool,
    tolerance: str | None,
    diff: Path | None,
    change: Path | None,
    output_format: str,
    allow_review: bool,
) -> int:
    """Say how the layout of two saved captures differs. Give each one's .json or .png."""
    old, new = _capture(before), _capture(after)
    contract = load_changes([change], [new.manifest.name])[new.manifest.name] if change else None
    methods: list[Method] = ["layout", "pixels"] if pixels or tolerance or diff else ["layout"]
    compared = compare(old, new, methods, _amount(tolerance or "0"), contract)
    if diff and compared.diff_png:
        _save(diff, compared.diff_png)
    status = verdict(compared.result)
    code = 0 if allow_review and status == "review" else EXIT_CODES[status]
    if output_format == "json":
        comparison = compared.result.model_dump(mode="json", exclude={"before", "before_targets", "diff"})
        document = {"version": REPORT_VERSION, "status": status, "exit_code": code, "comparison": comparison}
        Output(sys.stdout).write(json.dumps(document, indent=2) + "\n")
    else:
        Terminal().print(
            _lines(compared.result, STYLES[status], shows_layout_only=len(methods) == 1 and old.png != new.png)
        )
    return code


def _capture(path: Path) -> storage.Saved:
    try:
        return storage.load(path.with_suffix(".json") if path.suffix.lower() == ".png" else path)
    except Corrupt as corrupt:
        hint = "give a capture's .json or .png, from a run's captures folder or from _baselines"
        message = f"this capture {corrupt.reason}"
        raise InvalidInput(Diagnostic(file=shown_path(corrupt.path), message=message, hint=hint)) from None


def _amount(typed: str) -> str:
    try:
        Amount.parse(typed)
    except Mistake as mistake:
        raise InvalidInput(Diagnostic(message=f"--tolerance: {mistake}", hint=mistake.hint)) from None
    return typed


def _save(path: Path, png: bytes) -> None:
    try:
        write_atomically(path, png)
    except OSError as error:
        raise InvalidInput(Diagnostic(message=f"--diff {path} cannot be written: {error.strerror}")) from None


def _lines(comparison: Comparison, style: str, shows_layout_only: bool) -> list[Line]:
    accounted = layout.sentences(comparison.differences) if comparison.status == "accounted" else []
    rest = [f"and {comparison.differences_left_out:,} more"] if comparison.differences_left_out else []
    warnings = list(comparison.warnings)
    if comparison.status == "same" and shows_layout_only:
        warnings.append("Only the layout was compared, and the pictures are not identical. --pixels compares them.")
    return [
        [(_HEADLINES[comparison.status], f"bold {style}")],
        *([f"- {line}"] for line in (*wording.findings(comparison), *accounted, *rest)),
        *([(warning, "yellow")] for warning in warnings),
    ]
