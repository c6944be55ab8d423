"""Runs that share a sign-in, or only a command, do not change each other's results."""

import itertools

import pytest
from PIL import Image

from tests.faults.harness import endings

SIGN_IN = "steps: [{open: /enter}, {see: Welcome}]"
LOOKS = "steps: [{open: /home}, {see: Welcome}]"


@pytest.fixture
def club(site):
    """It keeps its sign-ins on the server. Leaving changes no cookie, and has no usual name."""
    numbers, members = itertools.count(), {}

    def enter(request):
        cookie = f"member={next(numbers)}"
        members[cookie] = f"{request.headers['Accept-Language'][:2]} {request.headers['X-Team']}"
        return 302, {"Set-Cookie": cookie, "Location": "/home"}, ""

    def home(request):
        if member := members.get(request.headers["Cookie"]):
            return 200, {}, f"Welcome {member} <a href=/bye>Leave</a> <a href=/bye>Sign out</a>"
        return 200, {}, "Members only <button>Help</button>"

    def bye(request):
        members.pop(request.headers["Cookie"], None)
        return 200, {}, "Bye"

    return site({"/enter": enter, "/home": home, "/bye": bye, "/logout": bye})


def in_club(run, club, files):
    settings = f"base_url: {club.url}\nsession: {{use: _sign-in.yaml}}"
    return run({"_sign-in.yaml": SIGN_IN, **files}, "--workers=1", settings=settings)


def test_a_sign_in_is_shared_only_by_runs_that_look_alike_to_the_server(run, club):
    files = {
        "a.yaml": "steps: [{open: /home}, {see: Welcome en None}]",
        "b.yaml": "locale: de-DE\nsteps: [{open: /home}, {see: Welcome de None}]",
        "c.yaml": "headers: {X-Team: red}\nsteps: [{open: /home}, {see: Welcome en red}]",
        "d.yaml": "session: false\nsteps: [{open: /home}, {see: Members only}]",
        "e.yaml": "steps: [{open: /home}, {click: Sign out}, {see: Bye}]",
        "f.yaml": LOOKS,
    }
    outcome = in_club(run, club, files)
    assert set(endings(outcome).values()) == {"passed"}
    assert len(club.asked("/enter")) == 4
    assert not outcome.runs["f"]["warnings"]


def test_a_sign_in_that_the_server_ended_is_renewed_or_named(run, club):
    leaves = "steps: [{open: /home}, {click: Leave}, {see: Bye}]"
    files = {
        "a.yaml": leaves,
        "b.yaml": "steps: [{open: /home}, {see: Welcome, timeout: 1s}]",
        "c.yaml": leaves,
        "d.yaml": "steps: [{open: /home}, {click: Help}, {see: Welcome, timeout: 1s}]",
        "e.yaml": LOOKS,
        "f.yaml": "steps: [{open: /home}, {see: Prices, timeout: 1s}]",
    }
    runs = in_club(run, club, files).runs
    assert [name for name, each in runs.items() if each["status"] != "passed"] == ["d", "f"]
    assert "began again" in runs["b"]["warnings"][0]["message"]
    assert "the server has ended the sign-in" in runs["d"]["failure"]["message"]
    assert "sign-in" not in runs["f"]["failure"]["message"]


def test_a_capture_hides_the_passwords_of_its_own_run_and_session_alone(run, site, tmp_path):
    shop = site({"/": "<h1>Tulips</h1>", "/form": "<label>Password <input type=password></label>"})
    types, captures = "{open: /form}, {fill: {Password: Tulips}}", "{open: /}, {capture: shop}"
    files = {
        "_sign-in.yaml": f"steps: [{types}]",
        "a.yaml": f"steps: [{captures}]",
        "b.yaml": f"steps: [{types}, {captures}]",
        "c.yaml": f"steps: [{captures}]",
        "d.yaml": f"matrix: {{n: [1, 2]}}\nsession: {{use: _sign-in.yaml}}\nsteps: [{captures}]",
    }
    outcome = run(files, "--workers=1", "--base-url", shop.url)
    pictures = sorted(tmp_path.glob("reports/2*/*/captures/shop*.png"))
    before, typed, after, signed_in, copied = (Image.open(each).tobytes() for each in pictures)
    assert before == after != typed == signed_in == copied
    assert "Tulips" not in str([outcome.runs[name] for name in ("b", "c")])
