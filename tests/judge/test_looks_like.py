"""`looks_like` and the `judge` command, through the real command and a browser."""

import base64
import io
import json
import signal
import subprocess
import threading

import pytest
from PIL import Image

from tests.judge.model_server import Reply, failing, form, model_server, saying
from tests.support import COMMAND, cli, write

SECRET, KEY = "tiger-lily-4711", "sk-0123456789"
SITE = {
    "_site/index.html": "<h1>Your cart</h1>"
    "<style>@media (prefers-color-scheme: dark) { body { background: #111 } }</style>",
    "_site/noisy.html": "<h1>Your cart</h1><script>console.error('tracker refused')</script>",
    "_site/secret.html": f"<p style='color: #f00; font: 60px monospace'>{SECRET} {KEY}</p><p>Your key</p>",
}
ANSWERS = {"fails": failing(0.9, "<b>Saving</b> failed."), "warns": failing(0.5), "garbles": saying("Nice page!")}


def scenario(expectation, page="", settings=""):
    return f"{settings}\nsteps:\n- open: /{page}\n- capture: cart\n  looks_like: {expectation}\n- see: Your\n"


def settings(model=None, more=""):
    judge = f"judge: {{url: '{model.url}', model: tiny, key: {{env: JUDGE_KEY}}{more}}}" if model else ""
    return {"fast-browser.yaml": f"server: {{static: _site}}\ntimeouts: {{step: 20s}}\n{judge}\n"}


def environment(folder):
    return {"XDG_CACHE_HOME": str(folder / ".cache"), "JUDGE_KEY": KEY, "SHOWN": SECRET}


def command(folder, *arguments, **env):
    return cli(*arguments, "--format", "json", cwd=folder, env=environment(folder) | env)


def look_of(run):
    return run["captures"][0]["look"]


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    with model_server() as model:
        model.answer = lambda call: next((ANSWERS[w] for w in ANSWERS if f'"{w}"' in call.request), saying(form()))
        files = {f"{name}.yaml": scenario(name) for name in ANSWERS} | {
            "themes.yaml": scenario("a cart", settings="matrix: {theme: [light, dark]}"),
            "noisy.yaml": scenario("noisy", "noisy.html"),
            "ignored.yaml": scenario("ignored", "noisy.html", "ignore: [tracker]"),
            "known.yaml": scenario("fails", settings="known_failure: being redrawn"),
            "secret.yaml": scenario("a key", "secret.html", "secrets: {shown: {env: SHOWN}}"),
            "no-key.yaml": scenario("no key", settings=f"judge: {{url: '{model.url}', model: a, key: {{env: UNSET}}}}"),
            "plain.yaml": "steps:\n- open: /\n- capture: cart\n- not_see: Your cart\n  timeout: 1s",
        }
        folder = write(tmp_path_factory.mktemp("judged"), SITE | settings(model) | files)
        outcome = command(folder, ".", "--workers", "2", "--report", "_out.md", "--report", "_out.html")
        return folder, outcome, model.calls


def test_each_verdict_decides_its_run(judged):
    _, outcome, _ = judged
    assert {
        name: (run["status"], look_of(run)["verdict"]) for name, run in outcome.runs.items() if name != "plain"
    } == {
        "themes[theme=light]": ("passed", "PASS"),
        "themes[theme=dark]": ("failed", "FAIL"),
        "fails": ("failed", "FAIL"),
        "warns": ("passed", "WARN"),
        "garbles": ("review", "REVIEW"),
        "noisy": ("failed", "FAIL"),
        "ignored": ("passed", "PASS"),
        "known": ("known_failure", "FAIL"),
        "secret": ("passed", "PASS"),
        "no-key": ("error", "REVIEW"),
    }
    assert outcome.runs["no-key"]["failure"]["code"] == "secret_missing"


def test_a_failure_points_at_the_capture(judged):
    runs = judged[1].runs
    for name, seen in {"fails": "no_error_state: fail, confidence 0.9", "noisy": "tracker refused"}.items():
        failure = runs[name]["failure"]
        assert (failure["code"], failure["line"], failure["expected"]) == ("unmet", 3, name)
        assert seen in failure["actual"]
        assert [step["status"] for step in runs[name]["steps"]] == ["passed", "failed", "passed"]


