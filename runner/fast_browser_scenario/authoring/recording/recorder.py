"""Following a person through the browser's tabs and frames, and keeping the scenario's file up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import Error, Frame, Page
from pydantic import ValidationError

from ...browser.backends.interface import PersonListener
from ...core.addresses import is_whole, origin_of
from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.files import shown_path
from ...core.page_scripts import bundle
from ...engine.run import Run
from ...steps import STEPS, Scene
from ..draft import Draft, WrittenTarget, nested
from ..editor import schema_line
from ..yaml_writer import save
from .transcript import Message, Transcript, literal_throughout

# A page that shows a dialog, or is stuck, answers nothing.
_ANSWER_SECONDS = 5

Work = Callable[[], Awaitable[None] | None]


class Recorder:
    def __init__(self, draft: Draft, file: Path, say: Callable[[str], None]) -> None:
        self.transcript = Transcript(draft, file)
        self.has_saved = False
        self._draft, self._file, self._say = draft, file, say
        # Events are handled one at a time, in the order they came, although some need an answer from a page.
        self._queue: asyncio.Queue[Work | None] = asyncio.Queue()
        self._tabs: dict[Page, str] = {}
        self._frames: dict[Frame, WrittenTarget | None] = {}
        self._closing_themselves: set[Page] = set()
        self._state: dict[str, Any] = {"pointing": False, "status": "Recording"}
        self._background: set[asyncio.Task[Any]] = set()

    async def record(self, run: Run) -> None:
        """Open the run, and follow the person from its last step on. What goes wrong is in the run's result."""
        if await run.open() or await run.supervise(self._install(run.scene)):
            return
        if not await run.perform(*run.planned.phases["steps"]):
            await run.supervise(self._follow(needs_a_tab=bool(run.planned.phases["cleanup"])))
        run.scene.session.dialogs.left_to_person = False

    async def _install(self, scene: Scene) -> None:
        self._scene, context = scene, scene.session.context
        if scene.run.base_url and not urlsplit(scene.run.base_url).path:
            self._draft.origin = origin_of(scene.run.base_url)
        scene.session.dialogs.left_to_person = True
        await context.expose_binding("fastBrowserRecorded", self._heard)
        await context.add_init_script(bundle("recorder"))
        # The project's `setup` may have left other tabs open.
        self._tabs = {tab.page: tab.name or "main" for tab in scene.session.tabs.open}

    async def _follow(self, needs_a_tab: bool) -> None:
        """Returns when the person presses Finish or closes the last tab. The file is saved after every step."""
        scene, context = self._scene, self._scene.session.context
        with suppress(Error, TimeoutError):  # The page may already be leaving, or showing a dialog.
            if not await asyncio.wait_for(scene.page.evaluate("'fastBrowserRecorder' in window"), _ANSWER_SECONDS):
                raise Problem(Code.NOT_RECORDING, "the recorder could not start in this page, so nothing would be kept")
        for page in self._tabs:
            await self._watch(page)
        context.on("page", lambda page: self._queue.put_nowait(partial(self._tab_opened, page)))
        self._save()
        self._say("Recording. Use the site, then press Finish, close the window or press Ctrl-C here.")
        try:
            while work := await self._queue.get():
                await self._do(work)
        finally:
            # Ctrl-C may come on the heels of the last action.
            while not self._queue.empty():
                if work := self._queue.get_nowait():
                    await self._do(work)
        if needs_a_tab and not scene.session.tabs.open:
            await scene.session.new_tab("main")

    async def _do(self, work: Work) -> None:
        try:
            if waiting := work():
                await asyncio.wait_for(waiting, _ANSWER_SECONDS)
        except (Error, TimeoutError):
            self.transcript.lose_step()
        self._save()
        last = self._draft.steps[-1]
        summary = self._scene.run.redactor.text(self._draft.without_secrets(STEPS[next(iter(last))].summary(last)))
        if summary != self._state["status"]:
            self._show(status=summary)

    def _save(self) -> None:
        try:
            save(self._file, self._draft.yaml(schema_line(self._file)))
        except OSError as error:
            raise Problem(Code.NOT_SAVED, f"{shown_path(self._file)} cannot be written: {error.strerror}") from None
        self.has_saved = True

    def _heard(self, source: dict[str, Any], sent: object) -> None:
        with suppress(ValidationError):  # Any script in the page can call the binding.
            message = Message.model_validate(sent)
            match message.kind:
                case "hello":
                    self._show()
                    self._in_background(self._frame_target(source["frame"]))
                case "pointing":
                    self._show(pointing=message.on)
                case "closing":
                    self._closing_themselves.add(source["page"])
                case "finish":
                    self._queue.put_nowait(None)
                case _:
                    self._queue.put_nowait(partial(self._take, message, source["page"], source["frame"]))

    async def _take(self, message: Message, page: Page, frame: Frame) -> None:
        # A frame is named afresh while it is there, since the page around it may have changed.
        with suppress(Error):
            await self._frame_target(frame)
        if frame in self._frames and page in self._tabs:
            self.transcript.take(message, self._tabs[page], self._frames[frame])
        else:
            self.transcript.lose_step()

    async def _frame_target(self, frame: Frame) -> WrittenTarget | None:
        if frame.parent_frame is None:
            self._frames[frame] = None
        else:
            own = await (await frame.frame_element()).evaluate("frame => fastBrowserRecorder.frameTarget({frame})")
            self._frames[frame] = nested(literal_throughout(own), await self._frame_target(frame.parent_frame))
        return self._frames[frame]

    async def _tab_opened(self, page: Page) -> None:
        opener = await page.opener()
        name = urlsplit(page.url).path.rstrip("/").rpartition("/")[2].partition(".")[0] if opener else ""
        self._tabs[page] = self.transcript.tab_opened(self._tabs.get(opener) if opener else None, name)
        if not opener and is_whole(page.url):
            self.transcript.open(self._tabs[page], page.url)
        with suppress(Error):  # It may close at once.
            await self._watch(page)

    async def _watch(self, page: Page) -> None:
        """Only the browser knows of its address bar, its Reload button, and how a dialog was answered."""
        page.on("close", lambda _: self._queue.put_nowait(partial(self._tab_closed, page)))
        transcript, queue, tab = self.transcript, self._queue.put_nowait, self._tabs[page]
        listener = PersonListener(
            opened=lambda url: queue(partial(transcript.open, tab, url)),
            reloaded=lambda: queue(partial(transcript.reload, tab)),
            answered_dialog=lambda accepted, typed: queue(partial(transcript.dialog_answered, accepted, typed)),
        )
        await self._scene.session.backend.watch_person(page, listener)

    def _tab_closed(self, page: Page) -> None:
        self.transcript.tab_closed(self._tabs[page], by_person=page not in self._closing_themselves)
        if not self._scene.session.context.pages:
            self._queue.put_nowait(None)

    def _show(self, **changes: object) -> None:
        self._state |= changes
        for page in self._scene.session.context.pages:
            for frame in page.frames:
                # Other sites' frames are not told what was done elsewhere.
                state = self._state if frame is page.main_frame else self._state | {"status": ""}
                self._in_background(frame.evaluate("state => fastBrowserRecorder.showState(state)", state))

    def _in_background(self, work: Awaitable[object]) -> None:
        async def quietly() -> None:
            with suppress(Error):
                await work

        task = asyncio.create_task(quietly())
        self._background.add(task)
        task.add_done_callback(self._background.discard)
