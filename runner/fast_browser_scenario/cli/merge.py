"""`merge`: one report from those of several machines."""

from typing import Any

import click

from ..core.diagnostics import Diagnostic
from ..core.verdict import new_report
from ..report.merging import merge, read_parts
from ..report.run_folders import new_run_folder
from .flags import PATH, Sectioned, invocation_from, refuse_overwriting, result_flags
from .output import deliver

_EPILOG = """\
Example:
  fast-browser-scenario merge reports/shard-*.json --report report.html

It exits as one run of the whole suite would, and with 2 for a missing or
repeated shard.
"""


@click.command(cls=Sectioned, epilog=_EPILOG)
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="REPORT...")
@result_flags
def command(**flags: Any) -> int:
    """Join the JSON reports of a sharded run, and copy their evidence into a new run folder."""
    invocation, parts = invocation_from(flags), read_parts(list(flags["paths"]))
    refuse_overwriting(invocation, (part.file for part in parts))
    try:
        report = merge(parts, new_run_folder(invocation.output), invocation.policy)
    except OSError as error:
        message = f"the evidence could not be copied into {invocation.output}: {error.strerror}"
        report = new_report("error", [Diagnostic(message=message, hint="choose another folder with --output")])
    return deliver(report, invocation)
