"""The date that a run believes it is, and `${today+7d|dd.MM.yyyy}`."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Self
from zoneinfo import ZoneInfo

from .fields import Mistake

if TYPE_CHECKING:
    from babel import Locale

_SHIFT = r"\s*([-+])\s*(\d{1,5})\s*([a-z]*)"
_WRITTEN = re.compile(rf"today((?:{_SHIFT})*)\s*(?:\|(?P<pattern>.*))?", re.IGNORECASE | re.DOTALL)
_MONTHS_AND_DAYS_IN = {
    **dict.fromkeys(["d", "day", "days"], (0, 1)),
    **dict.fromkeys(["w", "week", "weeks"], (0, 7)),
    **dict.fromkeys(["m", "mo", "month", "months"], (1, 0)),
    **dict.fromkeys(["y", "year", "years"], (12, 0)),
}
_STYLES = ("short", "medium", "long", "full")
_DATE_FIELD = re.compile(r"G{1,5}|[yYu]{1,4}|[QqML]{1,5}|[wd]{1,2}|[WF]|D{1,3}|[Eec]{1,6}")
_PATTERN_HINT = "write it like dd.MM.yyyy or EEEE d MMMM, with 'single quotes' around words; or short, medium or long"


@dataclass
class Calendar:
    """A run's time zone, locale and time. `clock` steps move the time, which then runs on."""

    timezone: str = "UTC"
    locale: str = "en-US"
    ahead: timedelta = timedelta()
    """Of the real time."""

    def now(self) -> datetime:
        return (datetime.now(UTC) + self.ahead).astimezone(ZoneInfo(self.timezone))

    def set(self, moment: datetime) -> None:
        self.ahead = moment - datetime.now(UTC)


def locale_data(name: str) -> "Locale":
    """How a locale writes dates and numbers. As in a browser, an unknown country falls back to its language."""
    from babel import Locale, UnknownLocaleError

    for candidate in (name, name.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(candidate, sep="-")
    return Locale("en", "US")


@dataclass(frozen=True)
class WrittenDate:
    """What stands between the braces of `${today+7d|dd.MM.yyyy}`."""

    shifts: list[tuple[int, int]]
    """Months and days to add, in the order written."""
    pattern: str | None

    @classmethod
    def parse(cls, written: str) -> Self | None:
        """None when it is not about today. Raises a Mistake for a wrong unit or pattern."""
        match = _WRITTEN.fullmatch(written)
        if match is None:
            return None
        shifts = []
        for sign, amount, unit in re.findall(_SHIFT, match[1].lower()):
            if unit not in _MONTHS_AND_DAYS_IN:
                hint = f"write ${{today{sign}{amount}d}} for days; w, m and y are weeks, months and years"
                raise Mistake("a date moves by days, weeks, months or years", hint)
            months, days = (int(sign + amount) * each for each in _MONTHS_AND_DAYS_IN[unit])
            shifts.append((months, days))
        return cls(shifts, None if match["pattern"] is None else _sound_pattern(match["pattern"].strip()))

    def counted_from(self, day: date, locale: str) -> str:
        """A month that is too short for the day ends on its last one. Raises a Mistake."""
        try:
            for months, days in self.shifts:
                year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
                day = date(year, month + 1, min(day.day, monthrange(year, month + 1)[1])) + timedelta(days)
        except (ValueError, OverflowError):
            raise Mistake("this date is not between the years 1 and 9999", "move it by less") from None
        if self.pattern is None:
            return day.isoformat()
        from babel.dates import format_date

        return format_date(day, self.pattern, locale_data(locale))


def _sound_pattern(pattern: str) -> str:
    if pattern.lower() in _STYLES:
        return pattern.lower()
    unquoted = re.sub(r"'[^']*'", " ", pattern)
    fields = [match[0] for match in re.finditer(r"([a-zA-Z])\1*", unquoted)]
    if "%" in unquoted or "'" in unquoted or not fields:
        raise Mistake("this is not a date pattern", _PATTERN_HINT)
    if (meant := _as_meant(pattern, {field[0] for field in fields})) != pattern:
        raise Mistake(
            "in a date pattern, d is the day, M the month and y the year, and their letter case matters",
            f'did you mean "{meant}"?',
        )
    if unknown := next((field for field in fields if not _DATE_FIELD.fullmatch(field)), None):
        raise Mistake(f'"{unknown}" is not a part of a date', _PATTERN_HINT)
    return pattern


def _as_meant(pattern: str, letters: set[str]) -> str:
    """Other tools write YYYY-MM-DD. Here Y is the year that the week belongs to, D the day of the year, m a minute."""
    slips = {"Y": "w" not in letters, "D": bool(letters & {*"MLm"}), "m": not letters & {*"HhM"}}
    swapped = str.maketrans({letter: letter.swapcase() for letter, is_slip in slips.items() if is_slip})
    return re.sub(r"('[^']*')|[^']+", lambda piece: piece[1] or piece[0].translate(swapped), pattern)
