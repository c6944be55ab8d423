"""What the rest of the program asks of the operating system. Every command loads this, so it imports little."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    import asyncio
    import subprocess

    import psutil


class ProcessTree(Protocol):
    """One program that we started, and all that came from it."""

    def members(self) -> list[psutil.Process]:
        """Those alive now."""

    def stop(self, grace: float) -> list[psutil.Process]:
        """End every member, and return those that could not be ended. Blocks."""


class System(ABC):
    stop_signals: tuple[int, ...]
    """Those that ask a command to clean up and end."""
    hang_up: int
    """The one of them that stands for a caller who has gone."""
    connect_seconds: float | None = None
    """How long to wait for a port on loopback, where a closed one does not say so at once."""

    @abstractmethod
    def heeded_signals(self) -> list[int]:
        """The stop signals, but for one that the user asked to have ignored."""

    @abstractmethod
    def hold_signals(self) -> None:
        """From now on, keep stop signals back until `hear_signals`."""

    @abstractmethod
    def signals_held(self) -> AbstractContextManager[None]:
        """As `hold_signals`, for a while."""

    @abstractmethod
    def hear_signals(self, loop: asyncio.AbstractEventLoop, listener: Callable[[int], None]) -> None:
        """Call the listener on the loop for each stop signal, starting with those that were held back."""

    @abstractmethod
    def new_event_loop(self) -> asyncio.AbstractEventLoop: ...

    @abstractmethod
    def split_command(self, text: str) -> list[str]:
        """Raises ValueError for a quote that is never closed."""

    @abstractmethod
    def quote_command(self, words: Sequence[str]) -> str:
        """As a person would type it into this system's terminal."""

    @abstractmethod
    def set_variable(self, name: str, value: str) -> str:
        """What a person types to set an environment variable."""

    @abstractmethod
    def start_program(
        self, words: list[str], cwd: Path, env: Mapping[str, str], **streams: Any
    ) -> tuple[subprocess.Popen[bytes], ProcessTree]:
        """Start it out of reach of the user's Ctrl-C. Raises OSError or ValueError."""

    @abstractmethod
    def watch_pipe(
        self, loop: asyncio.AbstractEventLoop, pipe: IO[Any], read: Callable[[], None]
    ) -> Callable[[], None]:
        """Call `read` whenever the pipe has data or has ended, until the returned function is called."""

    @abstractmethod
    def read_pipe(self, pipe: IO[Any]) -> bytes:
        """All that a watched pipe holds, or nothing at its end. Raises BlockingIOError while it is empty."""

    @abstractmethod
    def is_port_bound(self, host: str, port: int) -> bool:
        """Found by binding, as a server would. Connections that have only just closed do not count."""

    @abstractmethod
    def make_private(self, path: Path) -> None:
        """Let only this user open a file or folder that was just made with the mode 0600 or 0700."""

    @abstractmethod
    def replace_file(self, source: Path, target: Path) -> None:
        """In one move. Raises OSError."""

    @abstractmethod
    def lock_file(self, descriptor: int, wait: bool) -> None:
        """Lock it until it is closed. Others can still read it. Without `wait`, raises OSError if it is locked."""

    @abstractmethod
    def physical_memory(self) -> int:
        """In bytes."""
