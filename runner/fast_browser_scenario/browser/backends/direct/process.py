"""The browser's process, and the socket to it."""

import asyncio
import os
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

_KEPT_OUTPUT = 8000
# Chromium reads commands from descriptor 3 and answers on 4, which `subprocess` cannot arrange by itself.
_WITH_DESCRIPTORS = 'exec "$0" "$@" 3<&0 4>&0 </dev/null'


class BrowserProcess:
    """Starts at once, out of reach of Ctrl-C. It ends by itself when the socket closes, so also if we are killed."""

    def __init__(self, program: str, switches: list[str]) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="browser-", ignore_cleanup_errors=True)
        self.downloads = Path(self._folder.name, "downloads")
        self.output = b""
        """The end of what it has written to its standard error."""
        self.socket, theirs = socket.socketpair()
        own = [f"--user-data-dir={self._folder.name}/profile", "--remote-debugging-pipe", "--no-startup-window"]
        with theirs:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", _WITH_DESCRIPTORS, program, *switches, *own],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        assert self._process.stderr
        self._errors, self._loop = self._process.stderr, asyncio.get_running_loop()
        os.set_blocking(self._errors.fileno(), False)
        self._loop.add_reader(self._errors, self._read_output)

    async def exited(self) -> None:
        await asyncio.to_thread(self._process.wait)

    def end(self) -> None:
        """End whatever is left of it, and remove its files."""
        if self._errors.closed:
            return
        if self._process.returncode is None:  # Afterwards its pid may be another's.
            with suppress(OSError, subprocess.TimeoutExpired):
                os.killpg(self._process.pid, signal.SIGKILL)
                self._process.wait(timeout=1)
        self._read_output()
        self._loop.remove_reader(self._errors)
        self._errors.close()
        self._folder.cleanup()

    def _read_output(self) -> None:
        with suppress(BlockingIOError):
            chunk = os.read(self._errors.fileno(), 2**16)
            self.output = (self.output + chunk)[-_KEPT_OUTPUT:]
            if not chunk:
                self._loop.remove_reader(self._errors)
