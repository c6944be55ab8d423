"""What a person sees while scenarios run, and when they have."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self, TextIO

from ..core.events import Listener
from ..core.results import Report, RunResult
from ..core.text import counted
from .text import Line, closing_lines, plain, run_line

if TYPE_CHECKING:
    from .live import Live


class Output:
    """A stream that may have gone away. A closed pipe or terminal must stop neither cleanup nor the reports."""

    def __init__(self, stream: TextIO | None, encoding: str | None = None) -> None:
        self._stream = stream if stream and not stream.closed else None
        if isinstance(self._stream, io.TextIOWrapper):
            self._stream.reconfigure(encoding=encoding, errors="replace")
        self.encoding = getattr(stream, "encoding", "utf-8")

    def write(self, text: str) -> None:
        if self._stream is None:
            return
        try:
            self._stream.write(text)
            self._stream.flush()
        except (OSError, ValueError):
            # Python flushes once more at exit, and a failure then would change the exit code.
            with suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            self._stream = None

    def flush(self) -> None:
        """Every write has been flushed."""

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()


class Terminal(Listener):
    """Prints a line for each run as it ends, with colour and live progress where a person is watching."""

    def __init__(self, stream: TextIO | None = None) -> None:
        self._output = Output(stream or sys.stdout)
        self._live: Live | None = None
        self._runs_printed = False
        if self._output.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
            from . import live

            self._live = live.Live(self._output)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._live.stop()

    def suite_started(self, runs: int, workers: int) -> None:
        at_once = f", {min(runs, workers)} at a time" if min(runs, workers) > 1 else ""
        self.print([[(f"Running {counted(runs, 'scenario')}{at_once}", "dim")], []])
        if self._live:
            self._live.start(runs)

    def run_started(self, run_id: str) -> None:
        if self._live:
            self._live.run_started(run_id)

    def run_finished(self, result: RunResult) -> None:
        if self._live:
            self._live.run_finished(result)
        self.print([run_line(result)])
        self._runs_printed = True

    def finish(self, report: Report) -> None:
        """Print the problems and the summary."""
        if self._live:
            self._live.stop()
        self.print([*([[]] if self._runs_printed else []), *closing_lines(report)])
        self._runs_printed = False

    def print(self, lines: Iterable[Line]) -> None:
        if self._live:
            self._live.print(lines)
        else:
            self._output.write(plain(lines))


class Rounds(Terminal):
    """For a command with several rounds of runs, in which a run's own outcome is not the news."""

    def __init__(self, is_quiet: bool) -> None:
        super().__init__(io.StringIO() if is_quiet else None)
        self._round = ""

    def round_started(self, what: str) -> None:
        self._round = what

    def suite_started(self, runs: int, workers: int) -> None:
        self.__exit__()
        self.print([[(f"{counted(runs, 'run')} {self._round}", "dim")]])
        if self._live:
            self._live.start(runs)

    def run_finished(self, result: RunResult) -> None:
        if self._live:
            self._live.run_finished(result)

    def conclude(self, lines: Iterable[Line]) -> None:
        self.__exit__()
        self.print([[], *lines])
