"""Small helpers for the sentences that users read."""

import difflib
import re
from collections.abc import Iterable

_TERMINAL_ESCAPE = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
_UNPRINTABLE = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_UNSAFE = re.compile(f"{_TERMINAL_ESCAPE}|{_UNPRINTABLE}")


def printable(text: str) -> str:
    """Drop terminal escapes, direction overrides and the characters that XML forbids."""
    return _UNSAFE.sub("", text)


def clip(text: str, limit: int) -> str:
    """Shorten to `limit` characters. Redact first: half a secret is no longer recognised."""
    return text if len(text) <= limit else text[: limit - 1] + "…"


def closest(word: str, choices: Iterable[str]) -> str | None:
    near = difflib.get_close_matches(word.lower(), list(choices), n=5, cutoff=0.65)
    swapped = [choice for choice in near if sorted(choice) == sorted(word.lower())]
    return next(iter(swapped or near), None)


def listing(words: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *first, last = list(words) or ["nothing"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """`1 file`, `2,000 files`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """`500ms`, `5s`: the way a scenario spells it."""
    return f"{round(seconds * 1000)}ms" if seconds < 1 else f"{round(seconds, 1):g}s"
