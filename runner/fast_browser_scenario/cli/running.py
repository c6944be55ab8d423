"""A valid plan's way to its exit code: signals, the engine, the census, then the reports."""

import asyncio
import signal
import time
from datetime import UTC, datetime
from pathlib import Path

from ..core.diagnostics import Diagnostic
from ..core.events import Listener
from ..core.results import Report
from ..core.verdict import EXIT_CODES, conclude
from ..engine.racing import Interruption
from ..processes.census import take_census
from ..processes.supervisor import STOP_SIGNALS, supervised
from ..report.run_folders import new_run_folder, prune
from ..report.terminal import Terminal
from ..spec.plan import Plan
from .invocation import Invocation
from .output import show, write_reports

TRACE_WARNING = Diagnostic(
    severity="warning",
    message="a trace holds everything that the browser saw and sent, secrets included",
    hint="share it only as you would share a password",
)


def run_plan(plan: Plan, invocation: Invocation) -> int:
    return supervised(lambda: asyncio.run(_run(plan, invocation)))


async def _run(plan: Plan, invocation: Invocation) -> int:
    interruption = Interruption()
    for number in STOP_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN or number != signal.SIGHUP:  # nohup means what it says
            asyncio.get_running_loop().add_signal_handler(number, interruption.add, number)
    started = time.monotonic()
    report = Report(
        status="error", exit_code=EXIT_CODES["error"], started_at=datetime.now(UTC), diagnostics=plan.diagnostics
    )
    if invocation.options.trace:
        report.diagnostics.append(TRACE_WARNING)
    try:
        folder = new_run_folder(invocation.output)
    except OSError as error:
        message = f"the output folder {invocation.output} cannot be written: {error.strerror}"
        report.diagnostics.append(Diagnostic(message=message, hint="choose another with --output"))
        write_reports(report, invocation.reports)
        return show(report, invocation.wants_json)

    with Terminal() as terminal:
        await _perform(
            plan, invocation, report, folder, Listener() if invocation.wants_json else terminal, interruption
        )
        report.cleanup = take_census()
        report.duration_ms = round((time.monotonic() - started) * 1000)
        conclude(report, invocation.policy, interruption.signal)
        invocation.redactor.scrub(report)
        write_reports(report, [folder / "report.json", folder / "report.txt", *invocation.reports])
        prune(invocation.output, invocation.keep)
        return show(report, invocation.wants_json, terminal)


async def _perform(
    plan: Plan, invocation: Invocation, report: Report, folder: Path, listener: Listener, interruption: Interruption
) -> None:
    from ..engine.engine import Engine

    report.folder = str(folder)
    try:
        async with Engine(invocation.options, invocation.redactor, interruption) as engine:
            report.scenarios = await engine.run(plan.runs, folder, listener)
    except Exception as error:
        message = invocation.redactor.log(f"fast-browser-scenario itself failed: {error!r}")[:500]
        report.diagnostics.append(Diagnostic(message=message, hint="please report this, with the scenario"))
