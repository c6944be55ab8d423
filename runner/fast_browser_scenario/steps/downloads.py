"""Checking the file that a click downloads."""

import asyncio
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches, Words, Written, quoted
from ..core.text import clip, counted, duration
from ..core.words import holds_text, normal
from .scene import Scene

if TYPE_CHECKING:
    from ..browser.backends.interface import Download

# A file is searched a part at a time, so that memory stays flat and a signal is heard.
WORDS_PART, PATTERN_PART = 2**20, 20 * 2**20
PARTS_SHARE = 20
"""Each part begins with this fraction of the one before, so that what lies across a cut is found."""


class Downloaded(Written):
    """The file that the action must download."""

    name: Words | Matches | None = None
    """Its whole name."""
    contains: Words | Matches | None = None
    """Text that it holds."""

    async def check(self, scene: Scene, download: "Download") -> None:
        name = download.suggested_filename
        if self.name and not (
            normal(name) == normal(self.name) if isinstance(self.name, str) else holds_text(name, self.name)
        ):
            actual = f'"{clip(scene.run.redactor.text(name), 200)}"'
            raise Problem(Code.UNMET, "the downloaded file has another name", expected=quoted(self.name), actual=actual)
        try:
            failure = await asyncio.wait_for(download.failure(), scene.clock.navigation_seconds)
        except TimeoutError:
            raise Problem(
                Code.TIMEOUT, f"the download did not end within {duration(scene.clock.navigation_seconds)}"
            ) from None
        if failure:
            raise Problem(Code.UNMET, "the download failed", actual=failure)
        if self.contains:
            with tempfile.TemporaryDirectory() as folder:
                await download.save_as(path := Path(folder, "download"))  # The browser may be on another machine.
                if not await file_holds(path, self.contains):
                    raise _lacks(self.contains, path.stat().st_size)


async def file_holds(path: Path, wanted: str | Matches) -> bool:
    size = PATTERN_PART if isinstance(wanted, Matches) else max(WORDS_PART, 2 * PARTS_SHARE * len(wanted))
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        before, part = "", file.read(size)
        while True:
            after = file.read(size)
            if await asyncio.to_thread(holds_text, before + part, wanted, True, (bool(before), bool(after))):
                return True
            if not after:
                return False
            before, part = part[-size // PARTS_SHARE :], after


def _lacks(wanted: str | Matches, size: int) -> Problem:
    limit = "a file over 20 MB is searched in parts, so what a pattern matches in it must be under 1 MB"
    return Problem(
        Code.UNMET,
        "the downloaded file does not hold the text",
        expected=quoted(wanted),
        actual=f"a file of {counted(size, 'byte')} without it",
        hint=limit if isinstance(wanted, Matches) and size > PATTERN_PART else None,
    )
