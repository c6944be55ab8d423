"""Rows that a spreadsheet has for its readers, and that are probably not meant as runs: units, and totals."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal

from ..core.totals import names_a_total

OddRow = Literal["units_row", "total_row"]

_UNIT = re.compile(
    r"[(\[].*[)\]]|in \w+|[%‰#]|°[cf]?|[kmcµ]?(g|m|l|w|wh|s)[23²³]?(/\w+)?|[kmgt]b|t|lbs?|oz|ft|in|h|hrs?|min|sec"
    r"|(hour|minute|second|day|week|month|year|piece|unit|item|percent)s?|pcs?\.?|stk\.?|ea|qty|kr\.?"
    r"|usd|eur|gbp|chf|jpy|cny|inr|aud|cad|nok|sek|dkk|pln|czk|brl|[dmy]{2,4}([-./][dmy]{2,4}){2}",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"\W{0,3}\d[\d\s.,'’:/-]*\W?")


def odd_rows(body: list[list[str]]) -> Iterator[tuple[int, OddRow]]:
    """Each with its place among the rows under the header."""
    if len(body) > 1 and _is_units(body[0], body[1:]):
        yield 0, "units_row"
    end = len(body)
    while end > 1 and _is_total(body[end - 1], body[: end - 1]):
        end -= 1
    yield from ((index, "total_row") for index in range(end, len(body)))


def _is_units(row: list[str], below: list[list[str]]) -> bool:
    """No figure in it, and a unit above a column of figures."""
    return not any(map(_FIGURE.fullmatch, row)) and any(
        cell and (_UNIT.fullmatch(cell) or _is_currency_sign(cell)) and _has_only_figures(_column(below, index))
        for index, cell in enumerate(row)
    )


def _is_total(row: list[str], above: list[list[str]]) -> bool:
    """Figures and blanks, with a word such as Total. Or with no word where the others have one, and a column's sum."""
    words = [cell for cell in row if cell and not _FIGURE.fullmatch(cell)]
    if words:
        return names_a_total(words[0]) and (len(words) == 1 or "" in row)
    lacks_a_name = not row[0] and all(cells[0] for cells in above[1:])
    return lacks_a_name and len(above) > 1 and any(_is_sum(cell, _column(above, at)) for at, cell in enumerate(row))


def _is_sum(cell: str, column: list[str]) -> bool:
    """Separators are passed over: a spreadsheet gives a whole column the same decimals."""
    total, *parts = (re.sub(r"[^0-9]", "", each)[:30] for each in [cell, *filter(_FIGURE.fullmatch, column)])
    return bool(total) and len(parts) > 1 and int(total) == sum(int(part or 0) for part in parts)


def _column(rows: list[list[str]], index: int) -> list[str]:
    return [cells[index] for cells in rows if index < len(cells) and cells[index]]


def _has_only_figures(column: list[str]) -> bool:
    return bool(column) and all(map(_FIGURE.fullmatch, column))


def _is_currency_sign(cell: str) -> bool:
    return len(cell) == 1 and unicodedata.category(cell) == "Sc"
