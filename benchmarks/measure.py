"""Measures the figures in docs/speed.md. Needs npm, chromium-headless-shell and a quiet machine.

Usage: python benchmarks/measure.py [admin] [suite] [cold] [growth] [check] [rows] [failure]
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright
from sites import demo_site, django_admin, serving

HERE = Path(__file__).resolve().parent
BROWSER = shutil.which("chromium-headless-shell") or sys.exit("chromium-headless-shell is not on PATH")
PRODUCT = [sys.executable, "-m", "fast_browser_scenario", "--browser-path", BROWSER]
PEER = ["node_modules/.bin/playwright", "test"]
ROUNDS = 3


def seconds(command: list[str], journeys: int = 1) -> float:
    started = time.monotonic()
    subprocess.run(command, env={**os.environ, "JOURNEYS": str(journeys)}, stdout=subprocess.DEVNULL, check=True)
    return time.monotonic() - started


def in_turns(commands: list[list[str]], journeys: int = 1) -> list[float]:
    """Each command's median. They take turns, so that a slow minute hits them all."""
    rounds = [[seconds(command, journeys) for command in commands] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def our_journeys(count: int, name: str = "journey") -> list[str]:
    return [*PRODUCT, "--base-url", os.environ["SITE"], "--repeat", str(count), f"{name}.yaml"]


def against_peer(count: int, name: str = "journey") -> str:
    cores = os.cpu_count() or 1
    peers = ([*PEER, f"{name}.spec.js", f"--workers={n}"] for n in (cores, cores + 1))
    ours, *peer = in_turns([our_journeys(count, name), *peers], count)
    return f"{ours:.1f} s against Playwright Test's {min(peer):.1f} s: {min(peer) / ours:.2f} times as fast"


def time_and_memory(count: int) -> tuple[float, int]:
    started, peak = time.monotonic(), 0
    process = psutil.Popen(our_journeys(count), stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
        time.sleep(0.25)
    if process.returncode:
        sys.exit("a journey failed")
    return time.monotonic() - started, peak


def growth() -> str:
    (few, small), (many, large) = time_and_memory(40), time_and_memory(400)
    return f"400 journeys take {many / few:.1f} times the time of 40, and {large / small:.2f} times the peak memory"


def check() -> str:
    Path("many").mkdir()
    for number in range(1000):
        text = Path("journey.yaml").read_text().replace("Bake bread", f"Task {number}").replace("Ada", f"Ada {number}")
        Path(f"many/{number}.yaml").write_text(text)
    checking = [*PRODUCT, "--check", "--base-url", os.environ["SITE"]]
    one, thousand, peer = in_turns([[*checking, "journey.yaml"], [*checking, "many"], [*PEER, "--list"]])
    return f"one file {one:.2f} s, 1,000 files {thousand:.2f} s; `playwright test --list` {peer:.2f} s"


def last_run(page: str, steps: list[object]) -> dict:
    Path("site").mkdir(exist_ok=True)
    Path("site/index.html").write_text(f"<!doctype html><meta charset=utf-8><title>Page</title>{page}")
    Path("page.json").write_text(json.dumps({"server": {"static": "site"}, "steps": [{"open": "/"}, *steps]}))
    done = subprocess.run([*PRODUCT, "--format", "json", "page.json"], capture_output=True, text=True)
    return json.loads(done.stdout)["scenarios"][0]


def rows() -> str:
    page = "<table>" + "".join(f"<tr><td>Item {n}<td>Shelf<td><button>Take {n}</button>" for n in range(10_000))
    numbers = range(9990, 9995)
    steps = [{"see": "Item 0", "timeout": "30s"}, *({"see": {"button": f"Take {n}"}} for n in numbers)]
    run = last_run(page, steps)
    if run["status"] != "passed":
        sys.exit(run["failure"]["message"])
    ours = statistics.median(step["duration_ms"] for step in run["steps"][2:])
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=BROWSER).new_page()
        tab.set_content(page)
        times = []
        for number in numbers:
            started = time.monotonic()
            tab.get_by_role("button", name=f"Take {number}", exact=True).wait_for()
            times.append(time.monotonic() - started)
    return f"{ours} ms against get_by_role's {statistics.median(times) * 1000:.0f} ms"


def failure() -> str:
    def late(button: str) -> int:
        run = last_run('<button onclick="for (;;);">Spin</button>', [{"click": button}])
        return run["duration_ms"] - run["steps"][0]["duration_ms"] - 5000

    return f"ends {late('Send')} ms after its timeout, evidence included, and {late('Spin')} ms on a stuck page"


MEASURES: dict[str, Callable[[], str]] = {
    "admin": lambda: against_peer(20, "admin"),
    "suite": lambda: against_peer(40),
    "cold": lambda: against_peer(1),
    "growth": growth,
    "check": check,
    "rows": rows,
    "failure": failure,
}


def main() -> None:
    os.environ["BROWSER"] = BROWSER
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for source in [*HERE.glob("*.yaml"), *(HERE / "peer").iterdir()]:
            shutil.copy(source, folder)
        peer = f"@playwright/test@{version('playwright').rpartition('.')[0]}"
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, peer], check=True)
        for name in sys.argv[1:] or MEASURES:
            with serving(django_admin() if name == "admin" else demo_site()) as address:
                os.environ["SITE"] = address
                print(f"{name}: {MEASURES[name]()}", flush=True)


if __name__ == "__main__":
    main()
