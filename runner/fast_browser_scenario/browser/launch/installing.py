"""Getting a browser: Playwright's own download, or else the system's package."""

import asyncio
import subprocess
import sys

from ...processes.system import system
from .discovery import DOWNLOADABLE, install_command

_PLAYWRIGHT = [sys.executable, "-m", "playwright"]
_PACKAGES = {
    "linux": {
        "chromium": "on Debian: sudo apt-get install chromium chromium-headless-shell",
        "firefox": "on Debian: sudo apt-get install firefox-esr",
    },
    "darwin": {
        "chromium": "with Homebrew: brew install --cask google-chrome",
        "firefox": "with Homebrew: brew install --cask firefox",
    },
    "win32": {
        "chromium": "with winget: winget install Microsoft.Edge",
        "firefox": "with winget: winget install Mozilla.Firefox",
    },
}


async def download(name: str) -> bool:
    """Whether it worked. Playwright shows its progress on this command's own output."""
    process = await asyncio.create_subprocess_exec(*_PLAYWRIGHT, "install", name, stdin=subprocess.DEVNULL)
    return await process.wait() == 0


def ways_to_get(name: str, download_failed: bool = False) -> str:
    """Commands, one on each line, the best first."""
    if name not in DOWNLOADABLE:
        return "install it, or name its program with --browser-path"
    package, by_hand = _PACKAGES.get(sys.platform, {}).get(name), playwright_command("install", name)
    if download_failed:
        ways = [package, f"once the network allows it: {by_hand}"]
    else:
        ways = [install_command(name), f"by hand: {by_hand}", package]
    return "\nor, ".join(filter(None, ways))


def playwright_command(*words: str) -> str:
    """As a person would type it."""
    return system.quote_command([*_PLAYWRIGHT, *words])
