"""What is particular to Firefox: its preferences, and how it words its own complaints."""

import re
from pathlib import Path

from ..interface import Device, ReportedError

Preferences = dict[str, str | float | bool]

_ALWAYS: Preferences = {
    # Otherwise a click in a frame of another origin is lost.
    "fission.webContentIsolationStrategy": 0,
    # A page that comes from the back-forward cache is not reported as a navigation.
    "browser.sessionhistory.max_total_viewers": 0,
    # Scroll bars take no room, as in headless Chromium.
    "widget.gtk.overlay-scrollbars.enabled": True,
    # No page gets the machine's own camera or microphone.
    "media.navigator.streams.fake": True,
    "media.navigator.permission.fake": True,
    # `kind_of_error` reads Firefox's messages. What pages see is the context's own locale.
    "intl.locale.requested": "en-US",
}
_PERMISSIONS = {
    "geolocation": "geo",
    "notifications": "desktop-notification",
    "camera": "camera",
    "microphone": "microphone",
}
_ALLOW, _DENY = 1, 2
"""Left to itself, Firefox would ask, and the page would wait for ever. Headless Chromium denies."""
_OWN_FOLDER = 2
_COARSE_POINTER = 1
_FINE_POINTER_THAT_HOVERS = 6
_CONTENT_THEME = {"dark": 0, "light": 1}

_BLOCKED_REQUEST = re.compile(
    r"Cross-Origin Request Blocked|Blocked loading mixed"
    r"|Content-Security-Policy: The page’s settings blocked .{0,60}? at \w+://"
)
_OWN_COMPLAINT = re.compile(
    r"Content-Security-Policy: |Firefox can’t establish a connection|The connection to \S+ was interrupted"
    r"|Loading (module|Worker) from |Module source URI|The (stylesheet|resource) .* (not loaded|blocked)"
    r"|downloadable font: |Cookie “|None of the “sha|Image corrupt or truncated|XML Parsing Error: "
    r"|(An|The) invalid form control |Security Error: Content at |Unable to check <input pattern"
    r"|The character encoding of |Download of “"
)


def preferences(device: Device) -> Preferences:
    """Mozilla's Firefox ignores these things for a context, or applies them late, so they are set for the browser."""
    pointer = _COARSE_POINTER if device.touch else _FINE_POINTER_THAT_HOVERS
    return {
        **_ALWAYS,
        "layout.css.prefers-color-scheme.content-override": _CONTENT_THEME[device.theme],
        "ui.primaryPointerCapabilities": pointer,
        "ui.allPointerCapabilities": pointer,
        "dom.w3c_touch_events.enabled": int(device.touch),
        "dom.w3c_touch_events.legacy_apis.enabled": device.touch,
        "dom.maxtouchpoints.testing.value": int(device.touch),
        "dom.events.testing.asyncClipboard": "clipboard-read" in device.permissions,
        **{
            f"permissions.default.{theirs}": _ALLOW if ours in device.permissions else _DENY
            for ours, theirs in _PERMISSIONS.items()
        },
    }


def download_preferences(folder: Path) -> Preferences:
    """Otherwise a download begins in the user's own folder, and a list of downloads opens over the page."""
    return {
        "browser.download.folderList": _OWN_FOLDER,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
    }


def kind_of_error(text: str) -> ReportedError:
    """Firefox reports its own complaints as it does uncaught exceptions. One that is not known counts as the latter."""
    if _BLOCKED_REQUEST.match(text):
        return "blocked_request"
    return "complaint" if _OWN_COMPLAINT.match(text) else "exception"