def test_only_looks_like_captures_are_sent_and_secrets_are_covered(judged):
    folder, outcome, calls = judged
    captures = [capture for run in outcome.runs.values() for capture in run["captures"] if capture["look"]]
    saved = {(folder / capture["picture"]["path"]).read_bytes() for capture in captures}
    sent = [base64.b64decode(call.picture.partition(",")[2]) for call in calls]
    assert set(sent) == saved
    assert len(sent) == len(captures) - 2  # One has no key, and two ask the same of the same picture.
    for picture in sent:
        assert (255, 0, 0) not in [rgb for _, rgb in Image.open(io.BytesIO(picture)).convert("RGB").getcolors(1 << 20)]
    assert {call.headers["authorization"] for call in calls} == {f"Bearer {KEY}"}
    assert KEY not in outcome.stdout


def test_every_report_shows_the_verdicts(judged):
    folder, outcome, _ = judged
    for path in (folder / "_out.md", folder / outcome.report["folder"] / "report.txt"):
        assert "WARN looks like: warns" in path.read_text()
        assert "no_error_state: fail, confidence 0.5. A red banner" in path.read_text()
    page = (folder / "_out.html").read_text()
    assert "WARN</span> Looks like: warns" in page
    assert "&lt;b&gt;Saving&lt;/b&gt; failed." in page


def test_frozen_captures_are_judged_again_without_a_browser(tmp_path, model):
    write(tmp_path, SITE | settings() | {"a.yaml": scenario("a cart")})
    first = command(tmp_path, "a.yaml")
    assert (first.code, first.runs["a"]["status"]) == (4, "review")
    folder = tmp_path / first.report["folder"]

    def again(*arguments):
        return command(tmp_path, "judge", folder, *arguments, FAST_BROWSER_PATH="/nowhere")

    model.replies(failing(0.9), saying(form()), Reply(status=500))
    assert again("--url", model.url, "--model", "tiny").code == 1
    assert KEY not in str(model.calls[0].headers)
    assert json.loads((folder / "report.json").read_text())["status"] == "failed"

    write(tmp_path, settings(model))
    with (tmp_path / "fast-browser.yaml").open("a") as project:
        project.write("\nenvironments: {staging: {theme: dark}}\n")
    passed = again("--fresh")
    assert (passed.code, passed.runs["a"]["failure"], passed.runs["a"]["steps"][1]["status"]) == (0, None, "passed")
    assert "PASS looks like: a cart" in (folder / "report.txt").read_text()
    assert look_of(again().runs["a"])["cached"]

    (tmp_path / passed.runs["a"]["captures"][0]["picture"]["path"]).write_text("another file")
    swapped = again()
    assert (swapped.code, len(model.calls)) == (4, 2)
    assert "not the one that was captured" in swapped.runs["a"]["reason"]


def test_the_browser_does_not_wait_for_the_model_and_a_signal_does_not_either(tmp_path, model):
    both_asked = threading.Barrier(3, timeout=120)

    def never(_):
        both_asked.wait()
        model.closing.wait()

    model.answer = never
    write(tmp_path, SITE | settings(model, ", timeout: 5m") | {"a.yaml": scenario("one"), "b.yaml": scenario("two")})
    arguments = ["env", *map("=".join, environment(tmp_path).items()), *COMMAND, ".", "--workers=1", "--format=json"]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        try:
            both_asked.wait()
        finally:
            process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, report["counts"]["interrupted"]) == (130, 2)


@pytest.mark.parametrize(("key", "code"), [(KEY, 2), ("'${secrets.key}'", 0)])
def test_the_key_is_a_reference(tmp_path, key, code):
    judge = f"secrets: {{key: {{env: UNSET}}}}\njudge:\n  url: http://localhost/v1\n  model: a\n  key: {key}"
    write(tmp_path, SITE | settings() | {"a.yaml": scenario("a cart", settings=judge)})
    outcome = cli("--check", "a.yaml", cwd=tmp_path)
    assert outcome.code == code
    assert KEY not in outcome.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either a run's folder"),
        (["."], "cannot be read"),
        (["--calibrate", "--model", "a"], "does not name a model"),
    ],
)
def test_a_wrong_command_line(tmp_path, arguments, message):
    outcome = command(tmp_path, "judge", *arguments)
    assert outcome.code == 2
    assert message in outcome.report["diagnostics"][0]["message"]
