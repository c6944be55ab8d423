"""A browser context: its own cookies and storage, its tabs and its downloads."""

import asyncio
from typing import TYPE_CHECKING

from .connection import Message, Session
from .downloads import Download
from .emitter import Emitter, in_background
from .emulation import ContextOptions
from .errors import closed
from .page import Page
from .targets import start_service_worker

if TYPE_CHECKING:
    from .browser import Browser


class BrowserContext(Emitter):
    """It emits `page`, `download`, and the events of `network`, `console` and `dialogs`."""

    def __init__(self, browser: "Browser", context_id: str, options: ContextOptions) -> None:
        super().__init__()
        self.browser, self.id, self.options = browser, context_id, options
        self.init_scripts: list[str] = []
        self.document_sessions: set[Session] = set()
        self.downloads: dict[str, Download] = {}
        self._tabs: dict[str, Page] = {}

    @property
    def pages(self) -> list[Page]:
        return [page for page in self._tabs.values() if page.is_announced]

    async def new_page(self) -> Page:
        made = await self.browser.session.send(
            "Target.createTarget", {"url": "about:blank", "browserContextId": self.id}
        )
        page = self._tabs.get(made["targetId"])
        if page is None:
            raise closed()
        await page.until(lambda: page.is_announced)
        if page.start_failure:
            raise page.start_failure
        return page

    async def new_cdp_session(self, page: Page) -> Session:
        """The tab's only session serves every caller."""
        return page.session

    async def add_init_script(self, source: str) -> None:
        script = {"source": f"(() => {{\n{source}\n}})();"}
        self.init_scripts.append(script["source"])
        adding = [each.send("Page.addScriptToEvaluateOnNewDocument", script) for each in self.document_sessions]
        await asyncio.gather(*adding)

    async def close(self) -> None:
        try:
            await self.browser.session.send("Target.disposeBrowserContext", {"browserContextId": self.id})
        finally:
            self.end()

    def end(self) -> None:
        self.browser.contexts.pop(self.id, None)
        for page in list(self._tabs.values()):
            page.session.end()
        for download in self.downloads.values():
            download.end("canceled")
            download.path.unlink(missing_ok=True)

    def adopt(self, session: Session, target: Message) -> bool:
        if target["type"] == "page":
            target_id = target["targetId"]
            page = self._tabs[target_id] = Page(self, session, target_id, self._tabs.get(target.get("openerId", "")))
            page.on("close", lambda _: self._tabs.pop(target_id))
            in_background(page.start())
        elif target["type"] == "service_worker":
            start_service_worker(self, session)
        return target["type"] in ("page", "service_worker")

    def note_download(self, event: Message) -> None:
        """It may be another context's."""
        for page in self._tabs.values():
            if event["frameId"] in page.tree.by_id:
                download = Download(self.browser.downloads_folder / event["guid"], event["suggestedFilename"])
                self.downloads[event["guid"]] = download
                # A link that opens a tab only to download leaves that tab without a page.
                (page if page.is_announced else page.opener or page).emit("download", download)
                page.announce()
                self.emit("download", download)
