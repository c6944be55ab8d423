"""In Firefox, or in TEST_BROWSER, each setting and step takes effect. One command runs all, since a start is slow."""

import json
import re
import signal
import socket
import subprocess

import pytest
from PIL import Image

from fast_browser_scenario.browser.backends.capabilities import Capability, support_of
from fast_browser_scenario.spec.settings import Settings
from fast_browser_scenario.steps import STEPS
from tests.browsers import CHOSEN, SECOND, environment_of, name_of
from tests.faults.harness import PATIENT, Command, Site, endings, evidence, redirect
from tests.pages.test_pages import all_cases, files_of, mismatch
from tests.platforms import every_step
from tests.processes.watching import eventually
from tests.studio.client import Refusal, started
from tests.studio.site import project
from tests.support import LIVE_SERVER, cli, write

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
const where = () => navigator.geolocation.getCurrentPosition(({ coords }) => write(`latitude ${coords.latitude}`),
  () => write("nowhere"));
const paste = async () => {
  await navigator.clipboard.writeText("copied words");
  write(await navigator.clipboard.readText());
};
const film = () => navigator.mediaDevices.getUserMedia({ video: true, audio: true })
  .then((stream) => write(`${stream.getTracks().length} tracks`), ({ name }) => write(name));
</script><button onclick="film()">Film</button>
<button onclick="where()">Where</button><button onclick="paste()">Paste</button>"""
FIELDS = """<label>Email <input type=email value=old@example.test></label><label>Code <input maxlength=3></label>
<label>Name <input oninput="o.textContent = `Hello ${value}`"></label><p id=o></p>
<button onclick="o.textContent = 'Traceback'">Break</button>
<dialog id=d>We use cookies <button onclick="d.close()">Accept</button></dialog><script>d.showModal()</script>"""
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
JPEG = b"\xff\xd8"
HAS_CAMERA = Capability.CAMERA not in support_of(BROWSER).lacks
SHARE_OF_PAGES = ("not-see-waits-for-the-request",)
"""Words of the names of cases in tests/pages. With TEST_BROWSER, that folder's own test runs them all."""
NEED_NO_BROWSER = {
    *("version", "tags", "skip", "known_failure", "vars", "matrix", "mail_port", "judge", "reset", "setup", "prove"),
}
ONLY_WHEN_CHOSEN = {"headless", "isolation", "profile", "ignore_https_errors"}
"""They need a browser of their own, or are slow for another reason."""
ONLY_IN_FULL = {"settings", "exception", "missing-file", "blocked", "bodies", "refused"}
LEFT_OUT = set() if CHOSEN else ONLY_IN_FULL
"""Without TEST_BROWSER the browser starts once, and each scenario costs seconds of processor time."""
slow = pytest.mark.skipif(not CHOSEN, reason="it takes minutes; set TEST_BROWSER")


def see(*texts):
    return "".join(f"\n  - see: {json.dumps(text)}" for text in texts)


