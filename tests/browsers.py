"""Running the tests' scenarios in another browser, or under another driver. docs/platforms.md has the commands."""

import os

from tests.support import ROOT

CHOSEN = os.environ.get("TEST_BROWSER")
"""`stock-firefox` for Mozilla's own, or `firefox` or `webkit` for Playwright's builds."""
SECOND = CHOSEN or "stock-firefox"
DRIVERS = ["direct", "playwright"]


def driven_by(driver):
    """The environment in which plain runs in Chromium get this driver."""
    return {"FAST_BROWSER_DRIVER": driver}


def name_of(browser):
    return browser.removeprefix("stock-")


def environment_of(browser):
    """Mozilla's Firefox gets the Playwright of the stock-firefox extra, which scripts/setup keeps in a folder."""
    if browser != "stock-firefox":
        return {}
    folder = ROOT / ".venv" / "stock-firefox"
    assert (folder / "playwright").is_dir(), "run scripts/setup --dev"
    return {"PYTHONPATH": str(folder), "PLAYWRIGHT_BROWSERS_PATH": str(folder)}
