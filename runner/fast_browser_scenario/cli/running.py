"""A valid plan's way to its exit code: signals, the engine, the census, then the reports."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.diagnostics import Diagnostic
from ..core.events import Listener
from ..core.proofs import ProofReport
from ..core.results import Report
from ..core.verdict import conclude, new_report
from ..engine.options import Options
from ..engine.plain_runs import is_plain
from ..engine.racing import Interruption
from ..processes.census import take_census
from ..processes.supervisor import supervised
from ..processes.system import system
from ..report.history import mark_flips
from ..report.run_folders import new_run_folder
from ..report.terminal import Terminal
from ..spec.plan import Plan
from .invocation import Invocation
from .output import deliver

if TYPE_CHECKING:
    from ..browser.launch.pool import HeadStart
    from ..engine.engine import Engine

TRACE_WARNING = Diagnostic(
    severity="warning",
    message="a trace holds everything that the browser saw and sent, secrets included",
    hint="share it only as you would share a password",
)
Work = Callable[[Report, Path, Listener], Awaitable[None]]
"""Adds runs to a report, with their evidence in a folder."""


def run_plan(plan: Plan, invocation: Invocation) -> int:
    try:
        return with_signals(lambda interruption: _run(plan, invocation, interruption))
    except OSError as error:
        message = f"the run could not be started: {error.strerror}"
        problem = Diagnostic(message=message, hint="make room on the disk, or set TMPDIR to a folder that has some")
        report = new_report("error", [problem])
        deliver(report, invocation)
        return report.exit_code


def with_signals(main: Callable[[Interruption], Awaitable[int]]) -> int:
    """Run `main` under the supervisor, where the signals that stop a command become its interruption."""

    async def listening() -> int:
        interruption = Interruption()
        interruption.listen()
        return await main(interruption)

    def run() -> int:
        with asyncio.Runner(loop_factory=system.new_event_loop) as runner:
            return runner.run(listening())

    # Held back until the engine listens, so that an early one still ends with a report.
    with system.signals_held():
        return supervised(run)


@asynccontextmanager
async def engine_for(
    report: Report | ProofReport, invocation: Invocation, interruption: Interruption, are_plain: bool = False
) -> AsyncIterator["Engine"]:
    """An engine whose leftovers go into the report. With `are_plain`, its runs may never need Playwright's driver."""
    started = await _head_start(invocation.options, are_plain)
    from ..engine.engine import Engine

    try:
        async with Engine(invocation.options, invocation.redactor, interruption, started) as engine:
            yield engine
    finally:
        report.cleanup = take_census()


async def _head_start(options: Options, are_plain: bool) -> "HeadStart":
    """The browser, or else Playwright's driver, boots on another core while the engine is imported."""
    from ..browser.launch.shell import find_shell, start_shell

    if are_plain and not (options.connect or options.trace) and (program := find_shell(options.browser_path)):
        return start_shell(program)
    from ..browser.launch.driver import head_start

    return await head_start()


async def _run(plan: Plan, invocation: Invocation, interruption: Interruption) -> int:
    async def work(report: Report, folder: Path, listener: Listener) -> None:
        async with engine_for(report, invocation, interruption, all(map(is_plain, plan.runs))) as engine:
            report.scenarios = await engine.run(plan.runs, folder, listener)

    return (await reported(work, plan.diagnostics, invocation, interruption)).exit_code


async def reported(
    work: Work, warnings: list[Diagnostic], invocation: Invocation, interruption: Interruption
) -> Report:
    """Give the work a run folder, then write and show its report."""
    started = time.monotonic()
    report = new_report("error", warnings)
    report.shard, report.environment = invocation.shard, invocation.environment
    if invocation.options.trace:
        report.diagnostics.append(TRACE_WARNING)
    try:
        folder = new_run_folder(invocation.output)
    except OSError as error:
        report.diagnostics.append(unwritable_output(invocation, error))
        deliver(report, invocation)
        return report

    report.folder = str(folder)
    with Terminal() as terminal:
        try:
            await work(report, folder, Listener() if invocation.wants_json else terminal)
        except Exception as error:
            report.diagnostics.append(internal_error(invocation, error))
        report.duration_ms = round((time.monotonic() - started) * 1000)
        conclude(report, invocation.policy, interruption.signal)
        invocation.redactor.scrub(report)
        mark_flips(report, invocation.output)
        deliver(report, invocation, terminal)
    return report


def unwritable_output(invocation: Invocation, error: OSError) -> Diagnostic:
    message = f"the output folder {invocation.output} cannot be written: {error.strerror}"
    return Diagnostic(message=message, hint="choose another with --output")


def internal_error(invocation: Invocation, error: Exception) -> Diagnostic:
    message = invocation.redactor.log(f"fast-browser-scenario itself failed: {error!r}")[:500]
    return Diagnostic(message=message, hint="please report this, with the scenario")