SCENARIOS = {
    # It ends at its last mock, which would have to answer a redirect.
    "defaults": f"browser: {BROWSER}\nsteps:\n  - open: /facts\n  - capture: facts\n  - click: Where\n  - click: Film"
    + see("width 1280", "theme light", "with a mouse", "en-US 1,234.5 UTC", "seen before never", "nowhere")
    + see("NotAllowedError")
    + "\n  - not_see: notifications granted\n  - open: /complaints\n  - see: Done"
    # Once there is a mock, Playwright passes each request on, with its headers.
    + "\n  - mock: GET /unused\n  - open: /sign-in\n  - open: /away\n  - see: Cookies None"
    + "\n  - mock: GET */who\n  - open: /away\n  - not_see: Error",
    "settings": "viewport: phone\ntheme: dark\nlocale: de-DE\ntimezone: Europe/Oslo\n"
    f"permissions: [notifications, clipboard-read{', camera, microphone' * HAS_CAMERA}]\n"
    "geolocation: {latitude: 59.5, longitude: 10}\nsession: {use: _sign-in.yaml}\nignore: Card Declined\n"
    "steps:\n  - open: /facts\n  - click: Where\n  - click: Paste\n  - click: Film"
    + see("width 390", "theme dark", "with a finger", "de-DE 1.234,5 Europe/Oslo", "notifications granted")
    + see("latitude 59.5", "copied words", "seen before once", *["2 tracks"] * HAS_CAMERA)
    + "\n  - open: /exception\n  - open: /who\n  - see: who=ada",
    "_sign-in": "steps: [{open: /facts}, {open: /sign-in}]",
    "secret": "secrets: {key: {env: KEY}}\n"
    "steps: [{open: /who}, {open: /secret}, back, {see: Cookies}, forward, {see: Key}, forward]",
    "typing": "whenever: [{see: We use cookies, click: Accept}]\nnever_see: Traceback\nsteps:\n  - open: /fields"
    "\n  - fill: {Email: new@example.test, Name: Åsa Berg}\n  - see: Hello Åsa Berg"
    "\n  - {fill: Code, with: abcdefgh, verify: abc}\n  - click: Break\n  - see: Never",
    "exception": "steps: [{open: /exception}, {see: Done}]",
    "missing-file": "fail_on: console_error\nsteps: [{open: /missing-file}, {see: Done}]",
    "blocked": "fail_on: failed_request\nsteps: [{open: /complaints}, {see: Done}]",
    "bodies": "steps:\n  - open: /bodies\n  - click: Send"
    + "".join(f"\n  - see_request: POST /who\n    json: {{by: {way}}}" for way in ("fetch", "xhr", "beacon"))
    + "\n  - click: Post\n  - see_request: POST /who\n    json: {by: form}"
    + "\n  - see_request: POST /who\n    json: {by: nobody}\n    timeout: 0.5s",
    "refused": "steps: [{open: '${env.NOBODY}'}]",
    "zz/last": "steps: [{open: 'http://shop.invalid/waiting'}, {see: Never}]\ncleanup: [{open: /bye}]",
}


def who(request):
    return 200, {}, f"Cookies {request.headers['Cookie']}"


