"""Linux and macOS. What Linux alone offers is in `linux.py`."""

from __future__ import annotations

import errno
import fcntl
import os
import shlex
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from .interface import ProcessTree, System
from .tags import TREE_TAG

assert sys.platform != "win32"

if TYPE_CHECKING:
    import asyncio
    import subprocess

_PIPE_BYTES = 1024 * 1024  # The most that a pipe holds, so one read empties it.


class Posix(System):
    stop_signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    hang_up = signal.SIGHUP

    def heeded_signals(self) -> list[int]:
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        return [number for number in self.stop_signals if number != signal.SIGHUP or not under_nohup]

    def hold_signals(self) -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, self.stop_signals)

    @contextmanager
    def signals_held(self) -> Iterator[None]:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, self.stop_signals)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def hear_signals(self, loop: asyncio.AbstractEventLoop, listener: Callable[[int], None]) -> None:
        for number in self.heeded_signals():
            loop.add_signal_handler(number, listener, number)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, self.stop_signals)

    def new_event_loop(self) -> asyncio.AbstractEventLoop:
        import asyncio

        loop = asyncio.new_event_loop()
        asyncio.set_event_loop(loop)
        return loop

    def split_command(self, text: str) -> list[str]:
        return shlex.split(text)

    def quote_command(self, words: Sequence[str]) -> str:
        return shlex.join(words)

    def set_variable(self, name: str, value: str) -> str:
        return f"export {name}={value}"

    def start_program(
        self, words: list[str], cwd: Path, env: Mapping[str, str], **streams: Any
    ) -> tuple[subprocess.Popen[bytes], ProcessTree]:
        import subprocess

        tag = os.urandom(8).hex()
        process = subprocess.Popen(words, cwd=cwd, env={**env, TREE_TAG: tag}, start_new_session=True, **streams)

        from .trees import Tree  # Imported while the program starts up.

        return process, Tree(process.pid, tag)

    def watch_pipe(
        self, loop: asyncio.AbstractEventLoop, pipe: IO[Any], read: Callable[[], None]
    ) -> Callable[[], None]:
        def stop() -> None:
            loop.remove_reader(pipe)

        os.set_blocking(pipe.fileno(), False)
        loop.add_reader(pipe, read)
        return stop

    def read_pipe(self, pipe: IO[Any]) -> bytes:
        return os.read(pipe.fileno(), _PIPE_BYTES)

    def is_port_bound(self, host: str, port: int) -> bool:
        from . import linux
        from .sockets import bind_error, everywhere

        # On macOS, binding one address succeeds although another program listens on all of them.
        hosts = [host] if linux.IS_LINUX else [host, everywhere(host)]
        return any(bind_error(each, port, reuse=True) == errno.EADDRINUSE for each in hosts)

    def make_private(self, path: Path) -> None:
        """Its mode has done that."""

    def replace_file(self, source: Path, target: Path) -> None:
        source.replace(target)

    def lock_file(self, descriptor: int, wait: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))

    def physical_memory(self) -> int:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
