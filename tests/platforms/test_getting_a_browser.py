"""`doctor --install`, with a download site of the test's own, and where browsers are looked for."""

import io
import os
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from types import SimpleNamespace

import pytest

from fast_browser_scenario.browser.launch.discovery import find_browser
from fast_browser_scenario.core.diagnostics import Problem
from tests.browsers import environment_of
from tests.support import cli, write


class Downloads(BaseHTTPRequestHandler):
    """Every archive holds a script in place of its program, which starts this machine's Chromium."""

    def do_GET(self):
        stem = PurePosixPath(self.path).stem
        name = "ffmpeg-linux" if "ffmpeg" in stem else f"{stem}/{stem.partition('-linux')[0]}"
        script = f'#!/bin/sh\nPATH="{os.environ["PATH"]}" exec "{find_browser("chromium", True, "")}" "$@"\n'
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            archive.writestr(name, script)
        self.send_response(200)
        self.send_header("Content-Length", str(len(content.getvalue())))
        self.end_headers()
        self.wfile.write(content.getvalue())

    def log_message(self, *_):
        pass


def doctor_without_a_browser(folder, downloads):
    hosts = {
        "PLAYWRIGHT_DOWNLOAD_HOST": downloads,
        "PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST": downloads,
        "NO_PROXY": "127.0.0.1",
    }
    nowhere = {"PATH": str(folder), "PLAYWRIGHT_BROWSERS_PATH": str(folder / "browsers"), "FAST_BROWSER_PATH": ""}
    return cli("doctor", "--install", cwd=folder, env={**nowhere, **hosts})


def test_a_missing_browser_is_downloaded_once(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Downloads) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first, second = (doctor_without_a_browser(tmp_path, f"http://127.0.0.1:{server.server_port}") for _ in "12")
        server.shutdown()
    assert (first.code, second.code) == (0, 0), first.stdout + first.stderr
    for words in ("Downloading", "100%", "chromium was downloaded", f"✓ chromium  {tmp_path}", "✓ launch"):
        assert words in first.stdout
    assert "nothing was downloaded" in second.stdout


def test_a_failed_download_gives_the_system_s_own_command(tmp_path, site):
    outcome = doctor_without_a_browser(tmp_path, site({}).url)
    assert (outcome.code, "could not be downloaded" in outcome.stdout) == (3, True)
    assert "To fix: on Debian: sudo apt-get install chromium" in outcome.stdout


@pytest.mark.parametrize(
    ("system", "variable", "program"),
    [
        ("win32", "PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"),
        ("darwin", "HOME", "Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"),
    ],
)
def test_edge_stands_in_for_chromium_on_windows_and_macos_only(system, variable, program, tmp_path, monkeypatch):
    edge = write(tmp_path, {program: ""}) / program
    edge.chmod(0o700)
    for name, value in {"PATH": "", "FAST_BROWSER_PATH": "", variable: str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(Problem):
        find_browser("chromium", True, "")
    monkeypatch.setattr("fast_browser_scenario.browser.launch.discovery.sys", SimpleNamespace(platform=system))
    assert find_browser("chromium", True, "") == find_browser("edge", True, "") == str(edge)
    with pytest.raises(Problem):
        find_browser("chrome", True, "")


def test_chromium_hands_a_tab_on_with_the_playwright_that_stock_firefox_needs(run, site):
    files = {f"{name}.yaml": "steps: [{open: /}, {see: Shop}]" for name in "ab"}
    outcome = run(files, "--workers=1", "--base-url", site({"/": "Shop"}).url, env=environment_of("stock-firefox"))
    assert (outcome.code, outcome.runs["b"]["profile"]["kind"]) == (0, "tab")
