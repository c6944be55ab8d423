"""Cells as numbers: `$1,200.00`, `1.200,50 €`, `(12)`, `7 %`, `1.2k`, `900 KB`."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from ..core.dates import locale_data

_CELL = re.compile(
    r"(?P<sign>[-+(]?)\s*(?P<before>(?:[^\d\s.,()+-]{1,4}\.?)?)\s*(?P<late_sign>[-+(]?)"
    r"(?P<digits>\d(?:[\d.,'’ ]{0,40}\d)?|\.\d+)(?:[.,]-)?\s*(?P<after>[^\d()]{0,24}?)\s*\)?"
)
_CURRENCY_WORD = re.compile(r"[A-Z]{3}|(?i:kr|rs|rp|fr|zł|kč|no|nr)\.?|R|#")
_SCALES: dict[str, dict[str, int]] = {
    "count": {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "bn": 10**9},
    "size": {"b": 1, "byte": 1, **{f"{p}{i}b": 1024**n for n, p in enumerate("kmgt", 1) for i in ("", "i")}},
    "time": {
        "ms": 1,
        **dict.fromkeys(["s", "sec", "second"], 1000),
        **dict.fromkeys(["m", "min", "minute"], 60_000),
        **dict.fromkeys(["h", "hr", "hour"], 3_600_000),
        **dict.fromkeys(["d", "day"], 86_400_000),
        **{"week": 7 * 86_400_000, "month": 30 * 86_400_000, "year": 365 * 86_400_000},
    },
    "length": {"mm": 1, "cm": 10, "m": 1000, "km": 10**6},
    "weight": {"mg": 1, "g": 1000, "kg": 10**6, "t": 10**9},
    "volume": {"ml": 1, "cl": 10, "dl": 100, "l": 1000},
}


@dataclass(frozen=True)
class Amount:
    is_negative: bool
    digits: str
    currency: str
    unit: str


class MixedUnits(Exception):
    """The cells are amounts, but of different things."""


def amount_in(cell: str) -> Amount | None:
    match = _CELL.fullmatch(re.sub("[−–]", "-", cell))
    if match is None or not (_number(match["digits"], ".") is not None or _number(match["digits"], ",") is not None):
        return None
    before, after = match["before"], match["after"]
    if before and not _is_currency(before):
        return None  # Such as "Item 3", which is text.
    is_negative = bool({match["sign"], match["late_sign"]} & {"-", "("})
    if _is_currency(after) and after.lower() not in _SCALES["size"]:
        before, after = before or after, ""
    return Amount(is_negative, match["digits"], before, after.lower())


def values_of(amounts: list[Amount], locale: str) -> list[Decimal] | None:
    """One decimal sign must fit the whole column, and where both do, it is the locale's. Raises MixedUnits."""
    from babel.numbers import get_decimal_symbol

    factors = _factors(amounts)
    for point in ",." if get_decimal_symbol(locale_data(locale)) == "," else ".,":
        numbers = [number for amount in amounts if (number := _number(amount.digits, point)) is not None]
        if len(numbers) == len(amounts):
            signs = (-1 if amount.is_negative else 1 for amount in amounts)
            return [number * sign * factor for number, sign, factor in zip(numbers, signs, factors, strict=True)]
    return None


def _number(digits: str, point: str) -> Decimal | None:
    separator = "[.'’ ]" if point == "," else "[,'’ ]"
    # Groups of two are how India writes 12,34,567.
    whole = rf"[1-9]\d{{0,2}}(?:{separator}\d{{2,3}})*{separator}\d{{3}}|\d*"
    match = re.fullmatch(rf"({whole})(?:{re.escape(point)}(\d+))?", digits)
    return Decimal(f"0{re.sub(separator, '', match[1])}.{match[2] or 0}") if match else None


def _is_currency(text: str) -> bool:
    return any(unicodedata.category(sign) == "Sc" for sign in text) or bool(_CURRENCY_WORD.fullmatch(text))


def _factors(amounts: list[Amount]) -> list[int]:
    if len({amount.currency for amount in amounts} - {""}) > 1:
        raise MixedUnits
    units = [re.sub(r"(?<=\w\w)s$", "", amount.unit) for amount in amounts]
    for scale in _SCALES.values():
        if scale.keys() >= set(units):
            return [scale[unit] for unit in units]
    # "1 entry" and "2 entries" have one unit.
    if len({unit[:3] for unit in units} - {""}) > 1:
        raise MixedUnits
    return [1] * len(units)
