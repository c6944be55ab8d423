from datetime import date

import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from fast_browser_scenario.core.dates import Calendar
from fast_browser_scenario.sorting.order import Cell, judge_order

LOCALES = st.sampled_from(["en-US", "en-GB", "en-IN", "de-DE", "de-CH", "fr-FR", "es-ES", "nb-NO", "ja-JP", "ru-RU"])


def judged(texts, locale="en-US", descending=False, by=None):
    alphabet = sorted(texts)
    cells = [Cell(row, " ".join(text.split()), [alphabet.index(text)]) for row, text in enumerate(texts, 1)]
    return judge_order(cells, descending, by, Calendar("UTC", locale))


def holds_only_in_this_order(texts, kind, locale="en-US"):
    verdict = judged(texts, locale)
    assert (verdict.kind, verdict.fault) == (kind, None)
    assert judged(texts[::-1], locale, descending=True).fault is None
    swapped = judged([*texts[:-2], texts[-1], texts[-2]], locale)
    assert (swapped.fault, [cell.text for cell in swapped.cells]) == (
        "out_of_order",
        [" ".join(text.split()) for text in (texts[-1], texts[-2])],
    )


@pytest.mark.parametrize(
    ("kind", "column"),
    [
        ("number", "-$20 | ($12.50) | $9.00 | — | $95.50 | $1,200.00"),
        ("number", "9,00 € | 95,50 € | 1.200,00 €"),
        ("number", "−3 % | 0 % | 7.5 % | 12 %"),
        ("number", "0.125 | .5 | 1.100 | 2"),
        ("number", "12 bytes | 900 KB | 3 MiB | 1.2 GB"),
        ("number", "950 | 1.2k | 3M"),
        ("number", "800ms | 45 s | 2 min | 3 hours"),
        ("number", "1 entry | 9 entries | 10 entries"),
        ("number", "#9 | #10 | #100"),
        ("number", "$1,010.50 | $2,005.25 | $3,001.10"),
        ("date", "0001-01-01T00:00+01:00 | 2031-03-04T09:00Z | 9999-12-31T23:59-05:00"),
        ("date", "12/31/2030 | 1/2/2031 | 2/1/2031"),
        ("date", "02/01/2031 | 13/01/2031 | 01/02/2031"),
        ("date", "02.01.2031 | 01.02.2031"),
        ("date", "2031-03-04T10:00+02:00 | 2031-03-04T09:00Z | 2031-03-04 09:00:01"),
        ("date", "Sept. 4, 2030, midnight | Sept. 4, 2030, 9 a.m. | Sept. 4, 2030, noon | Sept. 4, 2030, 1:05 p.m."),
        ("date", "Fri, 3rd Jan 31 | Apr 2031 | Mon 1 Dec 2031"),
        ("date", "9:30 AM | 12:15 PM | 1:00 PM"),
        ("date", "Jan 5, 2001 | a year ago | 3 days ago | yesterday | 5m ago | just now | in 2 hours"),
        ("text", "1984 | Emma | May | Room 101"),
    ],
)
def test_a_column(kind, column):
    holds_only_in_this_order(column.split(" | "), kind)


@seed(17)
@settings(max_examples=60, deadline=None)
@given(LOCALES, st.sets(st.integers(-(10**9), 10**9), min_size=2, max_size=6))
def test_money_as_a_locale_writes_it(locale, cents):
    texts = [format_currency(each / 100, "EUR", locale=locale.replace("-", "_")) for each in sorted(cents)]
    holds_only_in_this_order(texts, "number", locale)


@seed(17)
@settings(max_examples=100, deadline=None)
@given(
    LOCALES,
    st.sampled_from(["short", "medium", "long"]),
    st.sets(st.dates(date(1970, 1, 1), date(2060, 1, 1)), min_size=2, max_size=5),
)
def test_dates_as_a_locale_writes_them(locale, style, days):
    holds_only_in_this_order(
        [format_date(day, style, locale.replace("-", "_")) for day in sorted(days)], "date", locale
    )


@pytest.mark.parametrize(
    ("column", "fault"),
    [
        ("5 | - | n/a", "too_few"),
        ("$1,200 | $95 | Free", "unreadable"),
        ("$5 | €7", "mixed_units"),
        ("5 kg | 7 km", "mixed_units"),
        ("13/01/2031 | 01/14/2031", "unreadable"),
    ],
)
def test_what_cannot_be_judged_does_not_pass(column, fault):
    assert judged(column.split(" | ")).fault == fault


def test_by_overrules_the_guess():
    assert judged(["10", "9"]).fault == "out_of_order"
    assert judged(["10", "9"], by="text").fault is None
