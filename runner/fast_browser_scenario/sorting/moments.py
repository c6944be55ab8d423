"""Cells as dates and times: `2031-03-04 09:00`, `4.3.2031`, `March 4, 2031, 9 a.m.`, `3 days ago`."""

import re
from datetime import datetime, timedelta
from functools import cache
from typing import Literal, get_args

from ..core.dates import Calendar, locale_data

FieldOrder = Literal["dmy", "mdy", "ymd"]

_TIME = re.compile(
    r"(?<![\d.:/-])(?P<hour>\d{1,2})(?::(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?|(?= ?[ap]\.? ?m\b))"
    r" ?(?:(?P<half>[ap])\.? ?m\b\.?)?(?: ?(?:z|utc|gmt)\b)?(?: ?(?P<offset>[-+]\d\d):?(?P<offset_minutes>\d\d))?"
)
_RELATIVE = re.compile(
    r"(?P<ahead>in )?(?:about |over |almost )?(?P<amount>\d{1,4}|an?) ?(?P<unit>[a-z]+?)s?(?P<ago> ago)?"
)
_SECONDS_IN = {
    **dict.fromkeys(["s", "sec", "second"], 1),
    **dict.fromkeys(["m", "min", "minute"], 60),
    **dict.fromkeys(["h", "hr", "hour"], 3600),
    **dict.fromkeys(["d", "day"], 86400),
    **dict.fromkeys(["w", "week"], 7 * 86400),
    **dict.fromkeys(["mo", "month"], 30 * 86400),
    **dict.fromkeys(["y", "yr", "year"], 365 * 86400),
}
_SECONDS_FROM_NOW = {
    **dict.fromkeys(["now", "just now", "today", "a few seconds ago", "less than a minute ago"], 0),
    **{"yesterday": -86400, "tomorrow": 86400},
    **{f"last {unit}": -_SECONDS_IN[unit] for unit in ("week", "month", "year")},
}
_JOINING_WORDS = {"st", "nd", "rd", "th", "of", "at", "de", "um", "uhr", "à", "kl", "г", "年", "月", "日"}
_LAST_TWO_DIGIT_YEAR = 68
"""As strptime has it: 68 is 2068, and 69 is 1969."""


def is_moment(cell: str, calendar: Calendar) -> bool:
    return any(_moment(cell, order, calendar.locale, calendar.now()) is not None for order in get_args(FieldOrder))


def values_of(cells: list[str], calendar: Calendar) -> list[timedelta] | None:
    """One order of day, month and year must fit the whole column, and where several do, it is the locale's."""
    now = calendar.now()
    for order in _likeliest_first(cells, calendar.locale):
        moments = [moment for cell in cells if (moment := _moment(cell, order, calendar.locale, now)) is not None]
        if len(moments) == len(cells):
            return moments
    return None


def _likeliest_first(cells: list[str], locale: str) -> list[FieldOrder]:
    pattern = locale_data(locale).date_formats["short"].pattern.lower()
    own = "".join(sorted("dmy", key=pattern.find))
    # No country that puts the month first writes its dates with dots.
    likeliest = "dmy" if own == "mdy" and re.search(r"\d\.\d+\.\d", cells[0]) else own
    return sorted(get_args(FieldOrder), key=lambda order: order != likeliest)


def _moment(cell: str, order: FieldOrder, locale: str, now: datetime) -> timedelta | None:
    """Counted from the year 1. Apps write that year or 9999 for "never", and a time zone can lead past either."""
    text = re.sub(r"(?<=\d)t(?=\d)", " ", cell.lower()).replace("noon", "12:00").replace("midnight", "0:00")
    now = now.replace(tzinfo=None)
    clock = _TIME.search(text)
    rest = (text.replace(clock[0], " ") if clock else text).strip(" ,").removesuffix(" at")
    if (seconds := _seconds_from_now(rest)) is not None:
        day: datetime | None = now + timedelta(seconds=seconds)
    else:
        day = _day(rest, order, locale, now.year) if rest else clock and now
    if day is None or clock is None:
        return day - datetime.min if day else None
    hour = int(clock["hour"]) % 12 + 12 * (clock["half"] == "p") if clock["half"] else int(clock["hour"])
    since_midnight = timedelta(hours=hour, minutes=int(clock["minute"] or 0), seconds=float(clock["second"] or 0))
    offset = clock["offset"] or "+0"
    zone = timedelta(hours=int(offset), minutes=int(offset[0] + (clock["offset_minutes"] or "0")))
    return datetime(day.year, day.month, day.day) - datetime.min + since_midnight - zone


def _seconds_from_now(text: str) -> int | None:
    match = _RELATIVE.fullmatch(text)
    if match and match["unit"] in _SECONDS_IN and bool(match["ahead"]) != bool(match["ago"]):
        amount = int(match["amount"]) if match["amount"].isdigit() else 1
        return min(amount * _SECONDS_IN[match["unit"]], 1000 * _SECONDS_IN["year"]) * (-1 if match["ago"] else 1)
    return _SECONDS_FROM_NOW.get(text)


def _day(text: str, order: FieldOrder, locale: str, this_year: int) -> datetime | None:
    months, weekdays = _names(locale)
    numbers, words = re.findall(r"\d+", text), re.findall(r"[^\W\d_]+", text)
    if any(word not in months and word not in weekdays and word not in _JOINING_WORDS for word in words):
        return None
    # "mar" is both Tuesday and March in Spanish, and the weekday comes first.
    named = [months[word] for word in words if word in months][-1:]
    if len(numbers) == 3:
        fields = dict(zip("ymd" if len(numbers[0]) == 4 else order, numbers, strict=True))
    elif named and 1 <= len(numbers) <= 2:
        in_order = sorted(numbers, key=lambda number: len(number) == 4)
        fields = {"m": str(named[0]), **dict(zip("y" if len(in_order[0]) == 4 else "dy", in_order, strict=False))}
    elif match := re.fullmatch(r"(?P<y>\d{4})[-/](?P<m>\d\d)", text) or re.fullmatch(
        r"(?P<m>\d\d?)/(?P<y>\d{4})", text
    ):
        fields = match.groupdict()
    else:
        return None
    year = fields.get("y", str(this_year))
    if len(year) == 2:
        year = ("20" if int(year) <= _LAST_TWO_DIGIT_YEAR else "19") + year
    month, day = fields["m"], fields.get("d", "1")
    if len(year) != 4 or max(len(month), len(day)) > 2:  # Such as the amount 1,005.25.
        return None
    try:
        return datetime(int(year), int(month), int(day))
    except ValueError:
        return None


@cache
def _names(locale: str) -> tuple[dict[str, int], set[str]]:
    """The months with their numbers, and the weekdays: in English, and in the locale's language."""
    months, weekdays = {"sept": 9}, set()
    for data in (locale_data("en"), locale_data(locale)):
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for number, name in data.months[context][width].items():
                    months.update(dict.fromkeys(re.findall(r"[^\W\d_]{3,}", name.lower()), number))
                weekdays.update(re.findall(r"[^\W\d_]+", " ".join(data.days[context][width].values()).lower()))
    return months, weekdays
