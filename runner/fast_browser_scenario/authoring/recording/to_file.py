"""`record`'s use of the recorder: in a visible browser, with the bar, and with the file saved after every step."""

from collections.abc import Callable
from pathlib import Path

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.files import shown_path
from ...engine.run import Run
from ..draft import Draft
from ..editor import schema_line
from ..yaml_writer import save
from .recorder import Recorder
from .transcript import Transcript


class FileRecording:
    def __init__(self, draft: Draft, file: Path, say: Callable[[str], None]) -> None:
        self.transcript = Transcript(draft, file)
        self.has_saved = False
        self._draft, self._file, self._say = draft, file, say

    async def record(self, run: Run) -> None:
        """Open the run, and follow the person from its last step on. What goes wrong is in the run's result."""
        if await run.open():
            return
        recorder, dialogs = Recorder(run.scene), run.scene.session.dialogs
        dialogs.left_to_person = True
        if not (await run.supervise(recorder.install()) or await run.perform(*run.planned.phases["steps"])):
            await run.supervise(self._follow(recorder, run))
        dialogs.left_to_person = False

    async def _follow(self, recorder: Recorder, run: Run) -> None:
        await recorder.start(self.transcript, self._save, bar=True)
        self._save()
        self._say("Recording. Use the site, then press Finish, close the window or press Ctrl-C here.")
        await recorder.follow()
        if run.planned.phases["cleanup"] and not run.scene.session.tabs.open:
            await run.scene.session.new_tab("main")

    def _save(self) -> None:
        try:
            save(self._file, self._draft.yaml(schema_line(self._file)))
        except OSError as error:
            raise Problem(Code.NOT_SAVED, f"{shown_path(self._file)} cannot be written: {error.strerror}") from None
        self.has_saved = True
