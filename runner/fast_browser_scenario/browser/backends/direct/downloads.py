"""A file that the browser is saving."""

import asyncio
import shutil
from pathlib import Path


class Download:
    def __init__(self, path: Path, suggested_filename: str) -> None:
        self.path, self.suggested_filename = path, suggested_filename
        self._failure: str | None = None
        self._ended = asyncio.Event()

    def end(self, state: str) -> None:
        if not self._ended.is_set():
            self._failure = None if state == "completed" else state
            self._ended.set()

    async def failure(self) -> str | None:
        await self._ended.wait()
        return self._failure

    async def save_as(self, path: Path) -> None:
        await self._ended.wait()
        await asyncio.to_thread(shutil.copyfile, self.path, path)
