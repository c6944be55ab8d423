import base64
import html
import json
import re
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.core.diagnostics import Diagnostic
from fast_browser_scenario.core.redaction import MASK, Redactor
from fast_browser_scenario.core.targets import Target
from fast_browser_scenario.core.templates import fill_text

SECRETS = st.text("abcXYZ019 &<>\"'/\\+%=é保😀", min_size=4, max_size=20).map(lambda middle: f"k{middle}q")
ENCODERS = [str, quote, quote_plus, html.escape, lambda text: json.dumps(text)[1:-1], lambda text: quote(text, safe="")]


def knowing(*secrets):
    redactor = Redactor()
    for secret in secrets:
        redactor.add_secret(secret)
    return redactor


@given(SECRETS, st.sampled_from(ENCODERS))
def test_a_secret_is_hidden_in_every_escaping(secret, encode):
    assert knowing(secret).text(f"saw {encode(secret)} there") == f"saw {MASK} there"


@given(SECRETS, st.binary(max_size=7), st.binary(max_size=7), st.sampled_from(["+/", "-_"]))
def test_a_secret_is_hidden_in_base64_at_any_offset(secret, before, after, alphabet):
    encoded = base64.b64encode(before + secret.encode() + after, alphabet.encode()).decode()
    kept = knowing(secret).text(encoded)
    assert MASK in kept
    assert len(kept.replace(MASK, "")) <= (len(before) + len(after)) * 4 // 3 + 5


@given(SECRETS)
def test_a_secret_is_hidden_in_a_selector_and_in_javascript_s_old_escaping(secret):
    selector = Target.model_validate({"css": fill_text("${x}", lambda _: f"7{secret}")}).text
    assert knowing(f"7{secret}").text(selector) == MASK
    plain = secret.replace("😀", "")
    escaped = re.sub(
        r"[^a-zA-Z0-9]", lambda sign: ("%{:02X}" if sign[0] < "Ā" else "%u{:04X}").format(ord(sign[0])), plain
    )
    assert knowing(plain).text(escaped) == MASK


def test_one_line_of_a_secret_and_a_shortened_one_are_hidden():
    assert knowing("walrus-7\ntango-9").text("the nearest text is tango-9") == f"the nearest text is {MASK}"
    token = "tok_" + "abcdefghij" * 20
    assert knowing(token).text(f"key: {token[:50]}…{token[-49:]} end") == f"key: {MASK} end"


def test_overlapping_secrets_leave_no_piece():
    assert knowing("abcdef", "defghi").text("x abcdefghi y") == f"x {MASK} y"


def test_an_escape_sequence_cannot_split_a_secret():
    assert knowing("hunter2").text("hun\x1b[0mter2") == MASK


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ('"GET /find?q=lamp HTTP/1.1" 200', f'"GET /find?{MASK} HTTP/1.1" 200'),
        ("at (http://127.0.0.1/a.js#token=1).", f"at (http://127.0.0.1/a.js#{MASK})."),
        ("http://ada:pw@localhost/x", f"http://{MASK}@localhost/x"),
        ("Yes and/or no? Order #12, this/that?", "Yes and/or no? Order #12, this/that?"),
    ],
)
def test_queries_fragments_and_credentials_leave_urls(text, safe):
    assert Redactor().text(text) == safe
    assert Redactor().text(safe) == safe


def test_a_query_that_starts_with_a_secret_is_hidden_whole():
    assert knowing("hunter2").text("/in?hunter2&user=ada") == f"/in?{MASK}"


def test_typed_values_leave_logs_but_not_what_the_page_shows():
    redactor = Redactor()
    redactor.add_typed("Periwinkle")
    assert redactor.log("saved Periwinkle") == f"saved {MASK}"
    assert redactor.text("Hello Periwinkle") == "Hello Periwinkle"


def test_scrubbing_keeps_the_structure():
    scrubbed = knowing("error").scrub(Diagnostic(message="an error", file="error.yaml"))
    assert (scrubbed.message, scrubbed.severity, scrubbed.file) == (f"an {MASK}", "error", "error.yaml")
