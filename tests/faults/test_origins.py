import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.core.fields import Mistake
from fast_browser_scenario.core.origins import OriginPattern, OriginRules
from tests.faults.harness import endings, redirect


def allows(pattern, url):
    return OriginRules(allowed=(OriginPattern.parse(pattern),)).allows(url)


@pytest.mark.parametrize(
    ("pattern", "inside", "outside"),
    [
        ("https://Shop.test/", "https://shop.test:443/a", "http://shop.test/"),
        ("https://shop.test", "https://user@shop.test", "https://shop.test@other.test/"),
        ("https://*.shop.test", "https://a.b.shop.test/", "https://shop.test/"),
        ("http://localhost:*", "http://localhost:3000/", "http://localhost.other.test/"),
        ("http://[::1]:8000", "http://[::1]:8000/", "http://[::1]:800/"),
        ("https://bücher.test", "https://xn--bcher-kva.test/", "https://bucher.test/"),
    ],
)
def test_patterns(pattern, inside, outside):
    assert (allows(pattern, inside), allows(pattern, outside)) == (True, False)


@pytest.mark.parametrize("pattern", ["shop.test", "https://shop.test/cart", "https://*shop.test", "ftp://a", ""])
def test_what_is_no_origin_is_refused(pattern):
    with pytest.raises(Mistake):
        OriginPattern.parse(pattern)


@given(st.text("ab-.", min_size=1, max_size=6))
def test_a_longer_host_is_another_origin(more):
    assert not allows("https://shop.test", f"https://{more}shop.test/")
    assert not allows("https://*.shop.test", f"https://a.shop.test{more}/")


def test_nothing_is_sent_outside_the_allowed_origins(run, site):
    outside, friend = site({"/": "Outside"}), site({"/": "Friend"})
    rules = f'<script type=speculationrules>{{"prefetch": [{{"urls": ["{outside.url}/"]}}]}}</script>'
    home = site(
        {
            "/": f"""<a href="{outside.url}">Link</a> <a href=/hop>Hop</a> <a href=/hop target=_blank>Popup</a>
                <a href="{friend.url}">Friend</a>
                <form action="{outside.url}" method=post><button>Post</button></form>""",
            "/hop": redirect("/away"),
            "/away": redirect(outside.url),
            "/framed": "Framed <iframe src=/hop></iframe>",
            "/eager": f'{rules}<a href="{outside.url}/">Link</a>',
        }
    )
    leaving = {
        "open": f"{{open: '{outside.url}'}}",
        "redirect": "{open: /hop}",
        "frame": "{open: /framed}, {see: Never}",
        "prefetch": "{open: /eager}, {wait: 300ms}, {click: Link}",
        "request": "{request: /hop}",
        **{name: f"{{open: /}}, {{click: {name}}}" for name in ("Link", "Hop", "Post")},
        "popup": "{open: /}, {click: Popup}, {wait_popup: away}",
    }
    files = {f"{name}.yaml": f"steps: [{steps}]" for name, steps in leaving.items()}
    files["stays.yaml"] = "steps: [{open: /}, {click: Friend}, {see: Friend}]"
    files["unguarded.yaml"] = f"allowed_origins: ['*']\nsteps: [{{open: '{site({'/': 'Free'}).url}'}}]"
    settings = f"base_url: {home.url}\nallowed_origins: ['${{base_url}}', '{friend.url}']"
    outcome = run(files, "--workers=2", settings=settings)
    rejected = dict.fromkeys(leaving, ("failed", "steps", "origin_rejected"))
    assert (outcome.code, endings(outcome)) == (1, {**rejected, "stays": "passed", "unguarded": "passed"})
    assert outside.requests == []
    assert [outcome.runs[name]["failure"]["mutation_state"] for name in ("open", "redirect")] == [
        "not_attempted",
        "applied",
    ]


def test_headers_and_credentials_reach_the_base_origin_only(run, site):
    credentials = "Basic " + base64.b64encode(b"ada:open sesame").decode()

    def asks(request):
        return 401, {"WWW-Authenticate": 'Basic realm="x"'}, "Who is it?"

    def private(request):
        return (200, {}, page) if request.headers["Authorization"] == credentials else asks(request)

    other = site({"/": "Other", "/asks": asks})
    page = (
        f"Private <img src=/away><img src='{other.url}/asks'><iframe src=/away></iframe><script>fetch('/api')</script>"
    )
    home = site({"/": private, "/api": private, "/away": redirect(other.url), "/lure": redirect(f"{other.url}/asks")})
    keyed = """
        headers: {X-Key: 'key-of-${who}'}
        http_auth: {username: ada, password: open sesame}
        matrix: {who: [one, two]}
        steps:
          - open: /?${who}
          - see: Private
          - request: /api
          - request: /away
          - {request: /lure, status: 401}
          - open: /away
          - see: Other
    """
    outcome = run(
        {"keyed.yaml": keyed, "plain.yaml": "steps: [{open: '/?plain', status: 401}]"}, "--base-url", home.url
    )
    assert [each["status"] for name, each in outcome.runs.items() if name != "plain"] == ["passed"] * 2
    assert {(request.path, request.headers["X-Key"]) for request in home.asked("/")} == {
        ("/?one", "key-of-one"),
        ("/?two", "key-of-two"),
        ("/?plain", None),
    }
    assert all(request.headers["X-Key"] for request in home.asked("/api") + home.asked("/away"))
    assert other.asked("/asks")
    assert {(request.headers["X-Key"], request.headers["Authorization"]) for request in other.requests} == {
        (None, None)
    }
