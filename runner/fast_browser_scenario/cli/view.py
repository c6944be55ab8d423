"""`view`: look at the kept runs' captures in a browser."""

import signal
from contextlib import suppress
from pathlib import Path

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..report.terminal import Terminal
from ..review.viewer import Viewer

_PATH = click.Path(path_type=Path, readable=False)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--output", type=_PATH, default="reports", help="Where the runs were kept.")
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
    stopped_by = signal.SIGINT

    def stop(number: int, _: object) -> None:
        nonlocal stopped_by
        stopped_by = signal.Signals(number)
        raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    with viewer, suppress(KeyboardInterrupt):
        Terminal().print([["Open ", (viewer.url, "bold")], [("Ctrl-C stops the viewer.", "dim")]])
        viewer.serve_forever()
    # An approval that has begun is finished.
    with viewer.writing:
        return 128 + stopped_by
