"""The package is typed for Playwright's classes. Here it is checked again, with our own client's in their place."""

import re
import shutil
import subprocess
import sys

from tests.support import ROOT

STAND_INS = """
from playwright.async_api import APIRequestContext, BrowserType, Error, Playwright, ProxySettings, Route, StorageState
from playwright.async_api import async_playwright
from .browser.backends.direct.browser import Browser
from .browser.backends.direct.connection import Session as CDPSession
from .browser.backends.direct.console import ConsoleMessage, WebError
from .browser.backends.direct.context import BrowserContext
from .browser.backends.direct.dialogs import Dialog
from .browser.backends.direct.frames import Frame, Handle as ElementHandle
from .browser.backends.direct.network import Request, Response
from .browser.backends.direct.page import Page
"""
# Where the package asks for more than our client has, as patterns for mypy's lines. No plain run gets there.
NOT_FOR_PLAIN_RUNS = [
    r"/(judge|standard)/",
    r"/chromium/(guard|redirects|profile_folder)\.py",
    r"/launch/(launching|connecting|profiles)\.py",
    r"/(camera|never_see|proxies|by_hand|sign_out)\.py",
    r'/contexts\.py.*(storage_state|cookies|route"|"evaluate"|"goto")',
    r'/(accounts|network)\.py.*("route"|"expect_to_fail")',
    r'/(browser_session|timing)\.py.*"clock"',
    r'/(evidence|run)\.py.*"tracing"',
    r'/pointing\.py.*"(down|up)"',
]


def test_no_plain_run_can_ask_for_what_our_client_lacks(tmp_path):
    package = shutil.copytree(ROOT / "runner/fast_browser_scenario", tmp_path / "fast_browser_scenario")
    for path in package.rglob("*.py"):
        if path.parent.name != "direct":
            path.write_text(path.read_text().replace("from playwright.async_api", "from fast_browser_scenario.ours"))
    (package / "ours.py").write_text(STAND_INS)
    (tmp_path / "mypy.ini").write_text("[mypy]\nplugins = pydantic.mypy")
    command = [sys.executable, "-m", "mypy", package / "engine/engine.py"]
    told = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    errors = [line for line in told.splitlines() if ": error: " in line]
    assert any('"tracing"' in line for line in errors), told
    assert [line for line in errors if not re.search("|".join(NOT_FOR_PLAIN_RUNS), line)] == []
