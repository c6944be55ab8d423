"""Our own client and Playwright's driver do the same things to the same pages, and must hear the same."""

import asyncio
import shutil
import string
import sys
from contextlib import suppress
from functools import partial

import pytest
from playwright.async_api import Error

from fast_browser_scenario.browser.backends.errors import NETWORK_FAILURE
from fast_browser_scenario.browser.launch.options import LaunchOptions
from fast_browser_scenario.browser.launch.pool import BrowserPool
from fast_browser_scenario.steps.keyboard import _KEYS
from tests.faults.harness import Site, redirect
from tests.support import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only on Linux is the browser driven directly")

GO = {"wait_until": "domcontentloaded", "timeout": 60_000}
FIELD = "document.querySelector('input')"
SCRIPT = {"Content-Type": "text/javascript"}


@pytest.fixture(scope="module")
def on_both(tmp_path_factory):
    """Gives what `await work(page, address)` gives, once it is the same for both drivers."""
    # Each site gets a process of its own, as in a full Chromium, so that frames change their sessions.
    program = tmp_path_factory.mktemp("browser") / "headless-shell"
    program.write_text(f'#!/bin/sh\nexec {shutil.which("chromium-headless-shell")} --site-per-process "$@"\n')
    program.chmod(0o755)
    pool = BrowserPool(program)

    async def on_one(is_direct, work, url, options):
        async with pool.lease(LaunchOptions("chromium", headless=True, timeout=60, is_direct=is_direct)) as launched:
            assert ("direct" in type(launched.browser).__module__) == is_direct
            defaults = {"viewport": {"width": 900, "height": 600}, "locale": "en-US", "timezone_id": "UTC"}
            context = await launched.browser.new_context(**defaults | options)
            try:
                return await asyncio.wait_for(work(await context.new_page(), url), 90)
            finally:
                await context.close()

    def compare(pages, work, **options):
        with Site(pages) as site:
            ours, playwrights = (runner.run(on_one(each, work, site.url, options)) for each in (True, False))
            site.shutdown()
        assert ours == playwrights
        return ours

    with asyncio.Runner() as runner:
        yield compare
        runner.run(pool.close())


async def until(holds):
    while not (value := holds()):
        await asyncio.sleep(0.02)
    return value


def answer(status=200, text="", **headers):
    return lambda _: (status, headers, text)


def event_log(types, members):
    return f"""<textarea autofocus style="position: fixed; inset: 0"></textarea><script>
      log = [];
      for (const type of {types}) addEventListener(type, event => {{
        log.push([type, event.isTrusted, ...{members}.map(name => event[name] ?? null)]);
        if (["Tab", "ContextMenu"].includes(event.key)) event.preventDefault();
      }});
    </script>"""


def test_every_key_that_a_step_can_name(on_both):
    members = ["key", "code", "keyCode", "charCode", "location", "repeat", "data", "inputType"]
    members += ["shiftKey", "ctrlKey", "altKey", "metaKey"]

    async def work(page, url):
        await page.goto(url, **GO)
        await page.mouse.click(50, 50)
        await page.keyboard.type(f"{string.ascii_letters}{string.digits}{string.punctuation} \n\r\t😀")
        for keys in [*sorted(set(_KEYS.values())), "Shift+A", "Shift+Enter", "Alt+x", "Control+Shift+K", "Control++"]:
            await page.keyboard.press(keys)
        await page.keyboard.press("ControlOrMeta+a")
        await page.keyboard.insert_text("all new")
        for act in (page.keyboard.down, page.keyboard.down, page.keyboard.up):
            await act("s")
        return await page.main_frame.evaluate("[document.querySelector('textarea').value, log]")

    value, log = on_both({"/": event_log(["keydown", "keypress", "input", "keyup"], members)}, work)
    assert (value, len(log) > 400) == ("all newss", True)


def test_the_mouse(on_both):
    types = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "contextmenu", "mousemove"]
    members = ["clientX", "clientY", "button", "buttons", "detail", "pressure", "pointerType", "shiftKey"]

    async def work(page, url):
        await page.goto(url, **GO)
        await page.mouse.move(10, 20)
        await page.mouse.move(20, 50, steps=2)
        await page.mouse.click(30.5, 40, button="left", click_count=2)
        await page.keyboard.down("Shift")
        await page.mouse.click(60, 20, button="right", click_count=1)
        return await page.main_frame.evaluate("log")

    assert {event[0] for event in on_both({"/": event_log(types, members)}, work)} == set(types)


