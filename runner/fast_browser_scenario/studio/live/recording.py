"""Recording on the paused page. The steps go to the editor, where `record` would write a file."""

import asyncio
from collections.abc import Callable

from ...authoring.recording.recorder import Recorder
from ...authoring.recording.transcript import Transcript
from ...browser.backends.capabilities import Capability, Unsupported, support_of
from ...browser.session.browser_session import BrowserSession
from ...engine.run import Run
from ..protocol import Refused, RunView, WrittenSteps
from .new_steps import NewSteps


class Recording:
    def __init__(self, run: Run, view: RunView, changed: Callable[[], None]) -> None:
        self._run, self._view, self._changed = run, view, changed
        self._recorders: dict[BrowserSession, Recorder] = {}
        self._current: tuple[Recorder, NewSteps, asyncio.Task[None]] | None = None
        self._switching = asyncio.Lock()

    async def start(self, steps: NewSteps) -> None:
        try:
            support_of(self._run.resources.settings.browser).require([Capability.RECORD])
        except Unsupported as problem:
            remedy = "Record with browser: chromium; the steps then run in every browser."
            raise Refused(f"{problem.message}. {remedy}") from None

        def show() -> None:
            self._view.recording = WrittenSteps(text=self._run.shared.redactor.text(steps.text), secrets=[])
            self._changed()

        async with self._switching:
            if self._current is None:
                scene = self._run.scene
                recorder = self._recorders.setdefault(scene.session, Recorder(scene))
                await recorder.start(Transcript(steps, steps.file), show)
                self._current = recorder, steps, asyncio.create_task(recorder.follow())
                show()

    async def stop(self) -> WrittenSteps:
        """Raises Refused and OSError."""
        steps = await self.end()
        if steps is None:
            raise Refused("Nothing is being recorded.")
        return steps.with_secrets_kept()

    async def end(self) -> NewSteps | None:
        async with self._switching:
            if self._current is None:
                return None
            (recorder, steps, following), self._current = self._current, None
            recorder.stop()
            try:
                await following
            finally:
                self._view.recording = None
                self._changed()
            return steps
