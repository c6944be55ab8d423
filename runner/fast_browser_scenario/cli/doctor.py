"""`doctor`: whether this machine and this project can run scenarios, and what to do if not."""

from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from typing import get_args

import click

from ..authoring.checkup import Checkup, Finding
from ..core.text import counted
from ..core.verdict import EXIT_CODES
from ..engine.options import Options
from ..engine.racing import Interruption
from ..report.terminal import Terminal
from ..spec.settings import BrowserName
from .flags import FOLDER, browser_path_flag
from .running import with_signals

_MARKS = {"good": ("✓", "green"), "note": ("-", "dim"), "bad": ("✗", "red")}
_INDENT = " " * 12


@click.command()
@click.argument("folder", type=FOLDER, default=".")
@click.option("--install", is_flag=True, help="First download the browser, unless one that works is there.")
@click.option("--browser", type=click.Choice(get_args(BrowserName), case_sensitive=False), help="Not the project's.")
@browser_path_flag
def command(folder: Path, install: bool, browser: str | None, browser_path: Path | None) -> int:
    """Find the browsers, start one, and start the server of the project in FOLDER. Says how to fix what is missing."""
    return with_signals(partial(_examine, Checkup(folder, Options(browser_path=browser_path), browser), install))


async def _examine(checkup: Checkup, install: bool, interruption: Interruption) -> int:
    async def findings() -> AsyncIterator[Finding]:
        for part in [checkup.install, checkup.findings] if install else [checkup.findings]:
            async for finding in part(interruption):
                yield finding

    terminal, problems = Terminal(), 0
    async for finding in findings():
        if interruption.exit_code:
            return interruption.exit_code
        problems += finding.status == "bad"
        first, *rest = finding.text.rstrip().split("\n")
        terminal.print(
            [[_MARKS[finding.status], f" {finding.subject:<10}", first], *([_INDENT, line] for line in rest)]
        )
        for index, line in enumerate((finding.remedy or "").splitlines()):
            terminal.print([[_INDENT, (("" if index else "To fix:").ljust(8), "dim"), (line, "cyan")]])
    verdict = (f"{counted(problems, 'problem')} to fix.", "bold red") if problems else ("Ready to run.", "bold green")
    terminal.print([[], [verdict]])
    return EXIT_CODES["error" if problems else "passed"]