SURROUNDINGS = """const surroundings = () => JSON.stringify([
  navigator.languages, navigator.userAgent, navigator.userAgentData.brands, new Date(0).toString(),
  (1234.5).toLocaleString(),
  ...self.document ? [
    navigator.webdriver, navigator.maxTouchPoints, innerWidth, innerHeight, outerWidth, outerHeight, devicePixelRatio,
    screen.width, screen.height, screen.orientation.type, document.visibilityState, top === self && document.hasFocus(),
    ["prefers-color-scheme: dark", "hover", "pointer: fine", "prefers-reduced-motion", "forced-colors",
      "prefers-contrast"].map(query => matchMedia(`(${query})`).matches),
    ["initial", "serif", "sans-serif", "monospace", "cursive", "fantasy"].map(font => {
      const line = document.body.appendChild(document.createElement("span"));
      Object.assign(line, {textContent: "The quick fox", style: `font-family: ${font}; position: absolute`});
      return line.getBoundingClientRect().width;
    }),
    self.early ?? null,
  ] : [],
]);"""


@pytest.mark.parametrize(
    "options",
    [{}, {"has_touch": True, "color_scheme": "dark", "locale": "de-DE", "timezone_id": "Asia/Tokyo"}],
    ids=["defaults", "others"],
)
def test_what_a_tab_a_frame_a_popup_and_a_worker_see(on_both, options):
    pages = {
        "/": "<body><script src=/look.js></script>",
        "/look.js": answer(text=f"{SURROUNDINGS} if (!self.document) postMessage(surroundings())", **SCRIPT),
    }

    async def work(page, url):
        await page.context.add_init_script("self.early = !document.body")
        await page.goto(url, **GO)
        run, elsewhere = page.main_frame.evaluate, url.replace("127.0.0.1", "localhost")
        seen = [await run("new Promise(done => new Worker('/look.js').onmessage = event => done(event.data))")]
        await run(f"""new Promise(onload => document.body.append(
            Object.assign(document.createElement('iframe'), {{src: '{elsewhere}', onload: () => onload()}})))""")
        await run("void open('/', '', 'width=500,height=400')")
        popup = (await until(lambda: page.context.pages[1:]))[0]
        for frame in [*page.frames, popup.main_frame]:
            await frame.evaluate("new Promise(done => document.readyState === 'complete' ? done() : onload = done)")
            seen.append(await frame.evaluate("surroundings()"))
        return seen

    worker, tab, frame, popup = on_both(pages, work, **options)
    assert all(options.get("locale", "en-US") in each for each in (worker, tab, frame, popup))
    assert "900,600" in tab and "500,400" in popup


def test_requests(on_both):
    calls = """(async () => {
      const loaded = (tag, src) => new Promise(onload => document.body.append(
        Object.assign(document.createElement(tag), {src, onload, onerror: onload})));
      for (const path of ["/moved", "/empty", "/missing", "/favicon.ico", "data:,x", "http://127.0.0.1:1/refused"])
        await fetch(path).then(answer => answer.text()).catch(() => {});
      await (await fetch("/text#part", {method: "POST", body: "é=1"})).text();
      await (await fetch(origin.replace("127.0.0.1", "localhost") + "/open", {method: "PUT"})).text();
      await loaded("img", "/missing.png");
      await loaded("iframe", origin.replace("127.0.0.1", "localhost") + "/framed");
      await new Promise(done => new Worker("/worker.js").onmessage = done);
      await navigator.serviceWorker.register("/service.js");
      await navigator.serviceWorker.ready;
      navigator.sendBeacon("/last");
    })()"""
    pages = {
        **{"/": "<body>", "/text": "Text", "/last": "Last", "/framed": "<script src=/framed.js></script>"},
        **{"/moved": redirect("/text"), "/empty": answer(204), "/framed.js": answer(text="0", **SCRIPT)},
        "/open": answer(text="Open", **{"Access-Control-Allow-Origin": "*", "Access-Control-Allow-Methods": "PUT"}),
        "/worker.js": answer(text="fetch('/text?worker').then(each => each.text()).then(postMessage)", **SCRIPT),
        "/service.js": answer(text="oninstall = e => e.waitUntil(fetch('/text?sw').then(a => a.text()))", **SCRIPT),
    }

    async def work(page, url):
        heard = []

        def note(event, request, *more):
            facts = request.method, request.resource_type, request.is_navigation_request(), request.post_data_buffer
            before = request.redirected_from and request.redirected_from.url
            place = "service worker" if request.service_worker else request.frame is page.main_frame
            heard.append(repr((request.url, event, *facts, before, place, *more)))

        page.context.on("request", partial(note, "request"))
        page.context.on("response", lambda each: note("response", each.request, each.status, "server" in each.headers))
        page.context.on("requestfinished", lambda each: note("finished", each))
        page.context.on("requestfailed", lambda each: note("failed", each, each.failure))
        await page.goto(url, **GO)
        await page.main_frame.evaluate(calls)
        await until(lambda: any("/last', 'response'" in line for line in heard))
        # How a beacon ends is up to a race in the browser.
        return sorted(line for line in heard if "/last', 'f" not in line)

    heard = "\n".join(on_both(pages, work))
    assert all(
        words in heard for words in ("?worker", "?sw", "framed.js", "ERR_UNSAFE_PORT", "404", "302", r"\xc3\xa9=1")
    )


