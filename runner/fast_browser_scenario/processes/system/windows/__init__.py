"""Windows."""

from __future__ import annotations

import _winapi
import errno
import msvcrt
import os
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from ..interface import ProcessTree, System

assert sys.platform == "win32"

if TYPE_CHECKING:
    import asyncio

READER_SECONDS = 5.0
"""How long a file is waited for that another program has open, such as a virus scanner or an editor."""
POLL_SECONDS = 0.02
_BEYOND_ANY_CONTENT = 1 << 30


class Windows(System):
    stop_signals = (signal.SIGINT, signal.SIGBREAK, signal.SIGTERM)
    hang_up = signal.SIGTERM
    connect_seconds = 0.3

    def __init__(self) -> None:
        self._held: list[int] = []

    def heeded_signals(self) -> list[int]:
        return list(self.stop_signals)

    def hold_signals(self) -> None:
        for number in self.stop_signals:
            signal.signal(number, lambda number, _: self._held.append(number))

    @contextmanager
    def signals_held(self) -> Iterator[None]:
        handlers = {number: signal.getsignal(number) for number in self.stop_signals}
        self.hold_signals()
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def hear_signals(self, loop: asyncio.AbstractEventLoop, listener: Callable[[int], None]) -> None:
        def heard(number: int, _: object = None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(listener, number)

        for number in self.stop_signals:
            signal.signal(number, heard)
        while self._held:
            heard(self._held.pop(0))

    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        from .event_loop import EventLoop

        return EventLoop()

    def split_command(self, text: str) -> list[str]:
        words = shlex.shlex(text, posix=True)
        words.whitespace_split, words.commenters, words.escape = True, "", ""  # A backslash is part of a path.
        return list(words)

    def quote_command(self, words: Sequence[str]) -> str:
        return subprocess.list2cmdline(words)

    def set_variable(self, name: str, value: str) -> str:
        return f"""$env:{name} = '{value.strip("'")}'"""

    def start_program(
        self, words: list[str], cwd: Path, env: Mapping[str, str], **streams: Any
    ) -> tuple[subprocess.Popen[bytes], ProcessTree]:
        from .jobs import Job
        from .programs import command_line

        variables = {"PYTHONIOENCODING": "utf-8", **{name.upper(): value for name, value in env.items()}}
        job = Job()
        return job.start(command_line(words, cwd, variables), cwd=cwd, env=variables, **streams), job

    def watch_pipe(
        self, loop: asyncio.AbstractEventLoop, pipe: IO[Any], read: Callable[[], None]
    ) -> Callable[[], None]:
        """An ordinary pipe cannot be waited for here, so it is looked at."""
        timer: asyncio.TimerHandle

        def look() -> None:
            nonlocal timer
            has_news = _waiting_bytes(pipe) != 0
            timer = loop.call_later(0 if has_news else POLL_SECONDS, look)
            if has_news:
                read()

        timer = loop.call_later(0, look)
        return lambda: timer.cancel()

    def read_pipe(self, pipe: IO[Any]) -> bytes:
        waiting = _waiting_bytes(pipe)
        if waiting == 0:
            raise BlockingIOError
        return os.read(pipe.fileno(), waiting) if waiting else b""

    def is_port_bound(self, host: str, port: int) -> bool:
        from ..sockets import bind_error, everywhere

        # Reuse would let us share a port here, and binding one address succeeds beside a listener on all of them.
        taken = (errno.WSAEADDRINUSE, errno.EACCES, errno.WSAEACCES)
        return any(bind_error(each, port, reuse=False) in taken for each in (host, everywhere(host)))

    def make_private(self, path: Path) -> None:
        from .access import allow_only_this_user

        allow_only_this_user(path)

    def replace_file(self, source: Path, target: Path) -> None:
        give_up = time.monotonic() + READER_SECONDS
        while time.monotonic() < give_up and not target.is_dir():
            try:
                source.replace(target)
                return
            except PermissionError:
                time.sleep(POLL_SECONDS)
        source.replace(target)

    def lock_file(self, descriptor: int, wait: bool) -> None:
        os.lseek(descriptor, _BEYOND_ANY_CONTENT, os.SEEK_SET)  # Nobody else can read a locked byte.
        msvcrt.locking(descriptor, msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        os.lseek(descriptor, 0, os.SEEK_SET)

    def physical_memory(self) -> int:
        import psutil

        return psutil.virtual_memory().total


def _waiting_bytes(pipe: IO[Any]) -> int | None:
    """None at the pipe's end."""
    try:
        return int(_winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe.fileno()))[0])
    except BrokenPipeError:
        return None
