"""Whether the HTTP cache may outlive a run. It is kept whole or not at all, since no single answer can be removed."""

from collections.abc import Mapping
from enum import Enum, auto

# Without a word about caching, the browser stores these for good.
_PERMANENT_STATUSES = {300, 301, 308, 410}
# A stored answer to any other kind of request, such as a prefetch or a fetch, may be used again unconfirmed.
_PARTS_OF_A_PAGE = {"document", "script", "stylesheet", "image", "font"}
# These say what is asked for and from where, and not who asks.
_HARMLESS_VARY = {
    *("accept", "accept-encoding", "accept-language", "origin"),
    *("sec-fetch-dest", "sec-fetch-mode", "sec-fetch-site"),
}
MOST_TO_CONFIRM = 2000


class Reuse(Enum):
    """How the browser would use an answer again."""

    NEVER = auto()
    IMMUTABLE = auto()
    """Without asking, and the server has said that it is the same for everyone and for ever."""
    IF_CONFIRMED = auto()
    UNSAFE = auto()
    """Perhaps without asking, or although it was made for one user."""


def reuse_of(status: int, headers: Mapping[str, str], kind: str) -> Reuse:
    """`headers` have lower-case names, and `kind` is the request's resource type."""
    directives = _listed(headers.get("cache-control", ""))
    names = {directive.partition("=")[0] for directive in directives}
    if "no-store" in directives:
        return Reuse.NEVER
    if "private" in names or _listed(headers.get("vary", "")) - _HARMLESS_VARY:
        return Reuse.UNSAFE
    if "immutable" in directives:
        return Reuse.IMMUTABLE
    ages = {directive for directive in directives if directive.startswith("max-age")}
    has_no_age = not (ages or headers.keys() & {"expires", "last-modified"} or status in _PERMANENT_STATUSES)
    is_stale_at_once = "no-cache" in directives or ages == {"max-age=0"} or has_no_age
    if is_stale_at_once and "stale-while-revalidate" not in names and kind in _PARTS_OF_A_PAGE:
        return Reuse.IF_CONFIRMED
    return Reuse.UNSAFE


class StoredAnswers:
    """What the cache may hold, since it was last cleared."""

    def __init__(self) -> None:
        self.to_confirm: set[str] = set()
        """The addresses whose answers the browser asks the server about, unless it is told not to."""
        self._has_immutable = self._has_unsafe = False

    def add(self, url: str, reuse: Reuse) -> None:
        if reuse is Reuse.IF_CONFIRMED and len(self.to_confirm) < MOST_TO_CONFIRM:
            self.to_confirm.add(url.partition("#")[0])
        elif reuse is Reuse.IMMUTABLE:
            self._has_immutable = True
        elif reuse is not Reuse.NEVER:
            self._has_unsafe = True

    @property
    def may_be_kept(self) -> bool:
        """With nothing immutable in it, keeping it would save too little."""
        return self._has_immutable and not self._has_unsafe


def _listed(header: str) -> set[str]:
    return {word.strip() for word in header.lower().replace("\n", ",").split(",")} - {""}
