"""The open run's page: its picture goes out, and while the run is paused the person's mouse and keyboard come in."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Self

from playwright.async_api import Dialog, Error, FileChooser, FilePayload, Page, ViewportSize
from pydantic import TypeAdapter, ValidationError

from ...core.addresses import Address, absolute
from ...core.diagnostics import Problem
from ...core.text import clip
from ...engine.run import Run
from ..protocol import DialogView, Gesture, ListView, PageView, Refused, RunView
from .pointing import native_list_at
from .recording import Recording

_ADDRESS = TypeAdapter[str](Address)
_JPEG_QUALITY = 80
_SECONDS_BETWEEN_LOOKS = 0.1
_LONGEST_WAIT_SECONDS = 15
"""For a gesture or the stream's start. A busy page takes its time, and a click must not be lost to that."""
_MOST_GESTURES_WAITING = 1000


class LivePage:
    """Use it with `async with`. It follows the run from tab to tab, and from its sign-in to its own session."""

    def __init__(self, run: Run, view: RunView, changed: Callable[[], None]) -> None:
        self.run = run
        self.recording = Recording(run, view, changed)
        self.frame: bytes | None = None
        self._view, self._changed = view, changed
        self._streamed: tuple[Page, ViewportSize | None] | None = None
        self._chosen: Page | None = None
        """A tab that the person chose or opened. Steps still go to the run's own."""
        self._gestures: deque[Gesture] = deque()
        self._has_gestures = asyncio.Event()
        self._dialog: Dialog | None = None
        self._chooser: FileChooser | None = None
        self._list: ListView | None = None

    async def __aenter__(self) -> Self:
        self._following = asyncio.create_task(self._follow())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._following.cancel()

    @property
    def shown(self) -> Page | None:
        if self._chosen and not self._chosen.is_closed():
            return self._chosen
        with suppress(Problem):  # Every tab has been closed.
            return self.run.scene.page if self.run.runner and self.run.runner.session else None
        return None

    @asynccontextmanager
    async def left_to_person(self) -> AsyncIterator[None]:
        session = self.run.scene.session
        pages = list(session.context.pages)

        def on_tab(page: Page) -> None:
            self._chosen = page
            pages.append(page)
            page.on("filechooser", self._on_chooser)

        session.dialogs.left_to_person = True
        session.context.on("dialog", self._on_dialog)
        session.context.on("page", on_tab)
        for page in pages:
            page.on("filechooser", self._on_chooser)
        forwarding = asyncio.create_task(self._forward_gestures())
        try:
            yield
        finally:
            forwarding.cancel()
            await self.answer_dialog(accept=False, answer="")
            await self.recording.end()
            for page in pages:
                page.remove_listener("filechooser", self._on_chooser)
            session.context.remove_listener("page", on_tab)
            session.context.remove_listener("dialog", self._on_dialog)
            session.dialogs.left_to_person = False
            session.clock.forget_problem()  # What the person set off is not the next step's fault.
            self._gestures.clear()
            self._chosen = self._chooser = self._list = None

    def take(self, gesture: Gesture) -> None:
        if gesture.kind == "move" and self._gestures and self._gestures[-1].kind == "move":
            self._gestures.pop()
        if len(self._gestures) < _MOST_GESTURES_WAITING and not self._dialog:
            self._gestures.append(gesture)
            self._has_gestures.set()

    async def go_to(self, address: str) -> None:
        """Raises Refused."""
        try:
            url = absolute(_ADDRESS.validate_python(address), self.run.scene.run.base_url)
        except ValidationError:
            raise Refused("Type a path such as /contact, or a whole address that starts with https://") from None
        try:
            if page := self.shown:
                await page.goto(url, wait_until="commit")
        except Error:
            raise Refused("This address could not be opened.") from None

    def show_tab(self, index: int) -> None:
        self._chosen = dict(enumerate(self.run.scene.session.context.pages)).get(index)

    async def answer_dialog(self, accept: bool, answer: str) -> None:
        dialog, self._dialog = self._dialog, None
        if dialog:
            with suppress(Error):
                await (dialog.accept(answer) if accept else dialog.dismiss())

    async def choose_option(self, index: int | None) -> None:
        """With the keys, so that the page and the recorder see a person's choice."""
        listed, self._list = self._list, None
        if listed and index is not None and 0 <= index < len(listed.options) and (page := self.shown):
            for key in ("Home", *["ArrowDown"] * index, "Enter"):
                await page.keyboard.press(key)
        elif listed and (page := self.shown):
            await page.keyboard.press("Escape")

    async def choose_files(self, files: list[tuple[str, str, bytes]]) -> None:
        """Each is a name, a media type and the content."""
        chooser, self._chooser = self._chooser, None
        if chooser and files:
            await chooser.set_files([FilePayload(name=name, mimeType=kind, buffer=data) for name, kind, data in files])

    def _on_dialog(self, dialog: Dialog) -> None:
        self._dialog = dialog

    def _on_chooser(self, chooser: FileChooser) -> None:
        self._chooser = chooser

    def _show(self, frame: bytes) -> None:
        self.frame = frame
        self._changed()

    async def _follow(self) -> None:
        while True:
            if page := self.shown:
                if (described := self._describe(page)) != self._view.page:
                    self._view.page = described
                    self._changed()
                with suppress(Error, TimeoutError):
                    await asyncio.wait_for(self._stream(page), _LONGEST_WAIT_SECONDS)
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    async def _stream(self, page: Page) -> None:
        wanted = page, page.viewport_size
        if wanted == self._streamed:
            return
        if self.run.planned.settings.browser == "firefox":  # A stock Firefox has no screencast.
            picture = await page.screenshot(type="jpeg", quality=_JPEG_QUALITY, scale="css", caret="initial")
            if picture != self.frame:
                self._show(picture)
            return
        for streamed in {page, *([self._streamed[0]] if self._streamed else [])}:
            with suppress(Error):
                await streamed.screencast.stop()
        await page.screencast.start(
            on_frame=lambda frame: self._show(frame["data"]), quality=_JPEG_QUALITY, size=wanted[1]
        )
        self._streamed = wanted

    def _describe(self, page: Page) -> PageView:
        def safe(text: str) -> str:
            return clip(self.run.shared.redactor.text(text[:4000]), 500)

        dialog, pages = self._dialog, page.context.pages
        return PageView(
            address=safe(self._short(page.url)),
            tabs=[safe(each.url) for each in pages],
            tab=pages.index(page) if page in pages else 0,
            dialog=dialog
            and DialogView(kind=dialog.type, message=safe(dialog.message), answer=safe(dialog.default_value)),
            open_list=self._list,
            wants_file=self._chooser is not None,
        )

    def _short(self, url: str) -> str:
        """As a step would write it."""
        base_url = (self.run.scene.run.base_url or "").rstrip("/")
        return url.removeprefix(base_url) if url.startswith(f"{base_url}/") else url

    async def _forward_gestures(self) -> None:
        while await self._has_gestures.wait():
            while self._gestures:
                gesture = self._gestures.popleft()
                if page := self.shown:
                    with suppress(Error, TimeoutError):
                        await asyncio.wait_for(self._forward(gesture, page), _LONGEST_WAIT_SECONDS)
            self._has_gestures.clear()

    async def _forward(self, gesture: Gesture, page: Page) -> None:
        if gesture.kind == "key":
            await page.keyboard.press(gesture.text)
        elif gesture.kind == "text":
            await (page.keyboard.type if len(gesture.text) == 1 else page.keyboard.insert_text)(gesture.text)
        elif gesture.kind == "up":
            await page.mouse.up(button=gesture.button, click_count=gesture.clicks)
        else:
            await page.mouse.move(gesture.x, gesture.y)
        if gesture.kind == "wheel":
            await page.mouse.wheel(gesture.dx, gesture.dy)
        elif gesture.kind == "down":
            self._list = (
                await native_list_at(self.run, page, gesture.x, gesture.y) if gesture.button == "left" else None
            )
            await page.mouse.down(button=gesture.button, click_count=gesture.clicks)
