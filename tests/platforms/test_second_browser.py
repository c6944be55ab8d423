"""In Firefox, or in TEST_BROWSER, each setting takes effect. One command runs them all, since a start is slow."""

import json
import signal
import socket

import pytest
from PIL import Image

from tests.browsers import SECOND, environment_of, name_of
from tests.faults.harness import PATIENT, Command, Site, endings, evidence
from tests.support import cli, write

BROWSER = name_of(SECOND)
SECRET = "correct-horse-battery"
FACTS = """<p id=o></p><script>
const is = (query) => matchMedia(query).matches;
const write = (text) => o.append(text, document.createElement("br"));
write(`width ${innerWidth}`);
write(is("(prefers-color-scheme: dark)") ? "theme dark" : "theme light");
write(is("(pointer: coarse)") && navigator.maxTouchPoints ? "with a finger" : is("(hover: hover)") && "with a mouse");
write(`${navigator.language} ${(1234.5).toLocaleString()} ${Intl.DateTimeFormat().resolvedOptions().timeZone}`);
write(`seen before ${localStorage.seen ?? "never"}`);
localStorage.seen = "once";
navigator.permissions.query({ name: "notifications" }).then(({ state }) => write(`notifications ${state}`));
const where = () => navigator.geolocation.getCurrentPosition(({ coords }) => write(`latitude ${coords.latitude}`));
const paste = async () => {
  await navigator.clipboard.writeText("copied words");
  write(await navigator.clipboard.readText());
};
</script><button onclick="where()">Where</button><button onclick="paste()">Paste</button>"""
BODIES = """<form method=post action=/who><input name=by value=form hidden><button>Post</button></form>
<button onclick="send()">Send</button><script>
async function send() {
  await fetch(new Request("/who", { method: "POST", body: new Blob(['{"by": "fetch"}']) }));
  const request = new XMLHttpRequest();
  request.open("post", "/who");
  request.send('{"by": "xhr"}');
  request.onloadend = () => navigator.sendBeacon("/who", '{"by": "beacon"}');
}
</script>"""
DRAG = """<style>div { padding: 30px }</style>
<div draggable=true ondragstart="event.dataTransfer.setData('id', 'card 7')" ondragend="o.append(' ended')">Card</div>
<div ondrop="o.append(' dropped')">Closed</div>
<div ondragover="event.preventDefault()" ondrop="o.append(` dropped ${event.dataTransfer.getData('id')}`)">Open</div>
<p id=o></p>"""


def see(*texts):
    return "".join(f"\n  - see: {json.dumps(text)}" for text in texts)


SCENARIOS = {
    "defaults": "steps:\n  - open: /facts"
    + see("width 1280", "theme light", "with a mouse", "en-US 1,234.5 UTC", "seen before never")
    + "\n  - not_see: notifications granted\n  - capture: facts",
    "settings": "viewport: phone\ntheme: dark\nlocale: de-DE\ntimezone: Europe/Oslo\n"
    "permissions: [notifications, clipboard-read]\ngeolocation: {latitude: 59.5, longitude: 10}\n"
    "steps:\n  - open: /facts\n  - click: Where\n  - click: Paste"
    + see("width 390", "theme dark", "with a finger", "de-DE 1.234,5 Europe/Oslo", "notifications granted")
    + see("latitude 59.5", "copied words"),
    "session": "session: {use: _sign-in.yaml}\n"
    "steps: [{open: /facts}, {see: seen before once}, {open: /who}, {see: who=ada}]",
    "_sign-in": "steps: [{open: /facts}, {open: /sign-in}]",
    "secret": "secrets: {key: {env: KEY}}\nsteps: [{open: /secret}, {see: Never, timeout: 0.5s}]",
    "history": "steps: [{open: /who}, {open: /secret}, back, {see: Cookies}, forward, {see: Key}, forward]",
    "complaints": "steps: [{open: /complaints}, {see: Done}]",
    "exception": "steps: [{open: /exception}, {see: Done}]",
    "missing-file": "fail_on: console_error\nsteps: [{open: /missing-file}, {see: Done}]",
    "blocked": "fail_on: failed_request\nsteps: [{open: /complaints}, {see: Done}]",
    "bodies": "steps:\n  - open: /bodies\n  - click: Send"
    + "".join(f"\n  - see_request: POST /who\n    json: {{by: {way}}}" for way in ("fetch", "xhr", "beacon"))
    + "\n  - click: Post\n  - see_request: POST /who\n    json: {by: form}"
    + "\n  - see_request: POST /who\n    json: {by: nobody}\n    timeout: 0.5s",
    "drag": "steps: [{open: /drag}, {drag: Card, to: Closed}, {see: ended}, {not_see: dropped},"
    " {drag: Card, to: Open}, {see: dropped card 7}]",
    "refused": "steps: [{open: '${env.NOBODY}'}]",
}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    other = Site({"/data": "{}"})
    site = Site(
        {
            "/facts": FACTS,
            "/sign-in": lambda _: (200, {"Set-Cookie": "who=ada"}, "Signed in"),
            "/who": lambda request: (200, {}, f"Cookies {request.headers['Cookie']}"),
            "/secret": f"<p>Key <b style='color: #f00; font-size: 40px'>{SECRET}</b>",
            "/complaints": f"<script>fetch('{other.url}/data').catch(() => document.body.append('Done'))</script><p>",
            "/exception": "<script>Promise.reject(Object.assign(Error('no'), {name: 'Card Declined'}))</script>Done",
            "/bodies": BODIES,
            "/drag": DRAG,
            "/missing-file": "<script src=/gone.js></script>Done",
        }
    )
    files = {f"{name}.yaml": text for name, text in SCENARIOS.items()}
    folder = write(tmp_path_factory.mktemp("second"), {"fast-browser.yaml": PATIENT, **files})
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {**environment_of(SECOND), "KEY": SECRET, "NOBODY": f"http://127.0.0.1:{deaf.getsockname()[1]}/"}
        arguments = [".", "--format=json", "--workers=2", "--browser", BROWSER, "--base-url", site.url]
        outcome = Command(arguments, folder, env).finish()
    assert not outcome.report["diagnostics"]
    yield outcome, folder
    for each in (site, other):
        each.shutdown()
        each.server_close()


