"""One running headless shell. It emits `disconnected`."""

import asyncio
from contextlib import suppress
from typing import Any, Self

from playwright.async_api import Error

from .connection import Connection, Message, Session
from .context import BrowserContext
from .emitter import Emitter
from .emulation import ContextOptions
from .process import BrowserProcess


class Browser(Emitter):
    def __init__(self, process: BrowserProcess, connection: Connection) -> None:
        super().__init__()
        self._process, self.session, self.downloads_folder = process, connection.root, process.downloads
        self.version = ""
        self.contexts: dict[str, BrowserContext] = {}
        self.session.on_attached(self._adopt)
        self.session.on("Browser.downloadWillBegin", self._download_began)
        self.session.on("Browser.downloadProgress", self._download_went_on)
        self.session.on("end", self._disconnected)

    @classmethod
    async def connect(cls, process: BrowserProcess) -> Self:
        """When that fails, the process is ended."""
        browser = None
        try:
            _, connection = await asyncio.get_running_loop().create_unix_connection(Connection, sock=process.socket)
            browser = cls(process, connection)
            browser.version = (await browser.session.send("Browser.getVersion"))["product"].partition("/")[2]
            return browser
        except BaseException:
            process.end()
            if browser:
                browser.session.connection.close()
            raise

    def is_connected(self) -> bool:
        return self.session.is_open

    async def new_browser_cdp_session(self) -> Session:
        return self.session

    async def new_context(self, permissions: list[str] | None = None, **options: Any) -> BrowserContext:
        """Of the permissions it knows only `geolocation`. An option that it does not know must be None."""
        settings = ContextOptions(**{name: value for name, value in options.items() if value is not None})
        made = await self.session.send("Target.createBrowserContext", {"disposeOnDetach": True})
        context = self.contexts[made["browserContextId"]] = BrowserContext(self, made["browserContextId"], settings)
        saving = {"behavior": "allowAndName", "downloadPath": str(self.downloads_folder), "eventsEnabled": True}
        await self.session.send("Browser.setDownloadBehavior", {**made, **saving})
        if permissions:
            await self.session.send("Browser.grantPermissions", {**made, "permissions": permissions})
        return context

    async def close(self) -> None:
        try:
            with suppress(Error):  # It may end before it has answered.
                await self.session.send("Browser.close")
            await self._process.exited()
        finally:
            self._process.end()
            self.session.connection.close()

    def _adopt(self, session: Session, target: Message) -> bool:
        context = self.contexts.get(target.get("browserContextId", ""))
        return context is not None and context.adopt(session, target)

    def _download_began(self, event: Message) -> None:
        for context in self.contexts.values():
            context.note_download(event)

    def _download_went_on(self, event: Message) -> None:
        for context in self.contexts.values():
            if event["state"] != "inProgress" and (download := context.downloads.get(event["guid"])):
                download.end(event["state"])

    def _disconnected(self, _: object) -> None:
        for context in list(self.contexts.values()):
            context.end()
        self.emit("disconnected", self)
        self._process.end()
