"""Waiting that a cancellation cannot cut in half."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

Result = TypeVar("Result")


async def to_the_end(work: Awaitable[Result]) -> Result:
    """Finish the work even when cancelled, and only then pass the cancellation on. The work must bound its own time."""
    task = asyncio.ensure_future(work)
    cancellation = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancellation = error
    if cancellation:
        if not task.cancelled():
            task.exception()  # Marks it as seen, which keeps asyncio from printing it.
        raise cancellation
    return task.result()