def test_every_setting_takes_effect_and_every_fault_is_found(world):
    outcome, _ = world
    assert endings(outcome) == {
        **dict.fromkeys(["defaults", "settings", "session", "complaints", "drag"], "passed"),
        "secret": ("failed", "steps", "unmet"),
        "bodies": ("failed", "steps", "unmet"),
        "history": ("failed", "steps", "unmet"),
        "exception": ("failed", "steps", "page_error"),
        "missing-file": ("failed", "steps", "console_error"),
        "blocked": ("failed", "steps", "failed_request"),
        "refused": ("failed", "steps", "navigation_failed"),
    }, json.dumps([run["failure"] for run in outcome.runs.values()])
    assert [step["status"] for step in outcome.runs["history"]["steps"]] == ["passed"] * 6 + ["failed"]
    assert [step["status"] for step in outcome.runs["bodies"]["steps"]] == ["passed"] * 7 + ["failed"]
    used = outcome.runs["defaults"]["browser"]
    assert (used["name"], bool(used["version"]), bool(used["pid"])) == (BROWSER, True, True)


def test_a_secret_is_covered_in_the_picture_and_absent_from_the_report(world):
    outcome, folder = world
    picture = Image.open(folder / evidence(outcome.runs["secret"], "screenshot")["path"]).convert("RGB")
    assert (255, 0, 0) not in {colour for _, colour in picture.getcolors(1 << 24)}
    assert SECRET not in outcome.stdout


def test_a_capture_gets_a_baseline_of_its_browser(world):
    outcome, folder = world
    assert [capture["id"] for capture in outcome.runs["defaults"]["captures"]] == [f"facts@browser={BROWSER}"]
    assert cli("approve", cwd=folder).code == 0
    baseline = json.loads((folder / "_baselines" / "defaults" / f"facts@browser={BROWSER}.json").read_text())
    assert baseline["browser"]["engine"] == BROWSER


def test_a_signal_lets_cleanup_use_the_browser_and_a_profile_is_kept(start, site, tmp_path):
    shop = site({"/facts": FACTS, "/waiting": "Waiting", "/bye": "Bye"})
    files = {
        "a.yaml": "profile: kept\nsteps: [{open: /facts}, {see: seen before never}]",
        "b.yaml": "profile: kept\nsteps: [{open: /facts}, {see: seen before once}, {open: /waiting}, {see: Never}]\n"
        "cleanup: [{open: /bye}]",
    }
    arguments = [".", "--format=json", "--workers=1", "--browser", BROWSER, "--base-url", shop.url]
    command = start(files, *arguments, env=environment_of(SECOND))
    command.wait_for(lambda: shop.asked("/waiting"))
    command.process.send_signal(signal.SIGTERM)
    outcome = command.finish()
    assert (outcome.code, endings(outcome)) == (143, {"a": "passed", "b": ("interrupted", "steps", "interrupted")})
    assert shop.asked("/bye")
