"""Telling a page that has merely moved on from a real failure. Steps import this without loading Playwright."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.async_api import Error, Page

_SIGNS_OF_A_CHANGED_PAGE = (
    "context was destroyed",
    "execution context",
    "Cannot find context",
    "detached",
    "navigat",
    "collected",
)


class PageChanged(Exception):
    """The page or frame that was asked has gone, and another may be there now."""


def has_page_changed(error: "Error", page: "Page") -> bool:
    """Whether a call failed only because its document, frame or tab has gone."""
    browser = page.context.browser
    if page.is_closed() or "has been closed" in error.message:
        return browser is None or browser.is_connected()
    return any(sign in error.message for sign in _SIGNS_OF_A_CHANGED_PAGE)
