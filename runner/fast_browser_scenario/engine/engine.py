"""Running a plan's runs on parallel workers."""

import asyncio
import sys
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, aclosing
from pathlib import Path
from typing import Any, Self

from ..browser.launch.pool import BrowserPool, HeadStart
from ..core.diagnostics import Diagnostic
from ..core.events import Listener
from ..core.files import file_name
from ..core.redaction import Redactor
from ..core.results import Attempt, RunResult
from ..core.text import clip
from ..core.waiting import to_the_end
from ..processes.child import reap_orphans
from ..spec.plan import PlannedRun
from .isolation import WorkerTab, may_share_a_tab
from .judging import Judging
from .options import Options, default_workers
from .outcome import blank_result, may_retry
from .racing import Interruption
from .resources import SharedResources, planned_server
from .run import Run
from .secrets import Secrets
from .servers import ServerPool
from .sign_out import SIGNED_OUT, SIGNED_OUT_HINT, has_changed_nothing

Drive = Callable[[Run], Awaitable[object]]
"""Takes a new run through its steps. The engine closes the run afterwards."""


class Engine:
    """Keeps its browsers and servers from one `run` to the next, and ends them all when it is left."""

    def __init__(
        self,
        options: Options,
        redactor: Redactor,
        interruption: Interruption | None = None,
        started: HeadStart | None = None,
    ) -> None:
        browsers, servers = (
            BrowserPool(options.browser_path, started, options.connect),
            ServerPool(redactor, options.stay_warm),
        )
        self.shared = SharedResources(
            options, redactor, Secrets(redactor), browsers, servers, interruption or Interruption()
        )
        self._judging = Judging(redactor, self.shared.secrets)
        self._started = 0
        self._has_failed = False

    async def __aenter__(self) -> Self:
        asyncio.get_running_loop().set_exception_handler(self._stray_error)
        return self

    async def __aexit__(self, *_: object) -> None:
        await to_the_end(self._close())

    async def _close(self) -> None:
        async with AsyncExitStack() as stack:
            for part in (self._judging, self.shared.servers, self.shared.browsers):
                stack.push_async_callback(part.close)

    def _stray_error(self, _: object, context: dict[str, Any]) -> None:
        """Calls that a deadline abandoned fail later, and asyncio would print them with the values they carried."""
        if "future" not in context and "task" not in context:
            said = self.shared.redactor.log(repr(context.get("exception")).partition("\\n")[0])
            print(f"fast-browser-scenario met an internal error: {clip(said, 300)}", file=sys.stderr)

    def new_run(self, planned: PlannedRun, folder: Path) -> Run:
        """One run for the caller to hold open, outside the workers. Its evidence goes into a new folder in `folder`."""
        self._expect([planned])
        return self._new_run(planned, folder, worker=0)

    async def run(
        self, runs: Sequence[PlannedRun], folder: Path, listener: Listener | None = None, drive: Drive = Run.execute
    ) -> list[RunResult]:
        """A redacted result for every run, in their order. Evidence goes into `folder`."""
        listener = listener or Listener()
        self._expect(runs)
        results: dict[PlannedRun, RunResult] = {}
        workers = min(self.shared.options.workers or default_workers(), len(runs))
        listener.suite_started(len(runs), workers)
        self._has_failed = False
        queue = deque(_in_parallel_order(runs) if workers > 1 else runs)
        async with asyncio.TaskGroup() as group:
            for worker in range(workers):
                group.create_task(self._work(worker, queue, folder, results, listener, group, drive))
        return [results[run] for run in runs]

    def _expect(self, runs: Sequence[PlannedRun]) -> None:
        """Hide the runs' secrets from the start, and give a browser or server that failed before a new chance."""
        for run in runs:
            self.shared.secrets.learn(run.settings.secrets)
            self._judging.learn_key(run.settings.judge)
        self.shared.browsers.forget_failures()
        self.shared.servers.expect(map(planned_server, runs))

    def _new_run(self, planned: PlannedRun, folder: Path, worker: int) -> Run:
        self._started += 1
        return Run(planned, self.shared, folder / f"{self._started:03}-{file_name(planned.path.stem, 40)}", worker)

    async def _work(
        self,
        worker: int,
        queue: deque[PlannedRun],
        folder: Path,
        results: dict[PlannedRun, RunResult],
        listener: Listener,
        group: asyncio.TaskGroup,
        drive: Drive,
    ) -> None:
        def finish(run: PlannedRun, result: RunResult) -> None:
            results[run] = self.shared.redactor.scrub(result)
            self._has_failed |= result.status in ("failed", "error")
            if result.status != "interrupted" or result.failure:
                listener.run_finished(result)

        async def judge_and_finish(run: PlannedRun, result: RunResult) -> None:
            await self._judging.conclude(result, run, self.shared.interruption)
            finish(run, result)

        async with aclosing(WorkerTab(is_wanted_again=lambda: bool(queue))) as worker_tab:
            while queue:
                run = queue.popleft()
                result = self._not_started(run)
                if result is None:
                    listener.run_started(run.id)
                    result = await self._attempts(run, worker, folder, drive, worker_tab)
                self.shared.servers.done_with(planned_server(run))
                reap_orphans()
                if any(capture.look for capture in result.captures):
                    group.create_task(judge_and_finish(run, result))  # The worker does not wait for the model.
                else:
                    finish(run, result)

    def _not_started(self, run: PlannedRun) -> RunResult | None:
        if run.settings.skip:
            update = {"status": "skipped", "reason": run.settings.skip}
        elif self.shared.interruption.signal:
            update = {"status": "interrupted", "reason": "a signal came before it started"}
        elif self._has_failed and self.shared.options.fail_fast:
            update = {"status": "skipped", "reason": "--fail-fast stopped at an earlier failure"}
        else:
            return None
        return blank_result(run).model_copy(update=update)

    async def _attempts(
        self, run: PlannedRun, worker: int, folder: Path, drive: Drive, worker_tab: WorkerTab
    ) -> RunResult:
        attempts: list[Attempt] = []
        needs_own_sign_in = False
        is_batch = drive is Run.execute  # Another driver keeps notes on its run, which a second start would muddle.
        while True:
            async with self._new_run(run, folder, worker) as attempt:
                is_unwatched = is_batch and not self.shared.options.trace
                attempt.resources.may_be_direct = is_unwatched
                if is_unwatched and not attempts and worker_tab.is_of_use and may_share_a_tab(run):
                    attempt.resources.worker_tab = worker_tab
                attempt.sign_ins.are_shared &= not needs_own_sign_in
                await drive(attempt)
            result = attempt.result
            may_begin_again = is_batch and attempt.was_signed_out and has_changed_nothing(result)
            if may_begin_again and not self.shared.interruption.signal:
                needs_own_sign_in = True
                continue
            if len(attempts) >= self.shared.options.retries or not may_retry(result) or self.shared.interruption.signal:
                break
            attempts.append(
                Attempt(
                    duration_ms=result.duration_ms, steps=result.steps, failure=result.failure, evidence=result.evidence
                )
            )
        if needs_own_sign_in:
            message = f"{SIGNED_OUT}. The run began again with a sign-in of its own"
            place = dict(run.place_of("session"))
            result.warnings.append(Diagnostic(**place, severity="warning", message=message, hint=SIGNED_OUT_HINT))
        result.attempts = attempts
        if attempts and result.status == "passed":
            result.status = "flaky"
        return result


def _in_parallel_order(runs: Sequence[PlannedRun]) -> list[PlannedRun]:
    """Server by server, so that few run at once; then the longest first, so that no worker ends on a long one."""
    places: dict[str | None, int] = {}
    return sorted(
        runs,
        key=lambda run: (places.setdefault(planned_server(run), len(places)), -sum(map(len, run.phases.values()))),
    )
