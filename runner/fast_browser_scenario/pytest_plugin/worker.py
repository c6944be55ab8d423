"""The engine behind one pytest process.

It is a supervised child, as under the command: it keeps one browser warm, shares no event loop or signal handler with
other tests, and leaves nothing behind however pytest ends. It reads a request a line and answers each with a result on
one line. When its input ends it cleans up and prints the report.
"""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from ..cli.run import command, plan_for, read_flags
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.events import Listener
from ..core.results import Report, RunResult
from ..engine.racing import Interruption
from ..processes.system import system
from ..report.terminal import Output
from ..spec.plan import Plan, PlannedRun
from .turns import must_stop_server

_FOR_A_WHOLE_SUITE = {
    *("paths", "tags", "skip_tags", "grep", "failed", "shard", "timings", "only_list", "check", "watch"),
    *("workers", "fail_fast", "reports", "output_format", "changes", "source"),
}


class Arguments:
    """The command's flags that make sense for one run at a time. Raises InvalidInput for the others."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        try:
            context = command.make_context("pytest", list(words))
        except click.ClickException as error:
            raise InvalidInput(Diagnostic(message=error.format_message())) from None
        for flag in command.params:
            given = context.get_parameter_source(flag.name or "") is ParameterSource.COMMANDLINE
            if flag.name in _FOR_A_WHOLE_SUITE and given:
                raise InvalidInput(Diagnostic(message=f"{flag.opts[0]} works only in the command, not under pytest"))
        invocation, self._overrides, _ = read_flags(context.params)
        self.invocation = replace(
            invocation,
            wants_json=True,
            github=False,
            options=replace(invocation.options, stay_warm=True),
            # Each pytest-xdist worker has a run folder, and none may push out another's.
            keep=max(invocation.keep, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))),
        )

    def plan(self, file: Path) -> Plan:
        return plan_for([file], self._overrides, self.invocation)


class Worker:
    """Pytest's end of the pipes."""

    def __init__(self, arguments: Arguments, folder: Path) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *arguments.words],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._report: Report | None = None

    def run(self, run: PlannedRun) -> RunResult:
        """Raises InvalidInput, with the reason, when the engine has ended."""
        assert self._child.stdin and self._child.stdout
        with suppress(OSError, ValueError):
            print(json.dumps([str(run.path), run.id]), file=self._child.stdin, flush=True)
        # A result for another run is one that pytest gave up waiting for.
        while (line := self._child.stdout.readline()).startswith('{"'):
            if (result := RunResult.model_validate_json(line)).id == run.id:
                return result
        report = self.close(line)
        raise InvalidInput(*(report.diagnostics if report else []), Diagnostic(message="the engine has ended"))

    def close(self, read: str = "") -> Report | None:
        """Wait for cleanup. There is no report if the engine was killed."""
        assert self._child.stdin and self._child.stdout
        with suppress(OSError):
            self._child.stdin.close()
        printed = read + self._child.stdout.read()
        self._child.wait()
        with suppress(ValueError):
            self._report = Report.model_validate_json(printed[printed.index("{\n") :])
        return self._report


async def _serve(arguments: Arguments, interruption: Interruption) -> int:
    from ..cli.running import engine_for, reported

    requests, ended = asyncio.StreamReader(), asyncio.Event()

    def read_requests() -> None:
        with suppress(BlockingIOError):
            if chunk := system.read_pipe(sys.stdin):
                requests.feed_data(chunk)
            else:
                stop_reading()
                requests.feed_eof()
                ended.set()

    async def stop_when_pytest_does() -> None:
        await ended.wait()
        if not interruption.signal:
            interruption.add(system.hang_up)

    async def work(report: Report, folder: Path, _: Listener) -> None:
        plans: dict[str, dict[str, PlannedRun]] = {}
        async with engine_for(report, arguments.invocation, interruption) as engine:
            async for line in requests:
                file, run_id = json.loads(line)
                if file not in plans:
                    plan = arguments.plan(Path(file))
                    plans[file] = {run.id: run for run in plan.runs if plan.is_valid}
                if run_id not in plans[file]:
                    report.diagnostics.append(Diagnostic(file=file, message="it changed after pytest collected it"))
                    return
                guard = asyncio.create_task(stop_when_pytest_does())
                report.scenarios += await engine.run([plans[file][run_id]], folder)
                guard.cancel()
                if must_stop_server(plans[file][run_id]):
                    await engine.shared.servers.close()
                Output(sys.stdout, "utf-8").write(report.scenarios[-1].model_dump_json() + "\n")

    stop_reading = system.watch_pipe(asyncio.get_running_loop(), sys.stdin, read_requests)
    return (await reported(work, [], arguments.invocation, interruption)).exit_code


if __name__ == "__main__":
    from ..cli.running import with_signals

    sys.exit(with_signals(lambda interruption: _serve(Arguments(sys.argv[1:]), interruption)))
