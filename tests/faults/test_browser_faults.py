import os
import signal
import threading
from itertools import product

import pytest

from tests.browsers import DRIVERS, driven_by
from tests.faults.harness import endings, evidence

PAGES = {
    "/": "<h1>Shop</h1><button onclick=\"fetch('/buy', {method: 'POST'})\">Buy</button>",
    "/buy": "Bought",
    "/loop": "<h1>Loop</h1><button onclick='for (;;);'>Spin</button>",
}
BUYS_AND_WAITS = "steps: [{open: /}, {click: Buy}, {see: Never}]\ncleanup: [{run: touch cleaned}]"
VISIT = "steps: [{open: /}, {see: Shop}]"
ENDED = ("error", "steps", "browser_exit")


@pytest.mark.parametrize(("victim", "driver"), [*product(["browser", "page"], DRIVERS), ("driver", "playwright")])
def test_a_killed_part_fails_its_run_once_and_the_next_run_passes(start, site, tmp_path, victim, driver):
    shop = site(PAGES)
    files = {"a.yaml": BUYS_AND_WAITS, "b.yaml": VISIT}
    command = start(files, ".", "--format=json", "--workers=1", "--base-url", shop.url, env=driven_by(driver))
    command.wait_for(lambda: shop.asked("/buy"))
    victims = {
        "browser": command.find("--remote-debugging-pipe", without="--type="),
        "page": command.find("--type=renderer"),
        "driver": command.find("run-driver"),
    }[victim]
    assert victims
    for process in reversed(victims):
        process.kill()
    outcome = command.finish()
    assert (outcome.code, endings(outcome)) == (3, {"a": ENDED, "b": "passed"})
    assert evidence(outcome.runs["a"], "screenshot")["status"] == "unavailable"
    assert len(shop.asked("/buy")) == 1
    assert (outcome.runs["a"]["browser"]["pid"] == outcome.runs["b"]["browser"]["pid"]) == (victim == "page")
    assert (tmp_path / "cleaned").exists()


def test_another_browser_s_run_goes_on(start, site):
    killed = threading.Event()
    shop = site({**PAGES, "/later": lambda _: (200, {}, killed.wait(90) and "Later")})
    files = {"own.yaml": f"profile: victim\n{BUYS_AND_WAITS}", "shared.yaml": "steps: [{open: /later}, {see: Later}]"}
    command = start(files, ".", "--format=json", "--workers=2", "--base-url", shop.url)
    command.wait_for(lambda: shop.asked("/buy") and shop.asked("/later"))
    for process in reversed(command.find("_profiles/victim", without="--type=")):
        process.kill()
    killed.set()
    assert endings(command.finish()) == {"own": ENDED, "shared": "passed"}


def test_a_frozen_browser_is_replaced(start, site):
    shop = site(PAGES)
    files = {"a.yaml": "steps: [{open: /}, {click: Buy}, {see: Never, timeout: 3s}]", "b.yaml": VISIT}
    command = start(files, ".", "--format=json", "--workers=1", "--base-url", shop.url)
    command.wait_for(lambda: shop.asked("/buy"))
    for process in command.find("--remote-debugging-pipe", without="--type="):
        os.kill(process.pid, signal.SIGSTOP)
    outcome = command.finish()
    assert outcome.runs["a"]["failure"]
    assert outcome.runs["b"]["status"] == "passed"


def test_deadlines_end_stuck_pages_with_honest_evidence(run, site, tmp_path):
    released = threading.Event()
    shop = site({**PAGES, "/never": lambda _: (200, {}, released.wait(120) and "")})
    outcome = run(
        {
            "loop.yaml": "steps: [{open: /loop}, {click: Spin}]\ncleanup: [{see: Loop}, {run: touch cleaned}]",
            "never.yaml": "steps: [{open: /}, {open: /never}]",
            "sleeps.yaml": "steps: [{run: sleep 300}]",
        },
        *("--timeout=8s", "--retries=1", "--base-url", shop.url),
    )
    released.set()
    assert (outcome.code, set(endings(outcome).values())) == (1, {("failed", "steps", "deadline")})
    assert [(run["failure"]["mutation_state"], run["attempts"]) for run in outcome.runs.values()] == [
        ("unknown", [])
    ] * 3
    for name, words in [("loop", "stuck"), ("never", "never came")]:
        screenshot = evidence(outcome.runs[name], "screenshot")
        assert (screenshot["status"], bool(screenshot["path"])) in {("partial", True), ("unavailable", False)}
        assert words in screenshot["reason"] or screenshot["status"] == "unavailable"
    assert outcome.runs["loop"]["cleanup"]["status"] == "passed"
    assert (tmp_path / "cleaned").exists()


def test_browsers_that_cannot_start_and_are_never_replaced(run, site, tmp_path):
    programs = tmp_path / "_programs"
    programs.mkdir()
    for name, script in {"brave-browser": "echo no libraries >&2; exit 1", "vivaldi": "exec sleep 300"}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    outcome = run(
        {
            "crashes.yaml": f"browser: brave\n{VISIT}",
            "hangs.yaml": f"browser: vivaldi\ntimeouts: {{browser: 1s}}\n{VISIT}",
        },
        *("--base-url", site(PAGES).url),
        env={"PATH": f"{programs}:{os.environ['PATH']}"},
    )
    assert (outcome.code, set(endings(outcome).values())) == (3, {("error", "browser", "browser_exit")})
    assert "within 1s" in outcome.runs["hangs"]["failure"]["message"]


def test_a_stuck_page_is_freed_for_the_screenshot_and_for_cleanup(run, site):
    steps = "steps: [{open: /loop}, {click: Spin, timeout: 4s}]\ncleanup: [{see: Loop}]"
    stuck = run({"a.yaml": steps}, "--base-url", site(PAGES).url).runs["a"]
    assert (stuck["failure"]["code"], stuck["cleanup"]["status"]) == ("timeout", "passed")
    assert "stuck" in evidence(stuck, "screenshot")["reason"]


def test_a_named_program_that_exits_at_once_is_quoted(run, site, tmp_path):
    program = tmp_path / "_browser"
    program.write_text("#!/bin/sh\necho libnss3 is missing >&2; exit 127\n")
    program.chmod(0o755)
    failure = run({"a.yaml": VISIT}, "--base-url", site(PAGES).url, "--browser-path", program).runs["a"]["failure"]
    assert (failure["code"], failure["actual"]) == ("browser_exit", "libnss3 is missing")
