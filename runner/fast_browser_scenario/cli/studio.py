"""`studio`: write, run, mend and review scenarios in a browser."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import click

from ..browser.launch.discovery import has_screen
from ..core.diagnostics import Diagnostic, InvalidInput
from ..engine.options import Options
from ..engine.racing import Interruption
from ..report.terminal import Terminal
from ..studio.guard import StudioAddress
from ..studio.project import Project
from .flags import FOLDER, browser_path_flag, keep_flag, output_flag
from .running import with_signals

port_flag = click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
no_open_flag = click.option("--no-open", is_flag=True, help="Only print the address.")

# This starts the browser and ends at once, so that the browser is no descendant of ours, which would be ended with us.
_OPEN_DETACHED = (
    "import subprocess, sys; "
    "subprocess.Popen([sys.executable, '-m', 'webbrowser', '-t', sys.argv[1]], start_new_session=True)"
)


@click.command()
@click.argument("folder", type=FOLDER, default=".")
@port_flag
@no_open_flag
@browser_path_flag
@output_flag
@keep_flag
def command(folder: Path, port: int, no_open: bool, browser_path: Path | None, output: Path, keep: int) -> int:
    """Write, run, mend and review the scenarios of the project in FOLDER, in your browser."""
    folder, browser_path = folder.resolve(), browser_path and browser_path.absolute()
    if click.get_current_context().get_parameter_source("output") is not click.core.ParameterSource.DEFAULT:
        output = output.absolute()
    os.chdir(_working_folder(folder))
    return serve_studio(Project(folder, output), port, no_open, keep, Options(browser_path=browser_path))


def serve_studio(project: Project, port: int, no_open: bool, keep: int, options: Options, review: bool = False) -> int:
    """With `review`, it opens on that screen, which then has every kept capture and not only the project's."""
    try:
        listening = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        message = f"port {port} cannot be used: {os.strerror(error.errno or 0)}"
        raise InvalidInput(Diagnostic(message=message, hint="leave --port out to get a free one")) from None
    address = StudioAddress(listening.getsockname()[1], "#/review" if review else "")
    # With no screen, Python would start a text browser in this terminal.
    if not no_open and (has_screen() or os.environ.get("BROWSER")):
        quiet = subprocess.DEVNULL
        opener = [sys.executable, "-c", _OPEN_DETACHED, address.one_time_url()]
        subprocess.run(opener, stdin=quiet, stdout=quiet, stderr=quiet, check=False)

    async def main(interruption: Interruption) -> int:
        from ..studio.api import Api
        from ..studio.serving import serve

        api = Api(project, keep, options, confines_review=not review)
        Terminal().print([["Open ", (address.url, "bold")], [("Ctrl-C here stops the studio.", "dim")]])
        await serve(api, address, listening, interruption)
        return interruption.exit_code or 0

    with listening:
        return with_signals(main)


def _working_folder(folder: Path) -> Path:
    """Where one would type `fast-browser-scenario FOLDER`, so that the two share their reports."""
    if folder.is_relative_to(Path.cwd()) and not (folder / "scenarios").is_dir():
        return Path.cwd()
    return folder.parent if folder.name == "scenarios" else folder
