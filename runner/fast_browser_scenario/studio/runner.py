"""What the studio is running: one scenario in the editor or a batch, never both, since they may share a port or data.

Each gets an engine of its own, and so a new server. A warm one could still hold the app's old code, or the data that
the last run left, and a result must be the one that the command line would give.
"""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..core.diagnostics import Problem
from ..engine.engine import Engine
from ..engine.options import Options
from ..engine.racing import Interruption, race
from ..processes.census import take_census
from ..report import digest
from .batch import Batch
from .kept_runs import KeptRuns
from .live.live_run import LiveRun
from .project import Project
from .protocol import Gesture, Refused, State


class Runner:
    def __init__(self, project: Project, kept: KeptRuns, options: Options) -> None:
        self._project, self._kept, self._options = project, kept, options
        self._job: Batch | LiveRun | None = None
        """What is running, or what ran last."""
        self._task: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._is_shut_down = False
        self._subscribers: set[asyncio.Event] = set()

    @property
    def live(self) -> LiveRun | None:
        return self._job if isinstance(self._job, LiveRun) else None

    @property
    def frame(self) -> bytes | None:
        return self.live.page.frame if self.live and self.live.page else None

    def state(self) -> State:
        batch = self._job.view if isinstance(self._job, Batch) else None
        return State(live=self.live.view if self.live else None, batch=batch, reports=self._kept.written)

    def changed(self) -> None:
        for subscriber in self._subscribers:
            subscriber.set()

    @contextmanager
    def subscription(self) -> Iterator[asyncio.Event]:
        """An event that is set whenever the state or the frame changes."""
        self._subscribers.add(event := asyncio.Event())
        try:
            yield event
        finally:
            self._subscribers.remove(event)

    def take(self, gesture: Gesture) -> None:
        if self.live and self.live.page and self.live.is_paused:
            self.live.page.take(gesture)

    async def start(self, job: Batch | LiveRun) -> None:
        """A run that is open in the editor is closed first."""
        async with self._starting:
            if isinstance(self._job, Batch) and self._job.view.is_running:
                raise Refused("Scenarios are running. Wait for them, or stop them on the Scenarios screen.")
            if self.live and self.live.view.recording and self.live.view.recording.text:
                raise Refused(
                    f"A recording is under way in {self.live.view.file}. Finish it first, or it would be lost."
                )
            await self._end()
            if not self._is_shut_down:
                self._job, self._task = job, asyncio.create_task(self._execute(job))
                self.changed()

    def stop(self) -> None:
        if self._job:
            self._job.stop()

    async def shut_down(self, interruption: Interruption) -> None:
        self._is_shut_down = True
        if job := self._job:
            job.interruption.add(interruption.signal or signal.SIGINT)
            ending = asyncio.ensure_future(self._end())
            with suppress(Problem):
                await race(asyncio.shield(ending), interruption.second())
            job.interruption.hurry()  # If it is still cleaning up, there was a second signal.
            await ending

    async def _end(self) -> None:
        self.stop()
        if self._task:
            await asyncio.wait([self._task])
        if self.live:
            self.live.discard()

    async def _execute(self, job: Batch | LiveRun) -> None:
        trouble = None
        try:
            async with Engine(self._options, self._project.redactor, job.interruption) as engine:
                await job.execute(engine)
        except OSError as error:
            trouble = f"The run cannot be kept in {self._kept.output}: {error.strerror}."
        except Exception as error:
            trouble = f"The studio itself failed ({type(error).__name__}). Please report this, with the scenario."
        if left := digest.leftovers(await asyncio.to_thread(take_census)):
            trouble = f"Left running: {'; '.join(left)}."
        job.ended(trouble)
        self.changed()
