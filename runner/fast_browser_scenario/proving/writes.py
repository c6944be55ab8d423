"""Which requests are a scenario's writes, and which one in a later run is the same write."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from ..core.addresses import origin_of
from ..core.proofs import LeftOut
from ..spec.journeys import Proving

if TYPE_CHECKING:
    from playwright.async_api import Request

_READING_METHODS = ("GET", "HEAD", "OPTIONS")


@dataclass(frozen=True, eq=False)
class Write:
    method: str
    address: str
    """Its path, with its origin in front unless that is the app's own. Never a query, which may be private."""
    shape: str
    """The address without what may differ in the next run."""
    operation: str | None
    """A GraphQL request's name, since all of those have one address."""
    step: int
    """The place of the action that caused it among the scenario's steps, from 0."""
    person: str | None
    request: "Request"

    @classmethod
    def of(cls, request: "Request", own_url: str, unique: str, step: int, person: str | None) -> "Write":
        origin, path = origin_of(request.url), urlsplit(request.url).path
        address = path if origin == origin_of(own_url) else origin + path
        return cls(request.method, address, shape_of(address, unique), _operation(request), step, person, request)

    def __str__(self) -> str:
        return f"{self.method} {self.address}" + (f" ({self.operation})" if self.operation else "")

    @property
    def kind(self) -> tuple[str | None, ...]:
        return self.person, self.method, self.shape, self.operation

    def repeats(self, other: "Write") -> bool:
        """Whether the page is only trying the other again."""
        sent = [(each.step, each.kind, each.request.url, each.request.post_data_buffer) for each in (self, other)]
        return sent[0] == sent[1]


def is_write(request: "Request") -> bool:
    """A beacon is none: no page can learn how it was answered."""
    is_answered = request.is_navigation_request() or request.resource_type in ("fetch", "xhr")
    return request.method not in _READING_METHODS and is_answered


def left_out(write: Write, own_url: str, settings: Proving) -> LeftOut | None:
    url = write.request.url
    if any(pattern.matches(write.method, url, own_url) for pattern in settings.exclude):
        return LeftOut(request=f"{write.method} {write.shape}", why="excluded")
    if origin_of(url) != origin_of(own_url) and not any(each.matches(origin_of(url)) for each in settings.include):
        return LeftOut(request=origin_of(url), why="other_site")
    return None


def shape_of(address: str, unique: str) -> str:
    """With * for each part that holds a digit, as ids do, or the run's own word."""

    def varies(part: str) -> bool:
        return not re.fullmatch(r"v\d\d?", part) and bool(re.search(rf"\d|{unique}", unquote(part)))

    return re.sub(r"(?<=/)(?<!//)[^/]+", lambda part: "*" if varies(part[0]) else part[0], address)


def is_same_write(made: list[Write], earlier: list[Write], wanted: Write) -> bool:
    """Whether the last write made in this run is the wanted one of the earlier run: the nth of its kind."""
    write, before = made[-1], earlier[: earlier.index(wanted) + 1]
    if any(write.kind == each.kind for each in earlier):
        counts = [sum(each.kind == wanted.kind for each in writes) for writes in (made, before)]
        return write.kind == wanted.kind and counts[0] == counts[1]
    # Its address may hold a random word, and then only its step tells which it is.
    places = [
        [(each.method, each.shape.count("/")) for each in writes if each.step == wanted.step]
        for writes in (made, before)
    ]
    return write.step == wanted.step and places[0] == places[1]


def _operation(request: "Request") -> str | None:
    with suppress(ValueError, RecursionError):
        match json.loads(request.post_data_buffer or b""):
            case {"operationName": str(name)} if re.fullmatch(r"\w{1,80}", name):
                return name
    return None
