"""Following a person through the browser's tabs and frames."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import Error, Frame, Page
from pydantic import ValidationError

from ...browser.backends.interface import PersonListener
from ...core.addresses import is_whole, origin_of
from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.page_scripts import bundle, reader_script
from ...steps import STEPS, Scene
from ..draft import WrittenTarget, nested
from .transcript import Message, Transcript, literal_throughout

# A page that shows a dialog, or is stuck, answers nothing.
_ANSWER_SECONDS = 5
_IS_LOADED = "'fastBrowserRecorder' in window"

Work = Callable[[], Awaitable[None] | None]


class Recorder:
    """One for a browser session. `start`, then `follow` until `stop`, as often as needed."""

    transcript: Transcript

    def __init__(self, scene: Scene) -> None:
        self._scene, self._context = scene, scene.session.context
        self._changed: Callable[[], None] = lambda: None
        self._is_installed = False
        # Events are handled one at a time, in the order they came, although some need an answer from a page.
        self._queue: asyncio.Queue[Work | None] = asyncio.Queue()
        self._tabs: dict[Page, str] = {}
        self._watched: set[Page] = set()
        self._frames: dict[Frame, WrittenTarget | None] = {}
        self._closing_themselves: set[Page] = set()
        self._state: dict[str, Any] = {"recording": False, "bar": False, "pointing": False, "status": "Recording"}
        self._background: set[asyncio.Task[Any]] = set()

    async def install(self) -> None:
        """Best done before a page loads, so that the recorder hears of an action before the page can stop it."""
        if not self._is_installed:
            self._is_installed = True
            await self._context.expose_binding("fastBrowserRecorded", self._heard)
            await self._context.add_init_script(bundle("recorder"))
            self._context.on("page", lambda page: self._enqueue(partial(self._tab_opened, page)))

    async def start(self, transcript: Transcript, changed: Callable[[], None], bar: bool = False) -> None:
        """From now on the person's actions go into the transcript, and `changed` is called after each."""
        await self.install()
        self.transcript, self._changed, self._queue = transcript, changed, asyncio.Queue()
        base_url, tabs = self._scene.run.base_url, self._scene.session.tabs
        if base_url and not urlsplit(base_url).path:
            transcript.draft.origin = origin_of(base_url)
        self._tabs = {tab.page: tab.name or "main" for tab in tabs.open}
        transcript.begin(self._tabs.get(tabs.current.page, "main"), self._tabs.values())
        for page in self._tabs:
            await asyncio.gather(*map(self._load_into, await self._scene.session.documents_of(page)))
        for page in self._tabs.keys() - self._watched:
            await self._watch(page)
        self._show(recording=True, bar=bar, pointing=False)

    async def follow(self) -> None:
        """Returns after `stop`, or when the person presses Finish or closes the last tab."""
        try:
            while work := await self._queue.get():
                await self._do(work)
        finally:
            self._show(recording=False, bar=False, pointing=False)
            # Ctrl-C may come on the heels of the last action.
            while not self._queue.empty():
                if work := self._queue.get_nowait():
                    await self._do(work)

    def stop(self) -> None:
        self._enqueue(None)

    def _enqueue(self, work: Work | None) -> None:
        if self._state["recording"]:
            self._queue.put_nowait(work)

    async def _load_into(self, frame: Frame) -> None:
        with suppress(Error, TimeoutError):  # The page may already be leaving, or showing a dialog.
            async with asyncio.timeout(_ANSWER_SECONDS):
                if not await frame.evaluate(_IS_LOADED):
                    await frame.evaluate(f"() => {{ {reader_script()}\n{bundle('recorder')} }}")
                if frame is self._scene.page.main_frame and not await frame.evaluate(_IS_LOADED):
                    message = "the recorder could not start in this page, so nothing would be kept"
                    raise Problem(Code.NOT_RECORDING, message)
                await self._frame_target(frame)

    async def _do(self, work: Work) -> None:
        try:
            if waiting := work():
                await asyncio.wait_for(waiting, _ANSWER_SECONDS)
        except (Error, TimeoutError):
            self.transcript.lose_step()
        self._changed()
        draft = self.transcript.draft
        for last in draft.steps[-1:]:
            summary = self._scene.run.redactor.text(draft.without_secrets(STEPS[next(iter(last))].summary(last)))
            if summary != self._state["status"]:
                self._show(status=summary)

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
                    self.stop()
                case _:
                    self._enqueue(partial(self._take, message, source["page"], source["frame"]))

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
        self._watched.add(page)
        queue = self._enqueue
        page.on("close", lambda _: queue(partial(self._tab_closed, page)))
        listener = PersonListener(
            opened=lambda url: queue(lambda: self.transcript.open(self._tabs[page], url)),
            reloaded=lambda: queue(lambda: self.transcript.reload(self._tabs[page])),
            answered_dialog=lambda accepted, typed: queue(lambda: self.transcript.dialog_answered(accepted, typed)),
        )
        await self._scene.session.backend.watch_person(page, listener)

    def _tab_closed(self, page: Page) -> None:
        self.transcript.tab_closed(self._tabs[page], by_person=page not in self._closing_themselves)
        if not self._context.pages:
            self.stop()

    def _show(self, **changes: object) -> None:
        self._state |= changes
        for page in self._context.pages:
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