def test_errors_and_the_console(on_both):
    thrown = ["new TypeError('a: b\\nc')", "'text'", "{a: 1}", "null", "undefined", "7", "new DOMException('no')"]
    thrown.append("Object.assign(new Error('own'), {name: 'Mine'})")
    script = f"""
      console.error("text", 1.5, NaN, true, null, undefined, {{a: 1, b: "c"}}, [1, "two"], new Map(), Symbol("s"));
      console.error(new RangeError("logged")); console.assert(false, "asserted"); console.warn("only a warning");
      {"".join(f"setTimeout(() => {{ throw {each} }});" for each in thrown)}
      Promise.reject(new Error("rejected"));
      setTimeout(() => console.error("the end"));"""
    pages = {
        "/": """<script>syntax error</script><script src=/bad.js></script><img src=/missing>
            <iframe></iframe><script>new Worker("/bad.js").onerror = () => true;
            frames[0].location = origin.replace("127.0.0.1", "localhost") + "/framed"</script>""",
        "/framed": "<script src=/bad.js></script>",
        "/bad.js": answer(text=script, **SCRIPT),
    }

    async def work(page, url):
        heard = []
        page.context.on("weberror", lambda each: heard.append((each.error.name, each.error.message, each.error.stack)))
        page.context.on("console", lambda each: heard.append((each.type, each.text, each.location["url"])))
        await page.goto(url, **GO)
        await until(lambda: sum(each[1] == "the end" for each in heard) == 3 and "Failed to load" in str(heard))
        return sorted({each for each in heard if each[0] != "warning"})

    heard = on_both(pages, work)
    assert {"TypeError", "Mine", "SyntaxError", "assert", "error"} <= {each[0] for each in heard}


def test_what_is_not_listened_to_still_runs(on_both):
    script = "self.onconnect = event => event.ports[0].postMessage('shared')"
    starting = """Promise.all([
      new Promise(done => new SharedWorker("/a.js").port.onmessage = event => done(event.data)),
      new OfflineAudioContext(1, 1, 8000).audioWorklet.addModule("/empty.js").then(() => "sound"),
      CSS.paintWorklet.addModule("/empty.js").then(() => "paint"),
    ])"""

    async def work(page, url):
        await page.goto(url, **GO)
        return await page.main_frame.evaluate(starting)

    pages = {"/": "Page", "/a.js": answer(text=script, **SCRIPT), "/empty.js": answer(text="0", **SCRIPT)}
    assert on_both(pages, work) == ["shared", "sound", "paint"]


def test_frames_that_change_their_process_and_go(on_both):
    pages = {"/": "<body><iframe></iframe>", "/outer": "<iframe src=/inner></iframe>", "/inner": "Inner"}

    async def work(page, url):
        await page.goto(url, **GO)
        seen, outer = [], page.frames[1]
        for site in (url.replace("127.0.0.1", "localhost"), url, url.replace("127.0.0.1", "localhost")):
            await page.main_frame.evaluate(f"""new Promise(onload => Object.assign(
                document.querySelector('iframe'), {{src: '{site}/outer', onload: () => onload()}}))""")
            await until(lambda site=site: page.frames[-1].url == f"{site}/inner")
            seen.append([(frame.url, await frame.evaluate("location.href")) for frame in page.frames])
            for frame in page.frames[1:]:
                assert await (await frame.frame_element()).evaluate("each => each.localName") == "iframe"
            handle = await page.main_frame.evaluate_handle("document.querySelector('iframe')")
            assert await handle.as_element().content_frame() is outer is page.frames[1]
        waiting = asyncio.ensure_future(outer.evaluate("new Promise(() => {})"))
        await page.main_frame.evaluate("document.querySelector('iframe').remove()")
        with pytest.raises(Error):
            await waiting
        await until(outer.is_detached)
        return seen, len(page.frames)

    seen, left = on_both(pages, work)
    assert ([len(each) for each in seen], left) == ([3, 3, 3], 1)


