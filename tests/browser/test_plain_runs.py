"""Which runs our own client drives, and which browser it starts."""

import asyncio
import shutil
import sys
from pathlib import Path

import psutil
import pytest

from fast_browser_scenario.browser.backends.chromium.switches import BASIC_SWITCHES
from fast_browser_scenario.browser.launch.options import LaunchOptions
from fast_browser_scenario.browser.launch.pool import BrowserPool
from fast_browser_scenario.browser.launch.shell import download_folder, find_shell
from tests.browsers import driven_by
from tests.support import cli, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only on Linux is the browser driven directly")

VISIT = "steps: [{open: /}, {see: Hello}]"
SITE = {"fast-browser.yaml": "server: {static: _site}\ntimeouts: {browser: 60s}", "_site/index.html": "Hello"}


def drivers(folder, files, *arguments, **options):
    outcome = cli(".", "--format=json", *arguments, cwd=write(folder, SITE | files), **options)
    assert outcome.code == 0, outcome.stdout
    return {name: run["browser"]["driver"] for name, run in outcome.runs.items()}


def test_only_a_plain_run_is_driven_directly(tmp_path):
    plain = {"plain.yaml": VISIT, "own.yaml": f"isolation: process\ntheme: dark\n{VISIT}"}
    others = {
        "step.yaml": "steps: [{request: GET /}]",
        "cleanup.yaml": f"{VISIT}\ncleanup: [{{request: GET /}}]",
        "setting.yaml": f"never_see: [Oops]\n{VISIT}",
        "session.yaml": f"session: {{use: _visit.yaml}}\n{VISIT}",
    }
    found = drivers(tmp_path, {**plain, **others, "_visit.yaml": VISIT})
    assert found == {Path(name).stem: "direct" if name in plain else "playwright" for name in plain | others}


def test_a_trace_or_the_variable_brings_playwright_back(tmp_path):
    assert drivers(tmp_path, {"a.yaml": VISIT}, "--trace") == {"a": "playwright"}
    assert drivers(tmp_path, {"a.yaml": VISIT}, env=driven_by("playwright")) == {"a": "playwright"}


@pytest.mark.parametrize(
    ("script", "said"), [("echo libnss3 is missing >&2; exit 127", "libnss3 is missing"), ("sleep 300", "within 1s")]
)
def test_a_shell_that_does_not_start(tmp_path, script, said):
    write(tmp_path, {**SITE, "a.yaml": f"timeouts: {{browser: 1s}}\n{VISIT}", "_headless": f"#!/bin/sh\n{script}"})
    (tmp_path / "_headless").chmod(0o755)
    outcome = cli("a.yaml", "--format=json", "--browser-path=_headless", cwd=tmp_path)
    run = outcome.runs["a"]
    assert (outcome.code, run["browser"]["driver"], run["failure"]["code"]) == (3, "direct", "browser_exit")
    assert said in str(run["failure"])
    assert outcome.report["cleanup"]["status"] == "passed"


def with_pool(work):
    async def run():
        pool = BrowserPool(None)
        try:
            return await work(pool)
        finally:
            await pool.close()

    return asyncio.run(run())


def test_a_time_zone_that_the_browser_lacks_is_not_passed_over():
    async def work(pool):
        async with pool.lease(LaunchOptions("chromium", headless=True, timeout=60, is_direct=True)) as launched:
            context = await launched.browser.new_context(viewport={"width": 9, "height": 9}, timezone_id="Mars/Base")
            with pytest.raises(Exception, match="Invalid timezone"):
                await context.new_page()

    with_pool(work)


def test_playwright_gives_the_shell_our_basic_switches_too():
    async def command_line(pool):
        async with pool.lease(LaunchOptions("chromium", headless=True, timeout=60)) as launched:
            return " ".join(psutil.Process(launched.pid).cmdline()).split()

    assert set(BASIC_SWITCHES) - {"--disable-stack-profiler"} <= set(with_pool(command_line))


@pytest.mark.parametrize("root", [None, "0", "browsers"])
def test_playwrights_downloads_are_found_without_it(tmp_path, monkeypatch, root):
    async def asked(pool):
        return Path((await pool.playwright()).chromium.executable_path)

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PLAYWRIGHT_BROWSERS_PATH", raising=False)
    if root:
        monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", root)
    assert with_pool(asked).parent.parent == download_folder()


def test_a_downloaded_shell_comes_first_and_a_downloaded_full_browser_is_left_to_playwright(tmp_path, monkeypatch):
    def add(path):
        write(path.parent, {path.name: ""})
        path.chmod(0o755)
        return str(path)

    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    monkeypatch.delenv("FAST_BROWSER_PATH", raising=False)
    folder = download_folder()
    assert find_shell(None) == shutil.which("chromium-headless-shell")
    add(folder / "chrome-linux64/chrome")
    assert find_shell(None) is None
    shell = add(tmp_path / folder.name.replace("-", "_headless_shell-") / "linux64/chrome-headless-shell")
    assert find_shell(None) == shell
