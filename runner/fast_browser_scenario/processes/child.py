"""A program that we started, out of reach of Ctrl-C, with its output always drained."""

import asyncio
import os
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.files import shown_path
from ..core.waiting import to_the_end
from .output import Tail
from .system import linux, system

GRACE_SECONDS = 2.0


_waited_for: set[int] = set()


class Child:
    """Starts at once. Raises Problem (`cannot_start`) when the program cannot."""

    def __init__(
        self,
        words: list[str],
        *,
        cwd: Path,
        env: Mapping[str, str],
        log: Tail,
        on_stdout: Callable[[bytes], None] | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._log = log
        self._stopping: asyncio.Future[None] | None = None
        self._exited = asyncio.Event()
        self._ran_when_stopped = False
        try:
            self._process, self.tree = system.start_program(
                words,
                cwd,
                {"PYTHONUNBUFFERED": "1", **os.environ, "PWD": str(cwd.absolute()), **env},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE if on_stdout else subprocess.STDOUT,
            )
        except (OSError, ValueError) as error:
            raise _cannot_start(words[0], cwd, error) from None
        self.pid = self._process.pid
        _waited_for.add(self.pid)
        streams = [(self._process.stdout, on_stdout), (self._process.stderr, None)]
        self._pipes = {pipe: listener for pipe, listener in streams if pipe}
        self._unwatch = {pipe: system.watch_pipe(self._loop, pipe, partial(self._read, pipe)) for pipe in self._pipes}
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def status(self) -> int | None:
        """The exit status, negative for a signal. None while the program runs."""
        return self._process.returncode

    @property
    def ended_by_itself(self) -> bool:
        return self.status is not None and not self._ran_when_stopped

    def close_input(self) -> None:
        """Input stays open until this is called, because development servers take its end as the order to quit."""
        if self._process.stdin:
            self._process.stdin.close()

    async def exited(self) -> None:
        """Wait for the program itself. Its pipes may stay open for ever in a grandchild."""
        await self._exited.wait()
        self.drain()

    def drain(self) -> None:
        for pipe in list(self._pipes):
            self._read(pipe)

    async def stop(self) -> None:
        """End the whole tree. A cancellation is passed on only afterwards."""
        self._stopping = self._stopping or asyncio.ensure_future(self._stop())
        await to_the_end(self._stopping)

    async def _stop(self) -> None:
        self._ran_when_stopped = self.status is None
        if not await asyncio.to_thread(self.tree.stop, GRACE_SECONDS):
            await self._exited.wait()
        self.drain()
        self.close_input()
        for pipe in list(self._pipes):
            self._close(pipe)

    def _watch(self) -> None:
        self._process.wait()
        _waited_for.discard(self.pid)
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._exited.set)

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(BlockingIOError):
            chunk = system.read_pipe(pipe)
            self._log.add(chunk)
            if listener := self._pipes[pipe]:
                listener(chunk)
            if not chunk:
                self._close(pipe)

    def _close(self, pipe: IO[bytes]) -> None:
        self._unwatch[pipe]()
        del self._pipes[pipe]
        pipe.close()


def reap_orphans() -> None:
    """Collect the helpers that closed browsers leave to us, or a long command would fill the process table."""
    with suppress(OSError):
        while linux.adopts_orphans() and (ended := os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)):
            if ended.si_pid in _waited_for or os.getsid(ended.si_pid) == os.getsid(0):
                return  # Whoever started this one wants its exit status.
            os.waitpid(ended.si_pid, 0)


def ending(status: int) -> str:
    """`exited with status 3`, `was ended by signal 9 (Killed)`."""
    return (
        f"exited with status {status}"
        if status >= 0
        else f"was ended by signal {-status} ({signal.strsignal(-status)})"
    )


def _cannot_start(program: str, cwd: Path, error: OSError | ValueError) -> Problem:
    if not cwd.is_dir():
        reason, hint = f"the folder {shown_path(cwd)} does not exist", "check `cwd`"
    elif isinstance(error, FileNotFoundError):
        reason, hint = "there is no such program", "check its spelling, and that it is installed and on PATH"
        if "=" in program:
            program, hint = program.partition("=")[0] + "=…", "no shell runs a command; set variables under `env`"
    elif isinstance(error, PermissionError):
        reason, hint = (
            "it is not executable",
            "run `chmod +x` on it, or put its interpreter first, as in `sh start.sh`",
        )
    else:
        reason, hint = getattr(error, "strerror", None) or str(error), None
    return Problem(Code.CANNOT_START, f'could not start "{program}": {reason}', hint=hint)
