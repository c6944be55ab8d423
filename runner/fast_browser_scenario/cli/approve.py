"""`approve`: make captures the baselines, from the terminal."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from ..core.diagnostics import Diagnostic
from ..core.files import shown_path
from ..core.verdict import EXIT_CODES
from ..report.terminal import Terminal
from ..report.text import diagnostic_lines
from ..review import approving
from ..spec.briefs import load_design
from ..visual import references
from .flags import PATH, output_flag


@click.command()
@click.argument("paths", nargs=-1, type=PATH)
@click.option("--capture", "names", multiple=True, metavar="NAME", help="Only the captures of this name.")
@click.option("--reference", "designs", multiple=True, type=PATH, help="Approve this design reference.")
@output_flag
def command(paths: tuple[Path, ...], names: tuple[str, ...], designs: tuple[Path, ...], output: Path) -> int:
    """Make the newest run's captures the baselines.

    PATHS narrows that to some scenario files or folders, or names a run's folder. With --reference alone, no capture
    is approved.
    """
    loaded = [load_design(path) for path in designs]
    chosen = approving.choose(output, list(paths), names) if paths or names or not designs else []
    terminal = Terminal()
    if outdated := approving.over_newer_baselines(chosen):
        for baseline in dict.fromkeys(candidate.baseline for candidate in outdated):
            terminal.print([[(f"warning: {shown_path(baseline)} is newer than the run that replaces it", "yellow")]])
        if sys.stdin.isatty():
            click.confirm("Replace it all the same?", abort=True)
    try:
        for line in chain(approving.approve(chosen), _pinned(loaded)):
            terminal.print([[line]])
    except OSError as error:
        message = f"{shown_path(Path(error.filename or '_baselines'))} cannot be written: {error.strerror}"
        terminal.print(diagnostic_lines(Diagnostic(message=message, hint="correct that, and approve again")))
        return EXIT_CODES["error"]
    return 0


def _pinned(designs: list[references.Design]) -> Iterator[str]:
    for design in designs:
        yield from approving.approval_lines(references.approve(design), f"the design {shown_path(design.file)}")
        yield from (f"  warning: it will not be evaluated, because {flaw}" for flaw in references.flaws(design))
