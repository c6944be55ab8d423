"""Keeping Ctrl-C and Ctrl-Break from Playwright's driver and its browsers, which the cleanup steps still need."""

import asyncio
import subprocess
import sys
from typing import Any

assert sys.platform == "win32"


class EventLoop(asyncio.ProactorEventLoop):
    async def subprocess_exec(self, *arguments: Any, **options: Any) -> Any:
        # These keys go to every program on a console, so one that prints nothing there gets a hidden one of its own.
        if options.get("stdout") == subprocess.PIPE:
            options.setdefault("creationflags", subprocess.CREATE_NO_WINDOW)
        return await super().subprocess_exec(*arguments, **options)
