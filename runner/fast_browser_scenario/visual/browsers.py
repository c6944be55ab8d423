"""Each browser engine draws in its own way, so each has its own baselines."""

from pathlib import Path

from ..core.files import without_device_name
from ..core.manifest import Browser
from . import baselines


def capture_id(name: str, cell: dict[str, str], browser: Browser, scenario: Path) -> str:
    """Legal as a file's name on every system, unless its baseline is already stored under one that is not."""
    own = _id_for_browser(name, cell, browser, scenario)
    return own if baselines.locate(scenario, own).is_file() else without_device_name(own)


def _id_for_browser(name: str, cell: dict[str, str], browser: Browser, scenario: Path) -> str:
    """A baseline that names no browser is Chromium's, and stays so when the scenario gets a matrix of browsers."""
    if browser.engine != "chromium":
        return baselines.capture_id(name, {**cell, "browser": browser.name})
    own = baselines.capture_id(name, cell)
    if browser.name != "chromium" or baselines.locate(scenario, own).exists():
        return own
    unnamed = baselines.capture_id(name, {key: value for key, value in cell.items() if key != "browser"})
    stored = (each for each in (unnamed, without_device_name(unnamed)) if baselines.locate(scenario, each).is_file())
    return next(stored, own)
