"""The headless shell that our own client drives. It can be started before Playwright is imported."""

import json
import os
import sys
from importlib.resources import files
from pathlib import Path

from platformdirs import user_cache_path

from ...core.diagnostics import Problem
from ..backends.chromium.switches import BASIC_SWITCHES, switches
from ..backends.direct.process import BrowserProcess as BrowserProcess
from .discovery import find_browser


def find_shell(given: Path | None) -> str | None:
    """What `find_browser` gives for a headless Chromium, if our own client can drive that: the shell, on Linux."""
    if sys.platform != "linux" or os.getenv("FAST_BROWSER_DRIVER") == "playwright":
        return None
    folder = download_folder()
    try:
        program = find_browser("chromium", True, str(next(folder.glob("*/chrome"), folder / "chrome")), given)
    except Problem:
        return None
    return program if "headless" in Path(program).name else None


def start_shell(program: str) -> BrowserProcess:
    return BrowserProcess(program, [*BASIC_SWITCHES, *switches(headless=True)])


def download_folder() -> Path:
    """Of Playwright's own Chromium on Linux. Asking Playwright would mean starting its driver."""
    package = Path(str(files("playwright")), "driver", "package")
    builds = json.loads((package / "browsers.json").read_bytes())["browsers"]
    revision = next(each["revision"] for each in builds if each["name"] == "chromium")
    root = os.getenv("PLAYWRIGHT_BROWSERS_PATH") or user_cache_path("ms-playwright")
    return Path(package / ".local-browsers" if root == "0" else root, f"chromium-{revision}").absolute()
