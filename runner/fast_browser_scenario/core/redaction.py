"""The one place that keeps secrets, typed values and URL queries out of what we print and save."""

import base64
import copy
import html.entities
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from pydantic import BaseModel

from .text import printable

MASK = "•••"
SHORTEST_TYPED_VALUE = 3

# Made by us from fixed words and file names. Masking a secret such as "pass" there would only break the report.
_STRUCTURE = frozenset(
    {"status", "phase", "code", "kind", "verb", "severity", "mutation_state", "retry", "file", "path", "folder", "id"}
    | {"verdict", "check", "dimension", "same_data", "why"}
)
_WORD = re.compile(r"""[^\s"<>]+""")
_QUERY = re.compile(r"(/[^/?#'\[\]]*[?#]|[?#](?=[\w%-]+=)).*[^)',.:;]")
_CREDENTIALS = re.compile(r"(?<=://)[^/@]+@")

Model = TypeVar("Model", bound=BaseModel)


class Redactor:
    """Learns values as a command runs, and hides them in every encoding that a page or a log may give them."""

    def __init__(self, show_values: bool = False) -> None:
        self.show_values = show_values
        self.secrets: set[str] = set()
        self._typed: set[str] = set()
        self.own_secrets: set[str] = set()
        """Those that this very redactor was told of: for a command's, the declared ones; for a run's, what it typed."""
        self._declared = self.own_secrets

    def for_run(self) -> "Redactor":
        """A redactor that shares all it learns with this one, and remembers which secrets came from its own run."""
        redactor = copy.copy(self)
        redactor.own_secrets = set()
        return redactor

    def for_capture(self) -> "Redactor":
        """One that knows only this run's and the declared secrets, so that no baseline depends on other runs."""
        redactor = Redactor()
        redactor.secrets = self._declared | self.own_secrets
        return redactor

    @contextmanager
    def collecting_secrets(self) -> Iterator[set[str]]:
        """Gives a set that gets the secrets which are added meanwhile, known before or not."""
        before, self.own_secrets = self.own_secrets, set()
        try:
            yield self.own_secrets
        finally:
            self.own_secrets = before | self.own_secrets

    def add_secret(self, value: str) -> None:
        # A log may put a prefix before each line of a key file, and a message may quote one line of a page.
        lines = [line.strip() for line in value.splitlines() if len(line.strip()) >= 6]
        for known in (self.secrets, self.own_secrets):
            known.update(filter(None, [printable(value).strip(), *lines]))

    def add_typed(self, value: str) -> None:
        """Note a value that was typed or sent, to keep it out of logs."""
        if len(value.strip()) >= SHORTEST_TYPED_VALUE and not self.show_values:
            self._typed.add(value.strip())

    def text(self, text: str) -> str:
        """Make our own sentences and a page's visible words safe: no secret, URL query or terminal escape."""
        return _without_queries(_masked(printable(text), map(_pattern, self.secrets)))

    def log(self, text: str) -> str:
        """Make a console's, server's or command's output safe: as `text`, and no typed value either."""
        typed = (_pattern(value, whole_words=len(value) < 8) for value in self._typed)
        return _without_queries(_masked(printable(text), [*map(_pattern, self.secrets), *typed]))

    def secret_spans(self, text: str) -> list[tuple[int, int]]:
        """Where secrets stand in a text, for covering them in a picture."""
        return [match.span() for secret in self.secrets for match in _pattern(secret).finditer(text)]

    def scrub(self, model: Model) -> Model:
        """Apply `text` to all free text in a result, in place."""
        for name, value in model:
            if name not in _STRUCTURE:
                setattr(model, name, self._scrubbed(value))
        return model

    def _scrubbed(self, value: object) -> object:
        match value:
            case str():
                return self.text(value)
            case list():
                return [self._scrubbed(item) for item in value]
            case dict():
                return {key: self._scrubbed(item) for key, item in value.items()}
            case BaseModel():
                return self.scrub(value)
        return value


def cut_margin(redactor: Redactor) -> int:
    """How much to drop beside a cut that was made before redacting, since half a secret is not recognised."""
    return len("&#x00022;") * max([400, *map(len, redactor.secrets)])


def _masked(text: str, patterns: Iterable[re.Pattern[str]]) -> str:
    # All matches are found before any is replaced, so secrets that overlap are both covered whole.
    pieces, done = [], 0
    for start, end in sorted(match.span() for pattern in patterns for match in pattern.finditer(text)):
        if start >= done:
            pieces += [text[done:start], MASK]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def _without_queries(text: str) -> str:
    if "/" not in text and "=" not in text:
        return text
    return _WORD.sub(lambda word: _QUERY.sub(rf"\1{MASK}", _CREDENTIALS.sub(f"{MASK}@", word[0]), count=1), text)


@cache
def _pattern(value: str, whole_words: bool = False) -> re.Pattern[str]:
    # Each character may be escaped in its own way, since every encoder leaves a different set alone.
    spelled = "".join(
        f"(?:{'|'.join(map(_spellings, sorted({*piece, ' '})))}|\\s|\\+)+" if piece.isspace() else _spellings(piece)
        for piece in re.findall(r"\s+|.", value)
    )
    if whole_words:
        return re.compile(rf"(?<!\w){spelled}(?!\w)", re.IGNORECASE)
    # The browser's console cuts the middle out of a long text.
    shortened = [rf"{re.escape(value[:12])}[^\s…]*…\S*"] if len(value) > 24 else []
    return re.compile("|".join([spelled, *shortened, *_base64_forms(value)]), re.IGNORECASE)


@cache
def _spellings(character: str) -> str:
    if character.isascii() and character.isalnum():
        return rf"(?:{character}|\\0000{ord(character):x} )" if character.isdigit() else character
    code, utf8 = ord(character), character.encode(errors="replace")
    names = [name for name, text in html.entities.html5.items() if text == character and name.endswith(";")]
    escaped = json.dumps(character)[1:-1]
    forms = [
        "".join(f"%(?:25)?{byte:02x}" for byte in utf8),
        "".join(rf"\\x{byte:02x}" for byte in utf8),
        f"&#0*{code};",
        f"&#x0*{code:x};",
        rf"[\\%]u{code:04x}",
        f"%{code:02x}",
        rf"\\{code:06x} ",
        *(f"&{name}" for name in names),
        *([re.escape(escaped)] if escaped != character else []),
        *([] if character.isspace() else [rf"\\{{0,3}}{re.escape(character)}"]),
    ]
    return f"(?:{'|'.join(forms)})"


def _base64_forms(value: str) -> Iterator[str]:
    """The letters that the value alone decides, at each of the three offsets it can have in a longer text."""
    raw = value.encode(errors="replace")
    for offset in range(3):
        encoded = base64.b64encode(bytes(offset) + raw).decode()
        certain = encoded[(offset * 8 + 5) // 6 : (offset + len(raw)) * 8 // 6]
        if len(certain) >= 4:
            letters = ({"+": "(?:[+-]|%2b)", "/": r"(?:\\?/|_|%2f)"}.get(letter, letter) for letter in certain)
            yield r"\n?".join(letters) + r"[\w+/-]?=*"
