"""`mcp`: the tools for a coding agent, on standard input and output."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from ..core.program import PROGRAM
from ..core.verdict import EXIT_CODES
from ..engine.options import Options
from ..engine.racing import Interruption
from ..studio.project import Project
from .flags import FOLDER, browser_path_flag, keep_flag, output_flag
from .running import with_signals


@click.command()
@click.argument("folder", type=FOLDER, default=".")
@browser_path_flag
@output_flag
@keep_flag
def command(folder: Path, browser_path: Path | None, output: Path, keep: int) -> int:
    """Let a coding agent write and mend the scenarios of the project in FOLDER. The agent's program starts this."""
    if not find_spec("mcp"):
        # Standard output is the agent's, which shows its user only this.
        click.echo(f'mcp needs an extra. Install {PROGRAM} again, as "{PROGRAM}[mcp]".', err=True)
        return EXIT_CODES["invalid"]
    if sys.stdin.isatty():
        click.echo("This waits for a coding agent, whose program should start it. Ctrl-C stops it.", err=True)
    options = Options(browser_path=browser_path and browser_path.absolute())
    # An agent's program may start this anywhere, so file names and --output start from the project.
    folder = folder.resolve()
    os.chdir(folder.parent if folder.name == "scenarios" else folder)
    project = Project(folder, output)

    async def main(interruption: Interruption) -> int:
        from ..mcp.server import Server
        from ..mcp.tools import Tools
        from ..studio.kept_runs import KeptRuns

        await Server(project, Tools(project, KeptRuns(project.output, keep), options)).serve(interruption)
        return interruption.exit_code or 0

    return with_signals(main)
