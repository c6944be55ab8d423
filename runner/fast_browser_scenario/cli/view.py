"""`view`: the studio, opened on its review screen."""

from pathlib import Path

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..engine.options import Options
from ..studio.project import Project
from .flags import keep_flag, output_flag
from .studio import no_open_flag, port_flag, serve_studio


@click.command()
@output_flag
@port_flag
@no_open_flag
@keep_flag
def command(output: Path, port: int, no_open: bool, keep: int) -> int:
    """Review the captures in your browser: before and after, clauses, designs, and a button to approve."""
    if not output.is_dir():
        hint = "run a scenario that has a capture step first; if you ran it with --output, give the same --output here"
        raise InvalidInput(Diagnostic(message=f"there is no folder {output} with runs to view", hint=hint))
    return serve_studio(Project(Path.cwd(), output), port, no_open, keep, Options(), review=True)
