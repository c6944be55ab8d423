"""Where a browser is installed. One browser is never taken for another."""

import os
import shutil
import sys
from pathlib import Path

from ...core.codes import Code
from ...core.diagnostics import Problem

_COMMANDS = {
    "chromium": ["chromium", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium"],
    "chrome": ["google-chrome", "google-chrome-stable", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
    "edge": [
        "microsoft-edge",
        "microsoft-edge-stable",
        "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    ],
    "brave": ["brave-browser", "brave", "/Applications/Brave Browser.app/Contents/MacOS/Brave Browser"],
    "vivaldi": ["vivaldi", "vivaldi-stable", "/Applications/Vivaldi.app/Contents/MacOS/Vivaldi"],
}
INSTALL_CHROMIUM = "run `playwright install chromium`, or on Debian `apt-get install chromium chromium-headless-shell`"


def find_browser(name: str, headless: bool, downloaded: str, given: Path | None = None) -> str:
    """The program to start. `downloaded` is where Playwright keeps its own Chromium. Raises `browser_missing`."""
    chosen = given or (os.environ.get("FAST_BROWSER_PATH") if name == "chromium" else None)
    if chosen:
        if program := shutil.which(chosen) or shutil.which(Path(chosen).absolute()):
            return str(program)
        raise Problem(
            Code.BROWSER_MISSING,
            f"there is no browser at {chosen}",
            hint="correct --browser-path or FAST_BROWSER_PATH, or leave them out",
        )
    candidates = _COMMANDS[name]
    if name == "chromium":
        own = [*(_downloaded_shells(Path(downloaded)) if headless else []), downloaded]
        candidates = [*own, *(["chromium-headless-shell"] if headless else []), *candidates]
    if program := next(filter(None, map(shutil.which, candidates)), None):
        return program
    raise Problem(
        Code.BROWSER_MISSING,
        f"{name} is not installed",
        hint=INSTALL_CHROMIUM if name == "chromium" else "install it, or name its program with --browser-path",
    )


def has_screen() -> bool:
    return sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))


def _downloaded_shells(chromium: Path) -> list[str]:
    folder = next((parent for parent in chromium.parents if parent.name.startswith("chromium-")), None)
    if folder is None:
        return []
    shell = folder.with_name(folder.name.replace("chromium-", "chromium_headless_shell-"))
    return [str(path) for path in shell.glob("*/*headless[-_]shell")]
