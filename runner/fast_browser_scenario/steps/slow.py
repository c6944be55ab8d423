"""Work in the page that takes longer the larger the page is."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from ..browser.backends.errors import PageChanged, has_page_changed
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.text import duration
from .scene import Scene

Result = TypeVar("Result")
_LEAST_SECONDS = 30


async def slowly(scene: Scene, work: Awaitable[Result]) -> Result:
    """Give it time of its own: a step's own is meant for waiting, and a large page may need more."""
    from playwright.async_api import Error

    page, seconds = scene.page, max(scene.clock.step_seconds, _LEAST_SECONDS)
    try:
        return await asyncio.wait_for(work, seconds)
    except TimeoutError:
        message = f"the page could not be examined within {duration(seconds)}"
        raise Problem(Code.TIMEOUT, message, hint="if it is very large, give this step a longer timeout") from None
    except Error as error:
        if has_page_changed(error, page):
            raise PageChanged from None
        raise
