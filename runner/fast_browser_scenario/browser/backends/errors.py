"""How browsers word what went wrong. Steps import this without loading Playwright."""

import re
from typing import TYPE_CHECKING

from ...core.codes import Code
from ...core.diagnostics import Problem

if TYPE_CHECKING:
    from playwright.async_api import Error, Page

_SIGNS_OF_A_CHANGED_PAGE = (
    "context was destroyed",
    "execution context",
    "Cannot find context",
    "detached",
    "navigat",
    "collected",
    "no such frame",
    "destroyed before",
    "does not exist anymore",
)
# In each of these, Chromium's words come first, then Firefox's, then WebKit's.
_GIVEN_UP = re.compile(r"^net::ERR_ABORTED$|NS_BINDING_(ABORTED|CANCELLED)|^(Load request c|C)ancelled|^cancelled")
NETWORK_FAILURE = re.compile(r"(net::\w+|\b(?:NS|SEC|SSL|MOZILLA_PKIX)_[A-Z_]+|Could not connect[^\n]*)(?: at (\S+))?")
"""Finds the failure, and the address if it is given, in the error of a navigation."""
ERROR_PAGES = ("chrome-error:", "about:neterror", "about:certerror")
"""How the addresses of a browser's own error pages begin."""


class PageChanged(Exception):
    """The page or frame that was asked has gone, and another may be there now."""


def has_page_changed(error: "Error", page: "Page") -> bool:
    """Whether a call failed only because its document, frame or tab has gone."""
    browser = page.context.browser
    if page.is_closed() or "has been closed" in error.message:
        return browser is None or browser.is_connected()
    return any(sign in error.message for sign in _SIGNS_OF_A_CHANGED_PAGE)


def was_given_up(failure: str) -> bool:
    """Leaving a page, a download and a fetch that the app aborts all end a request this way. It is no fault."""
    return bool(_GIVEN_UP.search(failure))


def no_history(steps: int) -> Problem:
    return Problem(Code.UNMET, f"this tab has no page to go {'back' if steps < 0 else 'forward'} to")
