"""Where a browser is installed. One browser is never taken for another, but for `_STAND_INS`."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.program import PROGRAM


class _Places(NamedTuple):
    commands: list[str]
    in_applications: str
    """On macOS."""
    in_program_files: str
    """On Windows."""


_PLACES = {
    "chromium": _Places(
        ["chromium", "chromium-browser"], "Chromium.app/Contents/MacOS/Chromium", "Chromium/Application/chrome.exe"
    ),
    "chrome": _Places(
        ["google-chrome", "google-chrome-stable"],
        "Google Chrome.app/Contents/MacOS/Google Chrome",
        "Google/Chrome/Application/chrome.exe",
    ),
    "edge": _Places(
        ["microsoft-edge", "microsoft-edge-stable"],
        "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        "Microsoft/Edge/Application/msedge.exe",
    ),
    "brave": _Places(
        ["brave-browser", "brave"],
        "Brave Browser.app/Contents/MacOS/Brave Browser",
        "BraveSoftware/Brave-Browser/Application/brave.exe",
    ),
    "vivaldi": _Places(
        ["vivaldi", "vivaldi-stable"], "Vivaldi.app/Contents/MacOS/Vivaldi", "Vivaldi/Application/vivaldi.exe"
    ),
    "firefox": _Places(["firefox", "firefox-esr"], "Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"),
}
_STAND_INS = {"win32": ["edge", "chrome"], "darwin": ["chrome", "edge"]}
"""For `chromium`, which people on these systems rarely have under that name."""
DOWNLOADABLE = ("chromium", "firefox", "webkit")
"""Playwright has a build of its own of these. Every other browser is built on Chromium."""


def engine_of(name: str) -> str:
    return name if name in DOWNLOADABLE else "chromium"


def install_command(name: str) -> str:
    return f"{PROGRAM} doctor --install --browser {engine_of(name)}"


def find_browser(name: str, headless: bool, downloaded: str, given: Path | None = None) -> str:
    """The program to start. `downloaded` is where Playwright keeps its own build. Raises `browser_missing`."""
    chosen = given or (os.environ.get("FAST_BROWSER_PATH") if name == "chromium" else None)
    if chosen:
        if program := shutil.which(chosen) or shutil.which(Path(chosen).absolute()):
            return str(program)
        raise Problem(
            Code.BROWSER_MISSING,
            f"there is no browser at {chosen}",
            hint="correct --browser-path or FAST_BROWSER_PATH, or leave them out",
        )
    if program := next(filter(None, map(shutil.which, _candidates(name, headless, downloaded))), None):
        return program
    hint = "install it, or name its program with --browser-path"
    raise Problem(
        Code.BROWSER_MISSING,
        f"{name} is not installed",
        hint=f"run `{install_command(name)}`" if name in DOWNLOADABLE else hint,
    )


def is_playwrights_firefox(program: str) -> bool:
    """Its own build speaks another protocol than Mozilla's, and is known by a settings file."""
    folder = Path(program).resolve().parent
    return any((each / "playwright.cfg").exists() for each in (folder, folder.parent / "Resources"))


def has_screen() -> bool:
    return sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))


def _candidates(name: str, headless: bool, downloaded: str) -> list[str]:
    """The best first."""
    if name != "chromium":
        return [*([downloaded] if name in DOWNLOADABLE else []), *_installed(name)]
    own = [*_downloaded_shells(Path(downloaded)), downloaded, "chromium-headless-shell"] if headless else [downloaded]
    return [*own, *(path for each in (name, *_STAND_INS.get(sys.platform, [])) for path in _installed(each))]


def _installed(name: str) -> list[str]:
    places = _PLACES.get(name)
    if places is None:
        return []
    applications = [Path(folder, "Applications", places.in_applications) for folder in ("/", os.getenv("HOME", "/"))]
    roots = filter(None, map(os.getenv, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    return [*places.commands, *map(str, applications), *(str(Path(root, places.in_program_files)) for root in roots)]


def _downloaded_shells(chromium: Path) -> list[str]:
    folder = next((parent for parent in chromium.parents if parent.name.startswith("chromium-")), None)
    if folder is None:
        return []
    shell = folder.with_name(folder.name.replace("chromium-", "chromium_headless_shell-"))
    return [str(path) for path in shell.glob("*/*headless[-_]shell*")]
