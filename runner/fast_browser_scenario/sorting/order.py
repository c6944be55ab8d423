"""The verdict on a column."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from ..core.dates import Calendar
from . import amounts, moments

Kind = Literal["number", "date", "text"]

_NO_VALUE = {"", "-", "--", "–", "—", "n/a", "(none)", "none", "never"}


@dataclass(frozen=True)
class Cell:
    row: int
    """From 1."""
    text: str
    ranks: Sequence[int]
    """Its place in the alphabet, once for each way that apps sort text."""


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    fault: Literal["too_few", "unreadable", "mixed_units", "out_of_order"] | None = None
    cells: Sequence[Cell] = ()
    """Those that the fault is about."""
    are_all_equal: bool = False


def judge_order(column: list[Cell], is_descending: bool, by: Kind | None, calendar: Calendar) -> Verdict:
    """Empty cells are passed over, since apps put them first or last as they like."""
    cells = [cell for cell in column if cell.text.lower() not in _NO_VALUE]
    if len(cells) < 2:
        return Verdict(by or "text", "too_few", cells)
    misfits: dict[Kind, list[Cell]] = {
        "date": [cell for cell in cells if not moments.is_moment(cell.text, calendar)],
        "number": [cell for cell in cells if not amounts.amount_in(cell.text)],
        "text": [],
    }
    # A column of mostly numbers is not judged by the alphabet, where 1,200 comes before 95.
    kind = by or next(kind for kind, others in misfits.items() if len(others) * 2 < len(cells))
    if misfits[kind]:
        return Verdict(kind, "unreadable", misfits[kind][:1])
    try:
        readings = _readings(cells, kind, calendar)
    except amounts.MixedUnits:
        return Verdict(kind, "mixed_units", cells)
    if not readings:
        return Verdict(kind, "unreadable")
    faults = [_first_out_of_order(values, is_descending) for values in readings]
    if None in faults:
        return Verdict(kind, are_all_equal=len(set(readings[0])) == 1)
    at = max(fault or 0 for fault in faults)
    return Verdict(kind, "out_of_order", cells[at : at + 2])


def _readings(cells: list[Cell], kind: Kind, calendar: Calendar) -> list[Sequence[Any]]:
    """The column as values that can be compared. It is sorted if it is so by any one reading."""
    if kind == "text":
        return list(zip(*(cell.ranks for cell in cells), strict=True))
    texts = [cell.text for cell in cells]
    if kind == "date":
        values: Sequence[Any] | None = moments.values_of(texts, calendar)
    else:
        values = amounts.values_of(list(filter(None, map(amounts.amount_in, texts))), calendar.locale)
    return [values] if values else []


def _first_out_of_order(values: Sequence[Any], is_descending: bool) -> int | None:
    pairs = enumerate(pairwise(values))
    return next((at for at, (first, second) in pairs if (first < second if is_descending else first > second)), None)
