"""The tabs of a Firefox or WebKit context."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from playwright.async_api import BrowserContext, Error, Frame, Page, Request, Response

from ..capabilities import Capability, Unsupported
from ..errors import PageChanged, has_page_changed, no_history
from ..interface import ContextBackend, PersonListener, RedirectMock, ReportedError
from .bodies import ReportedBodies
from .firefox import kind_of_error

_WORKER_POLL_SECONDS = 0.1


class StandardContext(ContextBackend):
    logs_failed_requests = False
    extra_answer_seconds = 5.0  # In Firefox, one thread carries every answer and draws every window.

    def __init__(self, context: BrowserContext, reads_bodies: bool) -> None:
        self._context, self._reads_bodies = context, reads_bodies
        self._bodies = ReportedBodies()
        self._worker_watches: dict[Page, asyncio.Future[None]] = {}

    async def start(self) -> None:
        if self._reads_bodies:
            await self._bodies.listen(self._context)

    async def prepare(self, page: Page) -> None:
        """Playwright's own session is all that a tab needs."""

    async def evaluate(self, frame: Frame, expression: str) -> Any:
        try:
            return await frame.evaluate(expression)
        except Error as error:
            if has_page_changed(error, frame.page):
                raise PageChanged from None
            raise

    async def ping(self, page: Page) -> None:
        await page.evaluate("0")

    async def stop_loading(self, page: Page) -> None:
        await page.evaluate("window.stop()")

    async def has_history(self, page: Page, steps: int) -> bool:
        """A page is not told on which side its history is, so `travel` finds out the rest."""
        return bool(await page.evaluate("history.length > 1"))

    async def travel(self, page: Page, steps: int, **options: Any) -> Response | None:
        arrivals: list[Frame] = []

        def arrived(frame: Frame) -> None:
            arrivals.append(frame)

        page.on("framenavigated", arrived)
        try:
            response = await super().travel(page, steps, **options)
        finally:
            page.remove_listener("framenavigated", arrived)
        if not arrivals or page.url == "about:blank":
            raise no_history(steps)
        return response

    async def mock_redirects(self, mock: RedirectMock) -> None:
        def sent(request: Request) -> None:
            if request.redirected_from and mock.fits(request.method, request.url):
                message = f"the server redirected to {request.url}, and only in Chromium can a mock answer that"
                hint = "mock the address that redirects, or run this scenario with browser: chromium"
                mock.refuse(Unsupported(Capability.REDIRECT_MOCK, message, hint))

        def watch(page: Page) -> None:
            if page not in self._worker_watches:
                self._worker_watches[page] = asyncio.ensure_future(_refuse_service_worker(page, mock))

        self._context.on("request", sent)
        self._context.on("page", watch)
        for page in self._context.pages:
            watch(page)

    def request_body(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        return self._bodies.of(request, all_requests)

    def kind_of_error(self, text: str) -> ReportedError:
        return kind_of_error(text)

    async def watch_person(self, page: Page, listener: PersonListener) -> None:
        raise NotImplementedError("recording is refused before such a browser starts")


async def _refuse_service_worker(page: Page, mock: RedirectMock) -> None:
    """What a service worker fetches passes every mock by, and no event tells of it."""
    while not page.is_closed():
        with suppress(Error):  # The page is changing, and the next one is asked.
            if await page.evaluate("!!navigator.serviceWorker?.controller"):
                message = "a service worker handles this page's requests, and only in Chromium can a mock answer those"
                hint = "run this scenario with browser: chromium"
                mock.refuse(Unsupported(Capability.REDIRECT_MOCK, message, hint))
                return
        await asyncio.sleep(_WORKER_POLL_SECONDS)
