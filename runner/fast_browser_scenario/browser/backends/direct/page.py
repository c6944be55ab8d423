"""A tab. It emits `framenavigated`, `frameattached`, `popup`, `download`, `filechooser`, `crash` and `close`."""

import asyncio
import base64
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from playwright.async_api import Error

from . import errors
from .connection import Session
from .emitter import Emitter, Listener
from .emulation import size_asked_for
from .file_choosers import intercept_file_choosers
from .frames import Frame, FrameTree
from .keyboard import Keyboard
from .mouse import Mouse
from .navigation import Navigation
from .network import Network, Response
from .targets import start_documents

if TYPE_CHECKING:
    from .context import BrowserContext

_NAVIGATION_MS = 30_000
Parsed = Literal["domcontentloaded"]
"""The only moment that a navigation can be awaited until."""


class Page(Emitter):
    def __init__(self, context: "BrowserContext", session: Session, target_id: str, opener: "Page | None") -> None:
        super().__init__()
        self.context, self.session, self.opener = context, session, opener
        self.tree = FrameTree(self, target_id, session)
        self.main_frame = self.tree.main
        self.network, self.navigation = Network(context, self), Navigation(self)
        self.keyboard = Keyboard(session)
        self.mouse = Mouse(session, self.keyboard)
        self.window_features: deque[list[str]] = deque()
        """For each call of `window.open` whose tab has not come yet."""
        asked = size_asked_for(opener.window_features.popleft()) if opener and opener.window_features else None
        self.viewport_size = asked or context.options.viewport
        self.is_announced = False
        """A new tab is told of once it has its first page or a download, or has closed."""
        self.start_failure: Error | None = None
        self._has_crashed = False
        self._changed = asyncio.Event()
        session.on("end", self._closed)

    async def start(self) -> None:
        try:
            window = (await self.session.send("Browser.getWindowForTarget"))["windowId"]
            commands = {"Page.getFrameTree": {}, **self.context.options.for_tab(self.viewport_size, window)}
            replies = await start_documents(self, self.session, commands)
            # A blank tab may have had its page before we listened.
            first = replies["Page.getFrameTree"]["frameTree"]["frame"]["url"]
            if not self.url and first not in ("", ":"):
                self.main_frame.url = first
                self.announce()
        except Error as error:
            self.start_failure = error
            self.announce()

    def on(self, event: str, listener: Listener) -> None:
        super().on(event, listener)
        if event == "filechooser":
            intercept_file_choosers(self)

    def remove_listener(self, event: str, listener: Listener) -> None:
        super().remove_listener(event, listener)
        if event == "filechooser":
            intercept_file_choosers(self)

    @property
    def url(self) -> str:
        return self.main_frame.url

    @property
    def frames(self) -> list[Frame]:
        return self.tree.in_order(self.main_frame)

    def is_closed(self) -> bool:
        return not self.session.is_open

    async def goto(self, url: str, wait_until: Parsed, timeout: float = _NAVIGATION_MS) -> Response | None:
        return await self.navigation.open(url, timeout)

    async def reload(self, wait_until: Parsed, timeout: float) -> Response | None:
        return await self.navigation.reload(timeout)

    async def go_back(self, wait_until: Parsed, timeout: float) -> Response | None:
        return await self.navigation.travel(-1, timeout)

    async def go_forward(self, wait_until: Parsed, timeout: float) -> Response | None:
        return await self.navigation.travel(1, timeout)

    async def bring_to_front(self) -> None:
        await self.session.send("Page.bringToFront")

    async def screenshot(self, type: str, quality: int | None, **_: str) -> bytes:
        """Of the viewport, as it is."""
        options = {"format": type, **({"quality": quality} if quality else {})}
        return base64.b64decode((await self.session.send("Page.captureScreenshot", options))["data"])

    async def close(self) -> None:
        with suppress(Error):  # It has closed already.
            await self.context.browser.session.send("Target.closeTarget", {"targetId": self.main_frame.id})
        while not self.is_closed():
            await self._changed.wait()

    async def until(self, holds: Callable[[], object]) -> None:
        """Asked again after each `wake`. Raises when the tab has closed or crashed."""
        while True:
            if self.is_closed() or self._has_crashed:
                raise errors.closed() if self.is_closed() else errors.crashed()
            if holds():
                return
            await self._changed.wait()

    def wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    def arrived(self, frame: Frame, document: str | None) -> None:
        """At a new document, or with None at another address of the same."""
        if document:
            self.network.give_up_requests_of(frame, arriving=document)
        if frame is self.main_frame:
            self.navigation.arrived(document)
            self.announce()
        self.emit("framenavigated", frame)

    def crashed(self, session: Session) -> None:
        session.refuse(errors.crashed)
        if not self._has_crashed:
            self._has_crashed = True
            self.announce()
            self.emit("crash", self)
            self.wake()

    def announce(self) -> None:
        if not self.is_announced:
            self.is_announced = True
            self.context.emit("page", self)
            if self.opener and not self.opener.is_closed():
                self.opener.emit("popup", self)
            self.wake()

    def _closed(self, _: object) -> None:
        self.announce()
        for frame in self.frames:
            self.network.give_up_requests_of(frame)
        self.emit("close", self)
        self.wake()
