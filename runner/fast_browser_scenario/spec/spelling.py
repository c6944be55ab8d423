"""The format's own words ignore letter case and separators."""

import re
from collections.abc import Iterable
from functools import cache

from ..core.targets import SIDES
from ..core.text import closest, listing

# What people bring from other tools, and what it is called here.
_OTHER_NAMES = {
    "open": "goto go visit navigate load url",
    "click": "tap tapon clickon",
    "fill": "input inputtext enter set",
    "see": "assert assertvisible verify shouldsee waitfor contains",
    "not_see": "assertnotvisible dontsee seenot shouldnotsee",
    "wait": "sleep pause",
    "select": "choose pick",
    "check": "tick",
    "uncheck": "untick",
    "evidence": "screenshot",
    "reload": "refresh",
    "in": "within inside",
    "nth": "index",
    "vars": "variables",
    "name": "title",
    "base_url": "url",
    "timeouts": "timeout",
}


@cache
def squashed(word: str) -> str:
    return re.sub(r"[\s_-]+", "", word).lower()


def own_spelling(word: str, known: Iterable[str]) -> str | None:
    return next((name for name in known if squashed(name) == squashed(word)), None)


def guess(word: str, known: Iterable[str]) -> str | None:
    names = list(known)
    familiar = {other: name for name in names for other in _OTHER_NAMES.get(name, "").split()}
    return familiar.get(squashed(word)) or closest(word[:40], names) or familiar.get(closest(word[:40], familiar) or "")


def suggestion(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """A hint for a word that is not one of the known ones."""
    names = list(known)
    if "nth" in names and (side := own_spelling(word, SIDES)):
        return f"put it inside the target, like {{role: button, {side}: Search}}"
    if name := guess(word, names):
        return f'did you mean "{name}"?'
    if otherwise:
        return otherwise
    if len(names) > 40:
        return "common ones are button, link, heading, row, dialog, text, label, test_id and css"
    return f"write {listing(names, 'or')}" if names else "remove it"
