"""The requests of a run's pages: which are open, which page is on its way, and which were sent."""

import math
import time
from collections import deque
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal
from urllib.parse import urljoin

from playwright.async_api import BrowserContext, Error, Frame, Page, Request, Response

from ...core.addresses import is_whole, origin_of
from ..backends.errors import ERROR_PAGES
from .listeners import with_signature

KEPT_REQUESTS = 2000
MOST_KEPT_REQUESTS = 100_000
"""For a run that has a step which looks for one."""
_NEVER_FINISH = {"eventsource", "websocket", "media", "ping"}
_CODE = {"document", "script", "stylesheet"}
_CALLS = {"fetch", "xhr"}


@dataclass(eq=False)
class Sent:
    request: Request
    started: float = field(default_factory=time.monotonic)
    is_event_stream: bool = False
    status: int | None = None
    failure: str | None = None
    is_expected: bool = False
    """Set for a page whose `status` a step asked for."""
    claimed: bool = False
    """Set by the `see_request` step that it satisfied."""


@dataclass(frozen=True)
class _Open:
    started: float
    frame: Frame
    sent: Sent


class Traffic:
    def __init__(self, context: BrowserContext, keeps_all: bool = False) -> None:
        self.sent: deque[Sent] = deque(maxlen=MOST_KEPT_REQUESTS if keeps_all else KEPT_REQUESTS)
        self.sent_count = 0
        """Counts those that are no longer kept, too."""
        self.documents: dict[Frame, Sent] = {}
        """The last navigation of each frame."""
        self.last_change = 0.0
        self._open: dict[Request, _Open] = {}
        context.on("request", with_signature(self._started))
        context.on("response", with_signature(self._answered))
        context.on("requestfinished", with_signature(self._ended))
        context.on("requestfailed", self._ended)

    def open_requests(self, page: Page, since: float) -> list[Request]:
        return [request for request, each in self._open.items() if each.started > since and each.frame.page is page]

    def sent_after(self, count: int) -> list[Sent]:
        """The requests since `sent_count` had this value."""
        return list(islice(reversed(self.sent), self.sent_count - count))[::-1]

    def is_loading_code(self, page: Page, since: float) -> bool:
        return any(request.resource_type in _CODE for request in self.open_requests(page, since))

    def own_files(self, frame: Frame) -> Literal["code", "other"] | None:
        """What the frame is still loading from its own site. Another site's file may hang without harm."""
        site = f"{origin_of(frame.url)}/" if is_whole(frame.url) else None
        kinds = {
            request.resource_type
            for request, each in self._open.items()
            if each.frame is frame and site and request.url.startswith(site) and request.resource_type not in _CALLS
        }
        return "code" if kinds & _CODE else "other" if kinds else None

    def stop_waiting_for(self, frame: Frame, address: str) -> None:
        """For a shared worker's script. Chromium tells the page that its request began, but never that it ended."""
        url = urljoin(frame.url, address).partition("#")[0]
        for request in [each for each in self._open if each.url == url]:
            del self._open[request]

    def age_of_document(self, frame: Frame) -> float:
        sent = self.documents.get(frame)
        return time.monotonic() - sent.started if sent else math.inf

    def is_answer_arriving(self, page: Page, since: float) -> bool:
        """Whether a script's request has begun to be answered, and the rest is still to come."""
        return any(sent.status and sent.started > since for sent in self._open_calls(page))

    def is_unanswered(self, since: float) -> bool:
        """Whether any request since then, a new tab's first one too, has had no answer yet."""
        return any(sent.started > since and not (sent.status or sent.failure) for sent in self.sent)

    def server_error_page(self, frame: Frame, is_untouched: bool) -> int | None:
        """The status of the frame's page, if that is 500 or above and no step asked for it.

        A person may have gone on from it within the document. Untouched, it has only rewritten its own address.
        """
        pages = (each for each in reversed(self.sent) if each.request.is_navigation_request())
        # A popup's first request has no frame.
        sent = self.documents.get(frame) or next((each for each in pages if each.request.url == frame.url), None)
        is_shown = sent and sent.request.url.partition("#")[0] == frame.url.partition("#")[0]
        is_shown = is_shown or frame.url.startswith(ERROR_PAGES) or (is_untouched and frame.url.startswith("http"))
        return sent.status if sent and is_shown and (sent.status or 0) >= 500 and not sent.is_expected else None

    def has_event_stream(self, page: Page) -> bool:
        """One that a script reads with `fetch`. The page itself knows of those that use `EventSource`."""
        return any(sent.is_event_stream for sent in self._open_calls(page))

    def _open_calls(self, page: Page) -> list[Sent]:
        calls = (each for request, each in self._open.items() if request.resource_type in _CALLS)
        return [each.sent for each in calls if each.frame.page is page]

    def is_navigating(self, frame: Frame) -> bool:
        """From a navigation's first request until its last answer begins."""
        sent = self.documents.get(frame)
        if sent is None or sent.failure or frame.is_detached() or frame.page.is_closed():
            return False
        return sent.status is None or (sent.status in (301, 302, 303, 307, 308) and sent.request in self._open)

    def _started(self, request: Request) -> None:
        sent = Sent(request)
        if request.service_worker is None:  # It mostly passes on one of a page's, which must count once.
            self.sent.append(sent)
            self.sent_count += 1
        try:
            frame = request.frame
        except Error:  # A service worker's request, or a popup's first, has no frame.
            return
        if request.is_navigation_request():
            self.documents[frame] = sent
        # Firefox calls event streams, sockets and beacons documents.
        is_miscalled = request.resource_type == "document" and not request.is_navigation_request()
        if request.resource_type not in _NEVER_FINISH and not is_miscalled:
            self.last_change = time.monotonic()
            self._open[request] = _Open(self.last_change, frame, sent)
            if len(self._open) > KEPT_REQUESTS:
                del self._open[next(iter(self._open))]

    def _answered(self, response: Response) -> None:
        request = response.request
        if sent := self._sent(request):
            sent.status = response.status
            if request.resource_type in _CALLS:
                sent.is_event_stream = response.headers.get("content-type", "").startswith("text/event-stream")
        own = self._open.get(request)
        if own and request.is_navigation_request() and response.status not in (204, 205):
            # The browser does not always say that the requests of the page before were dropped.
            for other, each in list(self._open.items()):
                if each.started < own.started and each.frame is own.frame:
                    del self._open[other]

    def _ended(self, request: Request) -> None:
        if request.failure and (sent := self._sent(request)):
            sent.failure = request.failure
        if self._open.pop(request, None):
            self.last_change = time.monotonic()

    def _sent(self, request: Request) -> Sent | None:
        return next((sent for sent in reversed(self.sent) if sent.request is request), None)
