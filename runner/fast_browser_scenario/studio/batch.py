"""Running several scenarios on the workers, as the command line does."""

import signal
from collections.abc import Callable

from ..core.events import Listener
from ..core.results import RunResult
from ..core.verdict import new_report
from ..engine.engine import Engine
from ..engine.racing import Interruption
from ..report.run_folders import new_run_folder, release
from ..spec.plan import PlannedRun
from .kept_runs import KeptRuns
from .protocol import BatchView


class Batch(Listener):
    def __init__(self, runs: list[PlannedRun], kept: KeptRuns, changed: Callable[[], None]) -> None:
        self.view = BatchView(total=len(runs), waiting=[run.file for run in runs])
        self.interruption = Interruption()
        self._runs, self._kept, self._changed = runs, kept, changed
        self._files = {run.id: run.file for run in runs}

    async def execute(self, engine: Engine) -> None:
        """Raises OSError."""
        report, folder = new_report("error"), new_run_folder(self._kept.output)
        try:
            report.scenarios = await engine.run(self._runs, folder, self)
            self._kept.write(report, folder, self.interruption.signal)
        finally:
            release(folder)

    def stop(self) -> None:
        self.interruption.add(signal.SIGINT)

    def ended(self, trouble: str | None) -> None:
        self.view.is_running, self.view.trouble = False, trouble
        self.view.waiting = self.view.running = []

    def run_started(self, run_id: str) -> None:
        self.view.waiting.remove(self._files[run_id])
        self.view.running.append(self._files[run_id])
        self._changed()

    def run_finished(self, result: RunResult) -> None:
        file = self._files[result.id]
        (self.view.running if file in self.view.running else self.view.waiting).remove(file)
        self.view.finished.append((file, result.status))
        self._changed()
