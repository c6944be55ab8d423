"""The requests of one tab or service worker, as the events `request`, `response`, `requestfinished` and so on."""

import base64
from functools import cached_property, partial
from typing import TYPE_CHECKING

from playwright.async_api import Error

from .connection import Message, Session
from .emitter import Emitter
from .frames import Frame

if TYPE_CHECKING:
    from .page import Page

_KINDS = {"Prefetch": "other", "SignedExchange": "other", "Preflight": "other", "CSPViolationReport": "cspreport"}


class Request:
    def __init__(self, event: Message, frame: Frame | None, redirected_from: "Request | None") -> None:
        request, kind = event["request"], event.get("type", "Other")
        self.id: str = event["requestId"]
        self.url: str = request["url"]
        self.method: str = request["method"]
        self.resource_type: str = _KINDS.get(kind) or kind.lower()
        self.owner, self.redirected_from = frame, redirected_from
        self.service_worker = None if frame else True
        self.response: Response | None = None
        self.failure: str | None = None
        self._is_navigation: bool = kind == "Document" and self.id == event["loaderId"]
        self._body: list[Message] = request.get("postDataEntries", [])

    @property
    def frame(self) -> Frame:
        if self.owner is None or not self.owner.page.is_announced:
            raise Error("a service worker's request, or a new tab's first, has no frame")
        return self.owner

    @property
    def post_data_buffer(self) -> bytes | None:
        return b"".join(base64.b64decode(part.get("bytes", "")) for part in self._body) or None

    def is_navigation_request(self) -> bool:
        return self._is_navigation


class Response:
    def __init__(self, request: Request, facts: Message) -> None:
        self.request = request
        self.status: int = facts["status"]
        self._headers: dict[str, str] = facts["headers"]

    @cached_property
    def headers(self) -> dict[str, str]:
        return {name.lower(): value for name, value in self._headers.items()}


class Network:
    """A request may begin in one of a tab's sessions and end in another, as a worker's script does."""

    def __init__(self, context: Emitter, page: "Page | None") -> None:
        self._context, self._page = context, page
        self.unfinished: dict[str, Request] = {}

    def listen(self, session: Session, worker_of: Frame | None = None) -> None:
        session.on("Network.requestWillBeSent", partial(self._started, worker_of))
        session.on("Network.responseReceived", self._answered)
        session.on("Network.loadingFinished", self._finished)
        session.on("Network.loadingFailed", self._failed)

    def give_up_requests_of(self, frame: Frame, arriving: str | None = None) -> None:
        """Its document has gone, and the browser may say no more of them. A late answer is still reported."""
        for request in [each for each in self.unfinished.values() if each.owner is frame]:
            if not (arriving and request.is_navigation_request()):
                self._fail(request, "net::ERR_ABORTED")

    def _started(self, worker_of: Frame | None, event: Message) -> None:
        before = None
        if "redirectResponse" in event:
            before = self.unfinished.get(event["requestId"])
            self._answered({"requestId": event["requestId"], "response": event["redirectResponse"]})
            self._finished(event)
        url, frame = event["request"]["url"], worker_of
        if self._page and event.get("frameId"):
            frame = self._page.tree.by_id.get(event["frameId"])
        # A tab's request that has no frame is a preflight, which the browser makes for itself.
        if url.startswith("data:") or (self._page and not frame) or url.endswith("/favicon.ico"):
            return
        request = self.unfinished[event["requestId"]] = Request(event, frame, before)
        self._context.emit("request", request)

    def _answered(self, event: Message) -> None:
        if request := self.unfinished.get(event["requestId"]):
            request.response = Response(request, event["response"])
            self._context.emit("response", request.response)

    def _finished(self, event: Message) -> None:
        if (request := self.unfinished.pop(event["requestId"], None)) and request.failure is None:
            self._context.emit("requestfinished", request)

    def _failed(self, event: Message) -> None:
        request = self.unfinished.get(event["requestId"])
        # Chromium calls an answer without content aborted.
        if request and request.response and request.response.status == 204 and not request.is_navigation_request():
            self._finished(event)
        elif request:
            del self.unfinished[request.id]
            self._fail(request, event.get("errorText") or event.get("blockedReason", ""))

    def _fail(self, request: Request, failure: str) -> None:
        if request.failure is None:
            request.failure = failure
            self._context.emit("requestfailed", request)
            if self._page and request.is_navigation_request() and request.owner is self._page.main_frame:
                self._page.navigation.failed(request)
