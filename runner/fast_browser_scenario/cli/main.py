"""The command line's entry. A command is a file here with a Click command called `command`."""

import gc
import importlib
import io
import sys
from itertools import pairwise
from typing import NoReturn

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.program import PROGRAM
from .stopping import Stopped, stop_on_signals

# Each is loaded only when it is called, which keeps start-up short.
COMMANDS = {
    "run": "run",
    "prove": "prove",
    "init": "init",
    "studio": "studio",
    "mcp": "mcp",
    "doctor": "doctor",
    "record": "record",
    "import": "import_",
    "steps": "steps",
    "schema": "schema",
    "merge": "merge",
    "approve": "approve",
    "compare": "compare",
    "view": "view",
    "judge": "judge",
    "profile": "profile",
}


def main() -> NoReturn:
    gc.set_threshold(50_000)  # Imports make many objects and no garbage.
    if isinstance(sys.stdout, io.TextIOWrapper):  # A console or a pipe that is not UTF-8 lacks some characters.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    name = arguments[0] if arguments and arguments[0] in COMMANDS else None
    try:
        if name in (None, "run", "prove"):
            stop_on_signals()
        code = _load(name or "run").main(
            arguments[bool(name) :],
            f"{PROGRAM} {name}" if name else PROGRAM,
            standalone_mode=False,
            help_option_names=["-h", "--help"],
        )
    except click.ClickException as error:
        hint = f"`{PROGRAM} {f'{name} ' if name else ''}--help` lists the options"
        code = _refuse([Diagnostic(message=error.format_message(), hint=hint)], arguments)
    except InvalidInput as error:
        code = _refuse(error.diagnostics, arguments)
    except click.Abort:
        code = 130
    except Stopped as stopped:
        code = _interrupted(stopped.exit_code, arguments)
    gc.freeze()  # Or Python would search them all once more as it exits.
    sys.exit(code or 0)


def _load(name: str) -> click.Command:
    command: click.Command = importlib.import_module(f"{__package__}.{COMMANDS[name]}").command
    return command


def _refuse(diagnostics: list[Diagnostic], arguments: list[str]) -> int:
    from .output import invalid_report, show

    return show(invalid_report(diagnostics), _wants_json(arguments))


def _interrupted(exit_code: int, arguments: list[str]) -> int:
    from .output import invalid_report, show

    report = invalid_report([])
    report.status, report.exit_code = "interrupted", exit_code
    return show(report, _wants_json(arguments))


def _wants_json(arguments: list[str]) -> bool:
    return "--format=json" in arguments or ("--format", "json") in pairwise(arguments)
