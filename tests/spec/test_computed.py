"""Dates and sums in variables."""

from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from fast_browser_scenario.core.dates import Calendar
from fast_browser_scenario.core.diagnostics import Problem
from fast_browser_scenario.spec.planner import plan_unsaved
from fast_browser_scenario.spec.variables import Variables


def value(name, locale="en-US", day=date(2032, 1, 31), **written):
    calendar = Calendar("UTC", locale)
    calendar.set(datetime(day.year, day.month, day.day, 12, tzinfo=UTC))
    return Variables(written, checking=False, calendar=calendar).value(name)


@pytest.mark.parametrize(
    ("name", "locale", "wanted"),
    [
        ("today", "de-DE", "2032-01-31"),
        ("today+1m", "en-US", "2032-02-29"),
        ("today+1m+1y", "en-US", "2033-02-28"),
        ("today - 2 weeks | dd.MM.yyyy", "en-US", "17.01.2032"),
        ("today-13m|MMM d, y", "en-US", "Dec 31, 2030"),
        ("today+1d|EEEE d 'de' MMMM", "es-ES", "domingo 1 de febrero"),
        ("today|long", "fr-QQ", "31 janvier 2032"),
    ],
)
def test_a_date(name, locale, wanted):
    assert value(name, locale) == wanted


@seed(17)
@settings(max_examples=60, deadline=None)
@given(st.dates(date(1990, 1, 1), date(2090, 1, 1)), st.integers(-900, 900), st.integers(-(10**12), 10**12))
def test_days_and_whole_numbers_add_up(day, amount, number):
    assert value(f"today{amount:+}d", day=day) == str(day + timedelta(amount))
    assert value(f"n{amount:+}", n=str(number)) == str(number + amount)


@pytest.mark.parametrize(
    ("before", "name", "locale", "wanted"),
    [
        (" 3 ", "n + 1", "en-US", "4"),
        ("0.1", "n+0.2", "en-US", "0.3"),
        ("9.50", "n+1", "de-DE", "10.50"),
        ("1,299", "n+1", "en-US", "1,300"),
        ("1.299", "n+1", "de-DE", "1.300"),
        ("1.299,50", "n-0.5", "de-DE", "1.299,00"),
        ("0099", "n+1", "en-US", "0100"),
    ],
)
def test_a_sum_is_written_as_its_number_was(before, name, locale, wanted):
    assert value(name, locale, n=before) == wanted


def test_a_variable_of_the_user_s_own_wins():
    assert value("n-1", **{"n": "5", "n-1": "first"}) == "first"
    assert value("today", today="Monday") == "Monday"
    assert value("today+1d", today="2001-02-28") == "2001-03-01"


def test_words_are_no_number():
    with pytest.raises(Problem, match="does not hold just a number"):
        value("n+1", n="12 items")


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("today+7", "${today+7d}"),
        ("today+2h", "days, weeks, months or years"),
        ("today|YYYY-MM-DD", '"yyyy-MM-dd"'),
        ("today|dd.mm.yyyy", '"dd.MM.yyyy"'),
        ("today|%d.%m.%Y", "not a date pattern"),
        ("today|dd.MM HH:mm", '"HH" is not a part of a date'),
        ("today+9999y", "between the years"),
        ("tomorrow", "${today+1d}"),
        ("count*2", "all that can be worked out"),
        ("cuont+1", 'did you mean "count"?'),
        ("word+1", "just a number"),
    ],
)
def test_a_mistake_is_found_before_the_run(written, says, tmp_path):
    text = f"vars: {{count: 1, word: one}}\nsteps:\n  - see: ${{{written}}}"
    (found,) = plan_unsaved(tmp_path / "a.yaml", text).diagnostics
    assert found.line == 3
    assert says in f"{found.message} {found.hint}"
