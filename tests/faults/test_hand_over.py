"""One run tries to leave something for the next in the same tab, by each way in `hand_over.js`."""

import json
import threading
from collections import Counter, defaultdict
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image, ImageChops

from fast_browser_scenario.browser.session.stored_answers import Reuse, reuse_of
from tests.faults.harness import endings

SCRIPT = Path(__file__).with_name("hand_over.js").read_text()
PAGE = f"<!doctype html><meta charset=utf-8><button>Press</button><p></p><script>{SCRIPT}</script>"
RUN_CODE = (
    "<script>(opener ?? parent).postMessage(eval(new URLSearchParams(location.search).get('code')), '*')</script>"
)
WORKER = "let visits = 0; onconnect = (event) => event.ports[0].postMessage(++visits)"
UNSTORED = {"Cache-Control": "no-store"}
JAVASCRIPT = {"Content-Type": "text/javascript"}
STORAGE = (
    "cookie,hiddenCookie,partitionedCookie,otherSitesCookie,localStorage,sessionStorage,indexedDB,cacheStorage,"
    "privateFile,oldFileSystem,bucket,windowName,history,ownFrame,pagehide,beforeunload,visibilitychange"
)
# Each beside an immutable answer, which makes the cache worth keeping.
ANSWERS = (
    "fresh freshElsewhere freshFetch guessedFresh stale private varied forced prefetched speculated wentBack redirect"
)
LATE_COOKIES = "beacon keptAlive lastFetch lastImage fetchLater"
LASTING = "preflight otherFrame popup serviceWorker sharedWorker password clientHints clinging"


def query(request):
    return dict(parse_qsl(urlsplit(request.path).query))


def pages():
    counts, released = Counter(), defaultdict(threading.Event)

    def answer(request, body="", headers=UNSTORED):
        allowed = {"Origin": request.headers["Origin"] or "*", "Credentials": "true", "Methods": "PUT"}
        return 200, {**{f"Access-Control-Allow-{name}": value for name, value in allowed.items()}, **headers}, body

    def count(request):
        headers = query(request)
        counts[key := headers.pop("key")] += 1
        return answer(request, f"answer = {counts[key]}", {**JAVASCRIPT, **headers})

    def moved(_):
        counts["moved"] += 1
        return 301, {"Location": f"/number?n={counts['moved']}"}, ""

    def preflights(request):
        counts["preflights"] += request.command == "OPTIONS"
        return answer(request, str(counts["preflights"]), {"Access-Control-Max-Age": "999", **UNSTORED})

    def late_cookie(request):
        released[name := urlsplit(request.path).query].wait(60)
        return answer(request, headers={"Set-Cookie": f"{name}=1", **UNSTORED})

    def locked(request):
        return answer(request) if "Authorization" in request.headers else (401, {"WWW-Authenticate": "Basic"}, "")

    def page(request):
        asks_for_hints = query(request).get("act") == "leave" and "clientHints" in request.path
        return 200, {**UNSTORED, **({"Accept-CH": "Sec-CH-UA-Arch"} if asks_for_hints else {})}, PAGE

    return {
        "/": page,
        "/run": RUN_CODE,
        "/worker.js": lambda request: answer(request, WORKER, JAVASCRIPT),
        "/echo": lambda request: answer(request, json.dumps({k.lower(): v for k, v in request.headers.items()})),
        "/headers": lambda request: answer(request, headers={**UNSTORED, **query(request)}),
        "/number": lambda request: answer(request, f"answer = {query(request)['n']}", {**JAVASCRIPT, **UNSTORED}),
        "/release": lambda request: released[urlsplit(request.path).query].set() or answer(request),
        "/cookies.js": lambda request: answer(
            request, f"answer = '{request.headers['Cookie']}'", JAVASCRIPT | UNSTORED
        ),
        "/given": lambda request: answer(request, str(counts[query(request)["key"]])),
        "/count": count,
        "/moved": moved,
        "/preflights": preflights,
        "/late-cookie": late_cookie,
        "/locked": locked,
    }


def leave(ways):
    return [{"open": f"/?act=leave&ways={ways}"}, {"see": "Left."}]


def find(ways, found="nothing"):
    return [{"open": f"/?act=find&ways={ways}"}, {"see": f"Found {found}!"}]


def in_order(run, site, scenarios, *arguments):
    """Each scenario's run, from one worker."""
    files = {f"{number:02}.json": json.dumps(each) for number, each in enumerate(scenarios)}
    return run(files, "--workers=1", "--base-url", site(pages()).url, *arguments)


def kinds(outcome):
    return [each["profile"]["kind"] for each in outcome.runs.values()]


def assert_all_passed(outcome, scenarios):
    assert not [(scenarios[int(name)], each["failure"]) for name, each in outcome.runs.items() if each["failure"]]


@pytest.mark.usefixtures("each_driver")
def test_what_can_be_undone_is_undone_and_the_tab_handed_on(run, site):
    in_the_page = "lock,global,question"
    by_the_person = "pointer,gesture,referrer"
    scenarios = [
        {"steps": leave(STORAGE) + find(STORAGE, STORAGE) + leave(f"{STORAGE},{in_the_page}") + [{"click": "Press"}]},
        {"steps": find(f"{STORAGE},{in_the_page},{by_the_person}")},
        {"steps": leave("immutable")},
        {"steps": find("immutable", "immutable")},
    ]
    outcome = in_order(run, site, scenarios)
    assert_all_passed(outcome, scenarios)
    assert kinds(outcome) == ["context", "tab", "tab", "tab"]


