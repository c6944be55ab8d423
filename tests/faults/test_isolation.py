import json
import shutil
import socket
import subprocess
from collections import defaultdict

import pytest

from fast_browser_scenario.browser.launch.discovery import find_browser
from tests.faults.harness import endings, unruly

REMEMBERS = """<p id=state></p><button onclick="
    document.cookie = 'brief=1'; document.cookie = 'lasting=1; max-age=9999'; localStorage.kept = 1; show()
">Remember</button><script>
const cookies = () => document.cookie.split('; ').sort().join(' ');
const show = () => { state.textContent = `Holds ${cookies()} ${localStorage.kept ?? 'nothing'}.` };
show();
</script>"""
REMEMBER = "steps: [{open: /}, {see: Holds nothing.}, {click: Remember}, {see: Holds brief=1 lasting=1 1.}]"
RECALL = "steps: [{open: /}, {see: Holds brief=1 lasting=1 1.}]"


@pytest.fixture
def screen():
    """The environment for a visible browser."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


def test_runs_see_nothing_of_each_other_and_name_what_they_ran_on(run, site):
    files = {"context.yaml": REMEMBER, "process.yaml": f"isolation: process\n{REMEMBER}"}
    outcome = run(files, "--repeat=2", "--workers=1", "--base-url", site({"/": REMEMBERS}).url)
    assert outcome.code == 0
    pids = defaultdict(set)
    for each in outcome.runs.values():
        pids[each["profile"]["kind"]].add(each["browser"]["pid"])
        assert each["browser"]["version"]
    assert (len(pids["context"]), len(pids["process"] - pids["context"])) == (1, 2)
    assert len({each["profile"]["name"] for each in outcome.runs.values()}) == 4


def test_per_in_all_three_forms_with_two_commands_at_once(start, tmp_path):
    notes = "sh -c 'echo ${scratch} >> scratches; until test $(wc -l < scratches) -ge 4; do sleep 0.1; done'"
    steps = f"matrix: {{n: [1, 2, 3, 4]}}\nsteps:\n- run: {notes}"
    files = {f"{per}.yaml": f"server: {unruly(per=per)}\n{steps}" for per in ("run", "worker", "scenario")}
    commands = [start(each, ".", "--format=json", "--workers=2") for each in (files, {})]
    servers = 0
    for outcome in [command.finish() for command in commands]:
        assert outcome.code == 0
        used = defaultdict(set)
        for each in outcome.runs.values():
            used[each["file"]].add(each["server"]["pid"])
        assert (len(used["run.yaml"]), len(used["scenario.yaml"])) == (1, 4)
        assert len(used["worker.yaml"]) <= 2
        servers += sum(map(len, used.values()))
    assert len(set((tmp_path / "scratches").read_text().split())) == servers


def test_resets_fixed_ports_and_sign_ins_take_turns(run, site):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    shop = site({"/": REMEMBERS, "/sign-in": REMEMBERS})
    base = f"base_url: {shop.url}\n"
    busy = "sh -c 'touch busy/${unique}; sleep 0.3; test ! -e resetting; rm busy/${unique}'"
    outcome = run(
        {
            "busy/.keep": "",
            "_sign-in.yaml": "steps: [{open: /sign-in}, {click: Remember}]",
            "session.yaml": base + "matrix: {n: [1, 2, 3]}\nsession: {use: _sign-in.yaml}\n" + RECALL,
            "guest.yaml": f"server: {unruly(per='run')}\nmatrix: {{n: [1, 2, 3]}}\nsteps:\n- run: {busy}",
            "reset.yaml": f"server: {unruly(per='run')}\nmatrix: {{n: [1, 2]}}\n"
            "reset: [{run: mkdir resetting}]\nsteps: [{run: sh -c 'sleep 0.3; test -z \"$(ls busy)\"'}]\n"
            "cleanup: [{run: rmdir resetting}]",
            "port-a.yaml": f"server: {unruly('a', port=port)}\nsteps: [{{request: /}}]",
            "port-b.yaml": f"server: {unruly('b', port=port, per='scenario')}\n"
            "matrix: {n: [1, 2]}\nsteps: [{request: /}]",
        },
        "--workers=5",
    )
    assert set(endings(outcome).values()) == {"passed"}
    assert len(shop.asked("/sign-in")) == 1
    assert len({each["server"]["pid"] for each in outcome.runs.values() if each["server"]["port"] == port}) == 3


def test_a_session_signs_in_again_after_a_reset_and_adds_to_a_profile(run, site):
    shop = site({"/": REMEMBERS, "/sign-in": REMEMBERS})
    files = {
        "_sign-in.yaml": "steps: [{open: /sign-in}, {click: Remember}]",
        "a.yaml": RECALL,
        "b.yaml": f"reset: [{{request: /}}]\n{RECALL}",
        "c.yaml": f"profile: work\n{RECALL}",
    }
    assert run(files, "--workers=1", "--base-url", shop.url, settings="session: {use: _sign-in.yaml}").code == 0
    assert len(shop.asked("/sign-in")) == 2


def test_a_second_copy_that_fails_points_to_per_run(run):
    waits = "sh -c 'until test -e refused; do sleep 0.1; done; sleep 2'"
    only_once = unruly(prepare="sh -c 'mkdir lock || { touch refused; exit 1; }'")
    outcome = run({"a.yaml": f"server: {only_once}\nmatrix: {{n: [1, 2]}}\nsteps:\n- run: {waits}"}, "--workers=2")
    passed, failed = outcome.runs.values()
    assert passed["status"] == "passed"
    assert "per: run" in failed["failure"]["hint"]


def test_a_server_that_no_later_run_needs_is_stopped(run):
    gone = "sh -c 'while kill -0 $(cat pids); do sleep 0.1; done'"
    files = {
        "a.yaml": f"server: {unruly(env={'PIDS': 'pids'})}\nsteps: [{{request: /}}]",
        "b.yaml": f"server: {unruly()}\nsteps:\n- run: {gone}\n  timeout: 20s",
    }
    assert run(files, "--workers=1").code == 0


def test_a_named_profile_is_kept_locked_and_removed_only_on_request(start, site, tmp_path):
    settings = f"base_url: {site({'/': REMEMBERS}).url}\nprofile: work"
    holds = "cleanup: [{run: sh -c 'touch held; until test -e free; do sleep 0.1; done'}]"
    files = {"remember.yaml": f"{REMEMBER}\n{holds}", "recall.yaml": f"matrix: {{n: [1, 2]}}\n{RECALL}"}
    first = start(files, "remember.yaml", settings=settings)
    first.wait_for((tmp_path / "held").exists)
    stale = tmp_path / "_profiles/work/chromium/SingletonLock"
    stale.unlink(missing_ok=True)
    stale.symlink_to("another-host-1")

    second = start({}, "recall.yaml", "--format=json").finish()
    assert (second.code, set(endings(second).values())) == (3, {("error", "browser", "profile_locked")})
    assert "running remember.yaml" in second.runs["recall[n=1]"]["failure"]["message"]
    assert "in use by pid" in start({}, "profile", "list").finish().stdout
    assert start({}, "profile", "remove", "work").finish().code == 3
    assert stale.is_symlink()

    (tmp_path / "free").touch()
    assert first.finish().code == 0
    again = start({}, "recall.yaml", "--format=json", "--workers=2").finish()
    assert (again.code, again.runs["recall[n=1]"]["profile"]) == (0, {"kind": "named", "name": "work"})
    assert not stale.is_symlink()
    assert (tmp_path / "_profiles/work/chromium-cookies.json").stat().st_mode & 0o777 == 0o600
    assert [start({}, "profile", "remove", name).finish().code for name in ("..", "work", "work")] == [2, 0, 2]
    assert not (tmp_path / "_profiles/work").exists()


def test_a_sign_in_by_hand_serves_headless_and_visible_cells(start, run, site, screen):
    closes = "<script>document.querySelector('button').click(); setTimeout(() => fetch('/done'), 2000)</script>"
    shop = site({"/": REMEMBERS, "/by-hand": REMEMBERS + closes})
    opened = start({}, "profile", "open", "work", f"{shop.url}/by-hand", env=screen)
    opened.wait_for(lambda: shop.asked("/done"))
    for browser in opened.find("--remote-debugging-pipe", without="--type="):
        browser.terminate()
    assert opened.finish().code == 0
    files = {"a.yaml": f"profile: work\nmatrix: {{headless: [true, false]}}\n{RECALL}"}
    outcome = run(files, "--base-url", shop.url, env=screen)
    assert [(each["status"], each["browser"]["headless"]) for each in outcome.runs.values()] == [
        ("passed", True),
        ("passed", False),
    ]


def test_missing_browsers_are_skipped_in_a_matrix_and_never_replaced(run, site):
    chromium = find_browser("chromium", True, "")
    missing = [
        name for name, program in {"brave": "brave-browser", "vivaldi": "vivaldi"}.items() if not shutil.which(program)
    ]
    scenario = f"matrix: {{browser: {json.dumps(['chromium', *missing])}}}\nsteps: [{{open: /}}]"
    outcome = run({"a.yaml": scenario}, "--base-url", site({"/": "Hello"}).url, "--browser-path", chromium)
    assert [(each["status"], each["reason"]) for each in outcome.runs.values()] == [
        ("passed", None),
        *(("skipped", f"{name} is not installed") for name in missing),
    ]
    assert outcome.code == 0
