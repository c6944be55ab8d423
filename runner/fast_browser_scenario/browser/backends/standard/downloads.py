"""Downloads, read from their folder, since Playwright hears nothing of `<a download>` from Mozilla's own Firefox."""

import asyncio
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_UNFINISHED = ".part"
_POLL_SECONDS = 0.05
EMPTY_SECONDS = 1.0
"""An empty file first only holds the name. After this long, it is the download."""


@dataclass(frozen=True)
class DownloadFolder:
    """Of a browser that serves one run at a time."""

    path: Path

    def clear(self) -> None:
        """Also so that Firefox does not number a name that was used before."""
        for file in self.path.iterdir():
            with suppress(OSError):
                file.unlink()

    def first(self) -> "SavedFile | None":
        return next((SavedFile(file) for file in self.path.iterdir() if file.suffix != _UNFINISHED), None)


@dataclass(frozen=True)
class SavedFile:
    file: Path

    @property
    def suggested_filename(self) -> str:
        return self.file.name

    async def failure(self) -> str | None:
        """Returns when the download has ended."""
        quiet_since = time.monotonic()
        with suppress(FileNotFoundError):
            while True:
                if any(self.file.parent.glob(f"*{_UNFINISHED}")):
                    quiet_since = time.monotonic()
                elif self.file.stat().st_size or time.monotonic() - quiet_since > EMPTY_SECONDS:
                    return None
                await asyncio.sleep(_POLL_SECONDS)
        return "it was broken off"

    async def save_as(self, path: Path) -> None:
        await asyncio.to_thread(shutil.copyfile, self.file, path)