@pytest.mark.usefixtures("each_driver")
@pytest.mark.parametrize("ways", [ANSWERS, LATE_COOKIES, LASTING], ids=["answers", "late cookies", "lasting"])
def test_nothing_else_reaches_the_next_run(run, site, ways):
    scenarios = []
    for way in ways.split():
        scenarios += [{"steps": leave(f"immutable,{way}" if ways == ANSWERS else way)}, {"steps": find(way)}]
    outcome = in_order(run, site, scenarios)
    assert_all_passed(outcome, scenarios)
    assert ("tab" in kinds(outcome)[1::2]) == (ways == ANSWERS)


def test_each_way_does_carry_something_within_one_run(run, site):
    groups = [",".join(ways.split()) for ways in (ANSWERS, LATE_COOKIES, LASTING)]
    scenarios = [{"steps": leave(ways) + find(ways, ways), "isolation": "context"} for ways in groups]
    assert_all_passed(in_order(run, site, scenarios), scenarios)


def test_a_run_that_may_leave_more_has_a_context_of_its_own(run, site):
    plain = find("cookie")
    own = [
        {"steps": plain, "isolation": "context"},
        {"steps": plain, "permissions": ["notifications"]},
        {"steps": [{"mock": "GET /", "body": "Mocked"}, {"open": "/"}, {"see": "Mocked"}]},
        {"steps": [{"clock": "2001-01-01T00:00"}, *plain]},
    ]
    failing = {"steps": [*leave("cookie"), {"see": "Missing", "timeout": "100ms"}]}
    scenarios = [{"steps": plain}, *own, {"steps": plain}, failing, {"steps": plain}, {"steps": plain, "theme": "dark"}]
    outcome = in_order(run, site, scenarios, "--retries=1")
    assert [name for name, ending in endings(outcome).items() if ending != "passed"] == ["06"]
    assert kinds(outcome) == ["context"] * 5 + ["tab"] + ["context"] * 3


FAR_CORNER = """<!doctype html><body style="margin: 0; height: 3000px; background: #fc0">
<div style="position: absolute; left: 900px; top: 500px">
  <button onclick="out.append(`${innerWidth} ${outerHeight} ${visualViewport.height} ${event.x > 900}`)">Go</button>
  <div tabindex=0 style="height: 40px; overflow: auto" onscrollend="out.append(' Scrolled')">
    List<p style="height: 99px">
</div><p id=out></div>"""


@pytest.mark.usefixtures("each_driver")
def test_a_tab_that_draws_no_pixels_acts_and_is_pictured_as_any_other(run, site, tmp_path):
    steps = [{"open": "/"}, {"click": "Go"}, {"see": "1280 720 720 true"}, {"click": "List"}, {"press": "End"}]
    steps += [{"see": "Scrolled"}, {"see": "Missing", "timeout": "100ms"}]
    scenarios = [{"steps": steps[:1]}, {"steps": steps}, {"steps": steps, "isolation": "context"}]
    files = {f"{number}.json": json.dumps(each) for number, each in enumerate(scenarios)}
    outcome = run(files, "--workers=1", "--base-url", site({"/": FAR_CORNER}).url)
    assert sorted(kinds(outcome)) == ["context", "context", "tab"]
    assert [step["status"] for step in outcome.runs["1"]["steps"]] == ["passed"] * 6 + ["failed"]
    undrawn, drawn = (Image.open(path).convert("RGB") for path in sorted(tmp_path.glob("reports/*/*/*.png")))
    assert (undrawn.size, undrawn.getpixel((1200, 700))) == ((1280, 720), (255, 204, 0))
    # An edge that was drawn again by itself is rounded a little differently.
    assert ImageChops.difference(undrawn, drawn).convert("L").getextrema()[1] < 16


@pytest.mark.parametrize(
    ("headers", "reuse"),
    [
        ({"cache-control": "no-store, max-age=9"}, Reuse.NEVER),
        ({"cache-control": "public,max-age=9,IMMUTABLE", "vary": "Origin, Accept-Encoding"}, Reuse.IMMUTABLE),
        ({"cache-control": "max-age=9, immutable", "vary": "Origin\nAuthorization"}, Reuse.UNSAFE),
        ({"cache-control": "max-age=9, immutable", "vary": "*"}, Reuse.UNSAFE),
        ({"cache-control": "max-age=9\nmax-age=0"}, Reuse.UNSAFE),
        ({"cache-control": 'no-cache="set-cookie", max-age=9'}, Reuse.UNSAFE),
        ({"cache-control": "max-age=0", "last-modified": "then"}, Reuse.IF_CONFIRMED),
        ({"cache-control": "no-cache", "vary": "Origin\nSec-Fetch-Dest"}, Reuse.IF_CONFIRMED),
        ({"expires": "later"}, Reuse.UNSAFE),
        ({"etag": '"1"'}, Reuse.IF_CONFIRMED),
    ],
)
def test_how_an_answer_would_be_used_again(headers, reuse):
    assert reuse_of(200, headers, "script") is reuse
