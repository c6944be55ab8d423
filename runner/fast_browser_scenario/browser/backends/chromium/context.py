"""A DevTools session to each tab, beside Playwright's own."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from playwright.async_api import BrowserContext, CDPSession, Error, Frame, Page, Request, Response

from ..errors import PageChanged, has_page_changed
from ..interface import ContextBackend, PersonListener, RedirectMock
from .bodies import RequestBodies
from .person import watch_person
from .redirects import RedirectMocks

_MODIFIER_BITS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}
_NATIONAL_KEY_CODE = 192
"""What Windows gives the key for ö or ё. A Latin letter's code would set off that letter's shortcuts."""


class ChromiumContext(ContextBackend):
    """A stuck page accepts no new session, so one is attached to every tab as it opens."""

    def __init__(self, context: BrowserContext, reads_bodies: bool) -> None:
        self._sessions: dict[Page, asyncio.Future[CDPSession]] = {}
        self._bodies, self._reads_bodies = RequestBodies(), reads_bodies
        self._redirects = RedirectMocks(context)
        self._undrawn: set[Page] = set()
        context.on("page", self._attach)

    async def prepare(self, page: Page) -> None:
        await self._session(page)

    async def evaluate(self, frame: Frame, expression: str) -> Any:
        try:
            if frame.parent_frame:  # Only Playwright knows which session and context a frame has.
                return await frame.evaluate(expression)
            # Playwright's own way costs every document a helper script, and counts as a user's gesture.
            reply = await self._send(frame.page, "Runtime.evaluate", expression=expression, awaitPromise=True)
            if "exceptionDetails" in reply:
                raise Error(reply["result"].get("description", "the page's script threw"))
            return reply["result"].get("value")
        except Error as error:
            if has_page_changed(error, frame.page):
                raise PageChanged from None
            raise

    async def ping(self, page: Page) -> None:
        await self._send(page, "Runtime.evaluate", expression="0")

    async def stop_loading(self, page: Page) -> None:
        await self._send(page, "Page.stopLoading")

    async def set_drawing(self, page: Page, is_on: bool) -> None:
        """Only the window that the pixels go to shrinks. The size that the page is told stays Playwright's."""
        if page.viewport_size and is_on == (page in self._undrawn):
            (self._undrawn.discard if is_on else self._undrawn.add)(page)
            size = page.viewport_size if is_on else {"width": 1, "height": 1}
            with suppress(Error):  # The tab has closed, or this browser always draws.
                await self._send(page, "Emulation.setVisibleSize", **size)

    async def stop_script(self, page: Page) -> bool:
        await self._send(page, "Runtime.terminateExecution")
        return True

    async def has_history(self, page: Page, steps: int) -> bool:
        history = await self._send(page, "Page.getNavigationHistory")
        index: int = history["currentIndex"] + steps
        addresses: list[str] = [entry["url"] for entry in history["entries"]]
        return 0 <= index < len(addresses) and addresses[index] != "about:blank"

    async def travel(self, page: Page, steps: int, **options: Any) -> Response | None:
        """A link that was followed inside a frame is in the history too. The tab's own page then stays."""
        if not (page.main_frame.child_frames and await self._keeps_address(page, steps)):
            return await super().travel(page, steps, **options)
        travelling = asyncio.ensure_future(super().travel(page, steps, **options))
        frame_moved = asyncio.Future[Response | None]()

        def navigated(frame: Frame) -> None:
            if frame.parent_frame and not frame_moved.done():
                frame_moved.set_result(None)

        page.on("framenavigated", navigated)
        try:
            await asyncio.wait([travelling, frame_moved], return_when=asyncio.FIRST_COMPLETED)
            return travelling.result() if travelling.done() else None
        finally:
            page.remove_listener("framenavigated", navigated)
            travelling.cancel()

    async def count_tabs(self, page: Page) -> int:
        own = (await self._send(page, "Target.getTargetInfo"))["targetInfo"]["browserContextId"]
        targets = (await self._send(page, "Target.getTargets"))["targetInfos"]
        return sum(each["type"] == "page" and each.get("browserContextId") == own for each in targets)

    async def press_key(self, page: Page, key: str, held: list[str]) -> bool:
        modifiers = sum(_MODIFIER_BITS[name] for name in set(held))
        event = {"key": key, "modifiers": modifiers, "windowsVirtualKeyCode": _NATIONAL_KEY_CODE}
        down = {"type": "keyDown", "text": key} if set(held) <= {"Shift"} else {"type": "rawKeyDown"}
        await self._send(page, "Input.dispatchKeyEvent", **event, **down)
        await self._send(page, "Input.dispatchKeyEvent", **event, type="keyUp")
        return True

    async def mock_redirects(self, mock: RedirectMock) -> None:
        self._redirects.mocks.insert(0, mock)
        for page in [page for page in self._sessions if not page.is_closed()]:
            await self._redirects.apply_to(await self._session(page))

    def request_body(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        return self._bodies.of(request, all_requests)

    async def watch_person(self, page: Page, listener: PersonListener) -> None:
        await watch_person(await self._session(page), listener)

    async def _keeps_address(self, page: Page, steps: int) -> bool:
        history = await self._send(page, "Page.getNavigationHistory")
        here, there = (history["entries"][history["currentIndex"] + each]["url"] for each in (0, steps))
        return bool(here == there)

    async def _send(self, page: Page, method: str, **parameters: object) -> dict[str, Any]:
        return await (await self._session(page)).send(method, parameters)

    async def _session(self, page: Page) -> CDPSession:
        self._attach(page)
        attaching = self._sessions[page]
        return attaching.result() if attaching.done() else await asyncio.shield(attaching)

    def _attach(self, page: Page) -> None:
        if page not in self._sessions:
            self._sessions[page] = asyncio.ensure_future(self._new_session(page))

    async def _new_session(self, page: Page) -> CDPSession:
        session = await page.context.new_cdp_session(page)
        if self._reads_bodies:
            await self._bodies.listen(session)
        if self._redirects.mocks:
            await self._redirects.apply_to(session)
        if len(self._sessions) == 1:
            await _allow_copying(session)
        return session


async def _allow_copying(session: CDPSession) -> None:
    """As a person's browser does unasked. Playwright's way to grant one permission would deny all the others."""
    with suppress(Error):  # A remote browser may not allow it.
        target = (await session.send("Target.getTargetInfo"))["targetInfo"]
        grant = {"permission": {"name": "clipboard-write"}, "setting": "granted"}
        await session.send("Browser.setPermission", {**grant, "browserContextId": target["browserContextId"]})
