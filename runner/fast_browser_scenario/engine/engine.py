"""Running a plan's runs on parallel workers."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

from ..browser.pool import BrowserPool
from ..core.events import Listener
from ..core.files import file_name
from ..core.redaction import Redactor
from ..core.results import Attempt, RunResult
from ..core.waiting import to_the_end
from ..spec.plan import PlannedRun
from .judging import Judging
from .life import Life, Shared
from .options import Options, default_workers
from .outcome import blank_result, may_retry
from .racing import Interruption
from .secrets import Secrets
from .servers import ServerPool


class Engine:
    """Keeps its browsers and servers from one `run` to the next, and ends them all when it is left."""

    def __init__(self, options: Options, redactor: Redactor, interruption: Interruption | None = None) -> None:
        browsers, servers = BrowserPool(options.browser_path), ServerPool(redactor)
        self.shared = Shared(options, redactor, Secrets(redactor), browsers, servers, interruption or Interruption())
        self._judging = Judging(redactor, self.shared.secrets)
        self._started = 0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await to_the_end(self._close())

    async def _close(self) -> None:
        await self.shared.browsers.close()
        await self.shared.servers.close()
        await self._judging.close()

    async def run(self, runs: Sequence[PlannedRun], folder: Path, listener: Listener | None = None) -> list[RunResult]:
        """A redacted result for every run, in their order. Evidence goes into `folder`."""
        listener = listener or Listener()
        for run in runs:
            self.shared.secrets.learn(run.settings.secrets)
        results: dict[PlannedRun, RunResult] = {}
        workers = min(self.shared.options.workers or default_workers(), len(runs))
        listener.suite_started(len(runs), workers)
        # The longest first, so that no worker is left with a long one at the end.
        queue = iter(sorted(runs, key=lambda run: -sum(map(len, run.phases.values()))) if workers > 1 else runs)
        async with asyncio.TaskGroup() as group:
            for worker in range(workers):
                group.create_task(self._work(worker, queue, folder, results, listener, group))
        return [results[run] for run in runs]

    async def _work(
        self,
        worker: int,
        queue: Iterator[PlannedRun],
        folder: Path,
        results: dict[PlannedRun, RunResult],
        listener: Listener,
        group: asyncio.TaskGroup,
    ) -> None:
        def finish(run: PlannedRun, result: RunResult) -> None:
            results[run] = self.shared.redactor.scrub(result)
            if result.status != "interrupted" or result.failure:
                listener.run_finished(result)

        async def judge_and_finish(run: PlannedRun, result: RunResult) -> None:
            await self._judging.conclude(result, run, self.shared.interruption)
            finish(run, result)

        for run in queue:
            result = self._not_started(run, results)
            if result is None:
                listener.run_started(run.id)
                result = await self._attempts(run, worker, folder)
            if any(capture.look for capture in result.captures):
                group.create_task(judge_and_finish(run, result))  # The worker does not wait for the model.
            else:
                finish(run, result)

    def _not_started(self, run: PlannedRun, results: dict[PlannedRun, RunResult]) -> RunResult | None:
        has_failed = self.shared.options.fail_fast and any(
            each.status in ("failed", "error") for each in results.values()
        )
        if run.settings.skip:
            update = {"status": "skipped", "reason": run.settings.skip}
        elif self.shared.interruption.signal:
            update = {"status": "interrupted", "reason": "a signal came before it started"}
        elif has_failed:
            update = {"status": "skipped", "reason": "--fail-fast stopped at an earlier failure"}
        else:
            return None
        return blank_result(run).model_copy(update=update)

    async def _attempts(self, run: PlannedRun, worker: int, folder: Path) -> RunResult:
        attempts: list[Attempt] = []
        while True:
            self._started += 1
            own_folder = folder / f"{self._started:03}-{file_name(run.path.stem, 40)}"
            result = await Life(run, self.shared, worker, own_folder).live()
            if len(attempts) >= self.shared.options.retries or not may_retry(result) or self.shared.interruption.signal:
                break
            attempts.append(
                Attempt(
                    duration_ms=result.duration_ms, steps=result.steps, failure=result.failure, evidence=result.evidence
                )
            )
        result.attempts = attempts
        if attempts and result.status == "passed":
            result.status = "flaky"
        return result
