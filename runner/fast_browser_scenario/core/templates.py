"""`${name}` in text. A value is put in once, and stays marked as a value so that nothing reads it as syntax."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any, Self

Lookup = Callable[[str], str]

UNKNOWN = "\ue000"
"""Stands, while files are checked, for a value that only the run will know."""

_REFERENCE = re.compile(r"\$\$\{|\$\{([^{}]*)\}")
_SLOT = re.compile("\ue001(\\d+)\ue002")


class Filled(str):
    """Text with values put in, which remembers what the author wrote and what came from a value."""

    skeleton: str
    values: list[str]

    def __new__(cls, skeleton: str, values: list[str]) -> Self:
        filled = super().__new__(cls, _SLOT.sub(lambda slot: values[int(slot[1])], skeleton))
        filled.skeleton, filled.values = skeleton, values
        return filled

    def __getnewargs__(self) -> tuple[str, list[str]]:  # type: ignore[override]
        return self.skeleton, self.values

    @classmethod
    def of(cls, text: str) -> "Filled":
        return text if isinstance(text, Filled) else cls(text, [])

    def part(self, skeleton: str) -> "Filled":
        """A piece of the skeleton, with its values."""
        return Filled(skeleton, self.values)

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """Each stretch of the text, and whether it is a value."""
        for index, piece in enumerate(_SLOT.split(self.skeleton)):
            if index % 2:
                yield self.values[int(piece)], True
            elif piece:
                yield piece, False

    def escaped(self, escape: Callable[[str], str]) -> str:
        return "".join(escape(piece) if is_value else piece for piece, is_value in self.pieces())


def variable_name(written: str) -> str:
    return unicodedata.normalize("NFC", written.strip())


def references(text: str) -> list[str]:
    return [variable_name(match[1]) for match in _REFERENCE.finditer(text) if match[1] is not None]


def has_unclosed_reference(text: str) -> bool:
    return "${" in _REFERENCE.sub("", text)


def fill_text(text: str, lookup: Lookup) -> str:
    if "${" not in text:
        return text
    values: list[str] = []

    def slot(match: re.Match[str]) -> str:
        if match[1] is None:
            return "${"
        values.append(lookup(variable_name(match[1])))
        return f"\ue001{len(values) - 1}\ue002"

    return Filled(_REFERENCE.sub(slot, text), values)


def fill(data: Any, lookup: Lookup) -> Any:
    """A copy of plain data with values put into every text, keys included."""
    if isinstance(data, str):
        return fill_text(data, lookup)
    if isinstance(data, list):
        return [fill(item, lookup) for item in data]
    if isinstance(data, dict):
        return {fill_text(key, lookup): fill(item, lookup) for key, item in data.items()}
    return data


def templates_in(data: Any, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Every text in plain data that holds `${`, with the way to it."""
    if isinstance(data, str):
        if "${" in data:
            yield path, data
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from templates_in(item, (*path, index))
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from templates_in(key, (*path, key))
            yield from templates_in(item, (*path, key))