def test_how_navigations_end(on_both):
    pages = {
        **{"/": "Start", "/moved": redirect("/"), "/empty": answer(204), "/bare": answer(500)},
        "/file": answer(text="File", **{"Content-Disposition": "attachment; filename=a.txt"}),
        "/hangs": "<script src=/never></script>",
        "/never": lambda request: (200, {}, request.rfile.read(1).decode()),
    }

    async def work(page, url):
        async def ending(go, **options):
            try:
                response = await go(**GO | options)
                return page.url, response and response.status
            except Error as error:
                failure = NETWORK_FAILURE.search(error.message)
                return error.name == "TimeoutError", "Download is starting" in error.message, failure and failure[1]

        paths = ["/moved", "/#part", "/missing", "/empty", "/file"]
        ways = [*(partial(page.goto, url + path) for path in paths), page.reload, page.go_back, page.go_back]
        endings = [await ending(go) for go in [*ways, page.go_forward]]
        endings.append(await ending(partial(page.goto, f"{url}/hangs"), timeout=1000))
        return [*endings, await ending(partial(page.goto, f"{url}/bare"))]

    endings = on_both(pages, work)
    assert [endings[index][-1] for index in (0, 1, 2, 3)] == [200, None, 404, "net::ERR_ABORTED"]
    assert endings[4][1] and endings[-2][0]


def test_a_reload_of_a_page_that_is_still_arriving(on_both):
    def unfinished_at_first(request):
        if len(request.server.asked("/")) % 2:
            request.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + b"Begun " * 999)
            request.rfile.read(1)
        return 201, {}, "Whole"

    async def work(page, url):
        await page.main_frame.evaluate(f"void location.assign('{url}')")
        await until(lambda: page.url.startswith(url))
        await page.main_frame.evaluate("0")
        return (await page.reload(**GO)).status

    assert on_both({"/": unfinished_at_first}, work) == 201


def test_a_download_from_a_new_tab_and_a_tab_that_closes_itself(on_both, tmp_path):
    pages = {
        "/": "<a href=/file target=_blank style='position: fixed; inset: 0'></a>",
        "/file": answer(text="Content", **{"Content-Disposition": "attachment; filename=a.txt"}),
    }

    async def work(page, url):
        downloads, popups = [], []
        page.context.on("download", lambda each: downloads.append(each))
        await page.goto(url, **GO)
        await page.mouse.click(50, 50)
        download = (await until(lambda: downloads))[0]
        await download.save_as(path := tmp_path / type(page).__module__)
        page.on("popup", lambda each: popups.append(each))
        await page.main_frame.evaluate("void open()")
        blank = await until(lambda: next((each for each in popups if each.url == "about:blank"), None))
        with suppress(Error):
            await blank.main_frame.evaluate("close()")
        await until(blank.is_closed)
        with pytest.raises(Error, match="has been closed"):
            await blank.mouse.move(1, 1)
        return download.suggested_filename, await download.failure(), path.read_text()

    assert on_both(pages, work) == ("a.txt", None, "Content")


def test_files_for_a_field_and_for_a_chooser_in_another_process(on_both, tmp_path):
    field = """<input type=file multiple><script>
      log = [];
      for (const type of ["input", "change", "cancel"]) addEventListener(type, event =>
        log.push([type, event.isTrusted, [...event.target.files].map(file => file.name)]));
    </script>"""
    files = [write(tmp_path, {name: "Content"}) / name for name in ("a.txt", "é b.csv")]

    async def work(page, url):
        await page.goto(url, **GO)
        await page.main_frame.evaluate(f"""new Promise(onload => Object.assign(document.querySelector('iframe'),
            {{src: '{url.replace("127.0.0.1", "localhost")}/field', onload: () => onload()}}))""")
        frame, choosers = page.frames[1], []
        itself = (await frame.evaluate_handle(FIELD)).as_element()
        await itself.set_input_files(files[:1])
        page.once("filechooser", lambda each: choosers.append(each))
        await frame.evaluate("1")
        await frame.evaluate(f"{FIELD}.click()")
        chosen = (await until(lambda: choosers))[0].element
        await chosen.set_input_files(files)
        attributes = [await chosen.get_attribute(name) for name in ("multiple", "accept")]
        return attributes, await frame.evaluate("log"), await frame.evaluate(f"{FIELD}.files[1].text()")

    heard = [[kind, True, names] for names in (["a.txt"], ["a.txt", "é b.csv"]) for kind in ("input", "change")]
    assert on_both({"/": "<body><iframe></iframe>", "/field": field}, work) == (["", None], heard, "Content")