def inside(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    """The command gets SIGTERM in its last scenario, and `finish` takes a census."""
    other = Site({"/data": "{}", "/who": who, "http://shop.invalid/waiting": "Waiting"})
    examples = Site(every_step.Pages())
    site = Site(
        {
            "/facts": FACTS,
            "/sign-in": lambda _: (200, {"Set-Cookie": "who=ada"}, "Signed in"),
            "/who": who,
            "/away": redirect(other.url.replace("127.0.0.1", "localhost") + "/who"),
            "/secret": f"<p>Key <b style='color: #f00; font-size: 40px'>{SECRET}</b>",
            "/complaints": f"<script>fetch('{other.url}/data').catch(() => document.body.append('Done'))</script><p>",
            "/exception": "<script>Promise.reject(Object.assign(Error('no'), {name: 'Card Declined'}))</script>Done",
            "/bodies": BODIES,
            "/fields": FIELDS,
            "/missing-file": "<script src=/gone.js></script>Done",
            "/bye": "Bye",
        }
    )
    share = [case.values[0] for case in all_cases() if any(words in case.id for words in SHARE_OF_PAGES)]
    assert len(share) == len(SHARE_OF_PAGES)
    pages, wanted = files_of(share)
    steps = every_step.files() if CHOSEN else {}
    files = {
        "fast-browser.yaml": f"{PATIENT}base_url: {site.url}",
        **{f"{name}.yaml": text for name, text in SCENARIOS.items()},
        **inside("steps", {"fast-browser.yaml": f"{PATIENT}base_url: {examples.url}", **steps}),
        **inside("pages", pages),
    }
    files = {name: text for name, text in files.items() if name.removesuffix(".yaml") not in LEFT_OUT}
    folder = write(tmp_path_factory.mktemp("second"), files)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {"KEY": SECRET, "NOBODY": f"http://127.0.0.1:{deaf.getsockname()[1]}/", "http_proxy": other.url}
        arguments = [".", "--format=json", "--workers=1", "--browser", BROWSER]
        command = Command(arguments, folder, {**environment_of(SECOND), **env})
        try:
            eventually(lambda: other.asked("http://shop.invalid/waiting") or command.process.poll() is not None, 900)
            command.descendants()
            command.process.send_signal(signal.SIGTERM)
            outcome = command.finish()
        finally:
            command.abandon()
    assert [each for each in outcome.report["diagnostics"] if each["severity"] == "error"] == []
    yield outcome, folder, site, wanted
    for each in (site, other, examples):
        each.shutdown()
        each.server_close()


def test_no_setting_or_step_is_left_out():
    texts = "\n".join([PATIENT, "server:", "base_url:", *SCENARIOS.values(), *every_step.files().values()])
    used = set(re.findall(r"^(?: *- )?(\w+)(?::|$)", texts, re.MULTILINE))
    refused = set(support_of(BROWSER).lacks)
    left_out = {*Settings.model_fields, *STEPS} - used - refused - NEED_NO_BROWSER - ONLY_WHEN_CHOSEN
    assert not left_out - {"looks_like"}, "show here that it takes effect, or declare it in capabilities.py"


def test_every_setting_takes_effect_and_every_fault_is_found(world):
    outcome = world[0]
    wanted = {
        "defaults": ("error", "steps", "unsupported"),
        "settings": "passed",
        "typing": ("failed", "steps", "never_see"),
        "secret": ("failed", "steps", "unmet"),
        "bodies": ("failed", "steps", "unmet"),
        "exception": ("failed", "steps", "page_error"),
        "missing-file": ("failed", "steps", "console_error"),
        "blocked": ("failed", "steps", "failed_request"),
        "refused": ("failed", "steps", "navigation_failed"),
        "zz/last": ("interrupted", "steps", "interrupted"),
    }
    found = {name: ending for name, ending in endings(outcome).items() if name in SCENARIOS}
    failures = json.dumps([run["failure"] for run in outcome.runs.values()])
    assert found == {name: wanted[name] for name in wanted.keys() - LEFT_OUT}, failures
    assert [step["status"] for step in outcome.runs["secret"]["steps"]] == ["passed"] * 6 + ["failed"]
    if "bodies" not in LEFT_OUT:
        assert [step["status"] for step in outcome.runs["bodies"]["steps"]] == ["passed"] * 7 + ["failed"]
    assert outcome.runs["defaults"]["failure"]["line"] >= SCENARIOS["defaults"].count("\n")
    used = outcome.runs["defaults"]["browser"]
    assert (used["name"], bool(used["version"]), bool(used["pid"])) == (BROWSER, True, True)


@slow
def test_the_example_of_every_step_passes(world):
    runs = {name: run for name, run in world[0].runs.items() if name.startswith("steps/")}
    assert {name: run["failure"] for name, run in runs.items() if run["status"] != "passed"} == {}
    assert all(needs.get("reports", "") in json.dumps(runs) for needs in every_step.EXAMPLES.values())


def test_a_share_of_the_small_pages_gives_chromium_s_verdicts(world):
    outcome, _, _, wanted = world
    wrong = {
        name: mismatch(outcome.runs[f"pages/{folder}/{folder}"], twin, line)
        for folder, (_, name, twin, line) in wanted.items()
    }
    assert wrong == dict.fromkeys(wrong)


def test_a_secret_is_covered_in_the_picture_and_absent_from_the_report(world):
    outcome, folder, *_ = world
    picture = Image.open(folder / evidence(outcome.runs["secret"], "screenshot")["path"]).convert("RGB")
    assert (255, 0, 0) not in {colour for _, colour in picture.getcolors(1 << 24)}
    assert SECRET not in outcome.stdout


def test_a_capture_gets_a_baseline_of_its_browser(world):
    outcome, folder, *_ = world
    assert [capture["id"] for capture in outcome.runs["defaults"]["captures"]] == [f"facts@browser={BROWSER}"]
    assert cli("approve", "defaults.yaml", cwd=folder).code == 0
    baseline = json.loads((folder / "_baselines" / "defaults" / f"facts@browser={BROWSER}.json").read_text())
    assert baseline["browser"]["engine"] == BROWSER


def test_a_signal_lets_cleanup_use_the_browser(world):
    outcome, _, site, _ = world
    assert (outcome.code, outcome.report["cleanup"]["status"], len(site.asked("/bye"))) == (143, "passed", 1)


@slow
def test_the_settings_that_need_a_browser_of_their_own(start, site, tmp_path):
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem"]
    subprocess.run(["openssl", "req", "-x509", *key, "-subj", "/CN=test", "-out", "cert.pem"], cwd=tmp_path, check=True)
    vault = json.dumps({"command": [*LIVE_SERVER, ".", "${port}", "cert.pem", "key.pem"]})
    shop = site({"/facts": FACTS, "/waiting": "Waiting"})
    files = {
        "index.html": "<h1>Vault</h1>",
        "a.yaml": "profile: kept\nsteps: [{open: /facts}, {see: seen before never}]",
        "b.yaml": "profile: kept\nheadless: false\nsteps: [{open: /facts}, {see: seen before once}]",
        "trusting.yaml": f"server: {vault}\nignore_https_errors: true\nsteps: [{{open: /}}, {{see: Vault}}]",
        "wary.yaml": f"server: {vault}\nisolation: process\nsteps: [{{open: /}}, {{see: Vault}}]",
    }
    arguments = [".", "--format=json", "--workers=1", "--trace", "--pictures", "--browser", BROWSER]
    options = {"settings": f"base_url: {shop.url}", "env": environment_of(SECOND), "wrapper": ["xvfb-run", "-a"]}
    outcome = start(files, *arguments, **options).finish(grace=10)
    runs = outcome.runs
    passed = dict.fromkeys(["a", "b", "trusting"], "passed")
    assert endings(outcome) == {**passed, "wary": ("failed", "steps", "navigation_failed")}, outcome.stdout
    assert "ignore_https_errors: true" in runs["wary"]["failure"]["hint"]
    assert runs["wary"]["browser"]["pid"] != runs["trusting"]["browser"]["pid"]
    assert evidence(runs["trusting"], "trace")["status"] == "captured"
    assert all(step["picture"]["status"] == "captured" for step in runs["trusting"]["steps"])


@slow
def test_the_studio_shows_the_page_and_says_why_it_cannot_record(tmp_path):
    folder = project(tmp_path, {"a.yaml": f"browser: {BROWSER}\nsteps:\n  - open: /\n  - see: Save\n"})
    with started(folder, env=environment_of(SECOND)) as studio:
        assert studio.run("scenarios/a.yaml", "to_line", 4)["stage"] == "paused"
        with studio.socket() as messages:
            assert next(each for each in messages if isinstance(each, bytes)).startswith(JPEG)
        with pytest.raises(Refusal, match="record does not work in"):
            studio.call("record")


@slow
@pytest.mark.parametrize("victim", ["command", "browser"])
def test_a_forced_kill_leaves_nothing(start, site, victim):
    shop = site({"/": "Shop"})
    files = {"a.yaml": f"base_url: {shop.url}\nsteps: [{{open: /}}, {{see: Never}}]"}
    command = start(files, ".", "--format=json", "--browser", BROWSER, env=environment_of(SECOND))
    command.wait_for(lambda: shop.asked("/"))
    if victim == "command":
        command.process.kill()
        assert command.finish(grace=60).code == -signal.SIGKILL
    else:
        command.find("cli.js", "run-driver")[0].children()[0].kill()
        assert endings(command.finish()) == {"a": ("error", "steps", "browser_exit")}
