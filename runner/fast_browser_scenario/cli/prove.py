"""`prove`: does a scenario notice when the app breaks?"""

import sys
import time
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click

from ..browser.backends.capabilities import Capability, Unsupported, support_of
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import write_atomically
from ..core.proofs import ProofReport
from ..core.results import ReportStatus
from ..core.text import listing
from ..core.verdict import EXIT_CODES
from ..engine.racing import Interruption
from ..report import proofs
from ..report.run_folders import new_run_folder, prune, release
from ..report.terminal import Output, Rounds
from ..report.writing import as_json
from ..spec.plan import Plan
from . import run
from .flags import PATH, Sectioned, refuse_overwriting, section
from .invocation import Invocation
from .output import invalid_report, show
from .running import engine_for, internal_error, unwritable_output, with_signals

_FLAGS_OF_A_RUN = {
    *("tags", "skip_tags", "grep", "shard", "headed", "browser", "browser_path", "connect", "base_url", "environment"),
    *("variables", "workers", "timeout", "show_values", "output_format", "output", "keep"),
}
_EPILOG = """\
Exit codes: 0 every refused write was noticed, 1 one was not, 2 a file or flag
is wrong, 3 a scenario does not pass to begin with, or could not be judged.
"""


@click.command(cls=Sectioned, epilog=_EPILOG)
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@section(
    "Which writes",
    click.option("--exclude", multiple=True, metavar="REQUEST", help="Let these through, such as 'POST /stats/*'."),
)
@section(
    "Results", click.option("--report", "reports", multiple=True, type=PATH, help="Also write a .html, .json or .txt.")
)
def command(exclude: tuple[str, ...], **given: Any) -> int:
    """Find out whether scenarios notice when the app breaks.

    Each is run once, and then once more for each write that it makes, with that write refused as a server error. It
    should fail every time. Where it does not, this suggests a check to add.
    """
    invocation, overrides, selection = run.read_flags(run.command.make_context("run", []).params | given)
    if other := next((path for path in invocation.reports if path.suffix.lower() not in proofs.ENDINGS), None):
        hint = f"end the name with {listing(proofs.ENDINGS, 'or')}"
        raise InvalidInput(Diagnostic(message=f"prove cannot write a report like {other}", hint=hint))
    if exclude:
        overrides = replace(overrides, settings={**overrides.settings, "prove": {"exclude": list(exclude)}})
    plan = run.plan_for(list(given["paths"]), overrides, invocation)
    plan = selection.narrowed(plan) if plan.is_valid else plan
    refuse_overwriting(invocation, {*plan.files, *(source for each in plan.runs for source in each.sources)})
    if not plan.is_valid:
        return show(invalid_report(plan.diagnostics, invocation.redactor), invocation.wants_json)
    try:
        for each in plan.runs:
            support_of(each.settings.browser).require([Capability.PROVE])
    except Unsupported as problem:
        hint = "add --browser chromium; a check that it suggests then holds in every browser"
        raise InvalidInput(Diagnostic(message=problem.message, hint=hint)) from None
    plan, _ = selection.sharded(plan)
    return with_signals(lambda interruption: _prove(plan, invocation, interruption))


command.params += [each for each in run.command.params if each.name in _FLAGS_OF_A_RUN]


async def _prove(plan: Plan, invocation: Invocation, interruption: Interruption) -> int:
    started = time.monotonic()
    report = ProofReport(status="error", exit_code=EXIT_CODES["error"], started_at=datetime.now(UTC))
    report.diagnostics, report.environment = [*plan.diagnostics], invocation.environment
    with Rounds(is_quiet=invocation.wants_json) as terminal:
        try:
            folder = new_run_folder(invocation.output)
        except OSError as error:
            report.diagnostics.append(unwritable_output(invocation, error))
        else:
            report.folder = str(folder)
            await _add_proofs(report, plan, invocation, interruption, terminal)
        report.duration_ms = round((time.monotonic() - started) * 1000)
        report.status = "interrupted" if interruption.signal else _status(report)
        report.exit_code = 128 + interruption.signal if interruption.signal else EXIT_CODES[report.status]
        invocation.redactor.scrub(report)
        _save(report, invocation)
        if invocation.wants_json:
            Output(sys.stdout, "utf-8").write(as_json(report, Path.cwd()))
        else:
            terminal.conclude(proofs.lines(report))
    return report.exit_code


async def _add_proofs(
    report: ProofReport, plan: Plan, invocation: Invocation, interruption: Interruption, terminal: Rounds
) -> None:
    assert report.folder
    try:
        async with engine_for(report, invocation, interruption) as engine:
            from ..proving.prover import Prover

            prover = Prover(engine, Path(report.folder), terminal, terminal.round_started)
            report.scenarios = await prover.prove(plan.runs)
    except Exception as error:
        report.diagnostics.append(internal_error(invocation, error))


def _status(report: ProofReport) -> ReportStatus:
    statuses = {proof.status for proof in report.scenarios}
    has_error = report.cleanup.status == "failed" or any(each.severity == "error" for each in report.diagnostics)
    if has_error or "not_passing" in statuses:
        return "error"
    return "failed" if "unnoticed" in statuses else "error" if statuses & {"undecided", "interrupted"} else "passed"


def _save(report: ProofReport, invocation: Invocation) -> None:
    """Not as report.json: --failed and "Flipped lately" must not learn of runs that were made to fail."""
    folder = Path(report.folder) if report.folder else None
    for path in [*invocation.reports, *([folder / "proof.json", folder / "proof.txt"] if folder else [])]:
        try:
            write_atomically(path, proofs.render(report, path))
        except OSError as error:
            report.diagnostics.append(Diagnostic(message=f"the report {path} could not be written: {error.strerror}"))
            if report.status != "interrupted":
                report.status, report.exit_code = "error", EXIT_CODES["error"]
    if folder:
        prune(invocation.output, invocation.keep)
        release(folder)
