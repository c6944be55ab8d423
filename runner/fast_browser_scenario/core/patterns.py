"""Running a user's regular expression. One that backtracks would hold the whole command, so each has a time limit."""

import re
from typing import TYPE_CHECKING

from .codes import Code
from .diagnostics import Problem

if TYPE_CHECKING:
    import regex

SECONDS_A_SEARCH = 1.0
CHARACTERS_A_SECOND = 10_000_000
"""A long text gets more time, as for a slow pattern that reads it once."""
# To `re`, a brace that starts no count is itself. To `regex`, `{e}` asks for an inexact match.
_ESCAPE_OR_PLAIN_BRACE = re.compile(r"(\\N\{[^}]*\}|\\.)|\{(?!\d*,?\d*\})", re.DOTALL)


def search(pattern: str, text: str, start: int = 0) -> "regex.Match[str] | None":
    """As `re.search`. Raises a Problem when it takes too long."""
    import regex

    exact = _ESCAPE_OR_PLAIN_BRACE.sub(lambda found: found[1] or r"\{", pattern)
    try:
        return regex.search(exact, text, pos=start, timeout=SECONDS_A_SEARCH + len(text) / CHARACTERS_A_SECOND)
    except (TimeoutError, MemoryError):
        raise slow_pattern(pattern) from None


def slow_pattern(pattern: str) -> Problem:
    return Problem(
        Code.BAD_VALUE,
        "this regular expression takes too long, and was stopped",
        actual=f"/{pattern}/",
        hint=r"a repeat inside a repeat can be tried in countless ways; in place of (\w+-?)+ write [\w-]+",
    )


def with_wildcards(pieces: list[str], anything: str) -> str:
    """A pattern for these plain texts with `anything` between them. Only the last piece is sought more than once."""
    first, *others = map(re.escape, pieces)
    between = "".join(f"(?>{anything}*?{piece})" for piece in others[:-1])
    return f"{first}{between}{anything}*{others[-1]}" if others else first
