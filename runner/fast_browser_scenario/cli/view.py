"""`view`: look at the kept runs' captures in a browser."""

from pathlib import Path

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..report.terminal import Terminal
from ..review.viewer import Viewer
from .flags import output_flag
from .stopping import Stopped, stop_on_signals


@click.command()
@output_flag
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
def command(output: Path, port: int) -> int:
    """Serve the captures to this machine: before and after, clauses, designs, and a button to approve."""
    if not output.is_dir():
        hint = "run a scenario that has a capture step first; if you ran it with --output, give the same --output here"
        raise InvalidInput(Diagnostic(message=f"there is no folder {output} with runs to view", hint=hint))
    try:
        viewer = Viewer(output, port)
    except OSError as error:
        message = f"port {port} cannot be used: {error.strerror}"
        raise InvalidInput(Diagnostic(message=message, hint="leave --port out to get a free one")) from None
    stop_on_signals()
    try:
        with viewer:
            Terminal().print([["Open ", (viewer.url, "bold")], [("Ctrl-C stops the viewer.", "dim")]])
            viewer.serve_forever()
    except Stopped as stopped:
        with viewer.writing:  # An approval that has begun is finished.
            return stopped.exit_code
    return 0
