"""What a full Chromium can be told only through a profile's preferences."""

import json
import tempfile
from pathlib import Path

from playwright.async_api import Browser, BrowserContext

# The headless shell has no PDF viewer, and downloads such a file. A verdict must not depend on which of the two runs.
_PREFERENCES = {"plugins": {"always_open_pdf_externally": True}}


def temporary_profile(program: str) -> tempfile.TemporaryDirectory[str] | None:
    """The folder to start this program in, whose preferences its private contexts inherit. None when it needs none."""
    if "headless" in Path(program).name:
        return None
    folder = tempfile.TemporaryDirectory(prefix="browser-", ignore_cleanup_errors=True)
    Path(folder.name, "Default").mkdir()
    Path(folder.name, "Default", "Preferences").write_text(json.dumps(_PREFERENCES))
    return folder


async def without_window(profile: BrowserContext) -> Browser | None:
    """The profile's browser, with its empty first window out of the way. Closing that would end the browser."""
    for page in profile.pages:
        session = await profile.new_cdp_session(page)
        window = (await session.send("Browser.getWindowForTarget"))["windowId"]
        await session.send("Browser.setWindowBounds", {"windowId": window, "bounds": {"windowState": "minimized"}})
    return profile.browser
