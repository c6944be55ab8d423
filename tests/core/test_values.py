import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from fast_browser_scenario.core.addresses import Address, UrlPattern, absolute
from fast_browser_scenario.core.fields import Command, Regex, parse_duration
from fast_browser_scenario.core.templates import fill_text

VALUES = st.text("ab ${}'\"\\&|>*?#.(\n", min_size=1, max_size=10)


def filled(template, value):
    return fill_text(template, {"x": value}.__getitem__)


@given(VALUES)
def test_a_value_is_put_in_once(value):
    assert filled("<${x}> $${x}", value) == f"<{value}> ${{x}}"


@given(VALUES)
def test_a_value_stays_one_word_of_a_command(value):
    assert TypeAdapter(Command).validate_python(filled("echo ${x} 'a ${x}'", value)) == ["echo", value, f"a {value}"]


@given(VALUES)
def test_a_value_is_no_pattern(value):
    pattern = TypeAdapter(Regex).validate_python(filled("^<${x}>$", value))
    assert re.search(pattern, f"<{value}>")
    assert not re.search(pattern, "<zz>")


def test_a_value_cannot_add_to_an_address_or_widen_its_pattern():
    assert TypeAdapter(Address).validate_python(filled("/find?q=${x}", "a&admin=1#")) == "/find?q=a%26admin%3D1%23"
    pattern = UrlPattern.parse(filled("/files/${x}", "*"))
    assert pattern.matches("http://h/files/*", None)
    assert not pattern.matches("http://h/files/other", None)


@pytest.mark.parametrize(
    "command", ["a && b", "a | b", "a > log", "a 2>log", "a b>log", "a; b", "PORT=1 a", "a 'b", ""]
)
def test_a_command_that_needs_a_shell_is_refused(command):
    with pytest.raises(ValidationError):
        TypeAdapter(Command).validate_python(command)


@pytest.mark.parametrize(("text", "seconds"), [("500ms", 0.5), ("5 S", 5), ("2 minutes", 120), ("1m 30s", 90)])
def test_durations(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    ("pattern", "url", "fits"),
    [
        ("/tasks", "http://h/tasks/?page=2#top", True),
        ("/tasks", "http://h/tasks/1", False),
        ("/", "http://h/tasks", False),
        ("/tasks/*/edit", "http://h/tasks/1/edit", True),
        ("/tasks?page=2", "http://h/tasks?sort=a&page=2", True),
        ("/tasks?page=2", "http://h/tasks?page=20", False),
        ("/#/done", "http://h/#/all", False),
        ("/café", "http://h/caf%C3%A9", True),
        ("http://h/tasks", "http://other/tasks", False),
    ],
)
def test_url_patterns(pattern, url, fits):
    assert UrlPattern.parse(pattern).matches(url, "http://h") is fits


def test_a_path_goes_under_the_base_url():
    assert [absolute(path, "http://h/app/") for path in ("/login", "login", "/app/login")] == ["http://h/app/login"] * 3
