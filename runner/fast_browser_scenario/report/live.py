"""Colour and the progress display. Only a real terminal pays for importing rich."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import IO, cast

import rich.live
from rich.console import Console, Group
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from ..core.results import Counts, RunResult
from . import digest
from .text import STYLES, Line, Span, spans

_RUNNING_SHOWN = 6


class Live:
    def __init__(self, output: object) -> None:
        self._console = Console(file=cast(IO[str], output), force_terminal=True)
        self._display: rich.live.Live | None = None
        self._total = 0
        self._ended: Counter[str] = Counter()
        self._running: dict[str, float] = {}

    def start(self, runs: int) -> None:
        self._total, self._ended, self._running = runs, Counter(), {}
        self._display = rich.live.Live(
            console=self._console,
            get_renderable=self._progress,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._display.start()
        # A command that is killed or suspended could not give the cursor back.
        self._console.show_cursor()

    def stop(self) -> None:
        if self._display:
            self._display.stop()
            self._display = None

    def run_started(self, run_id: str) -> None:
        self._running[run_id] = time.monotonic()

    def run_finished(self, result: RunResult) -> None:
        self._running.pop(result.id, None)
        self._ended[result.status] += 1

    def print(self, lines: Iterable[Line]) -> None:
        # The terminal wraps long lines itself, which keeps paths whole for copying.
        self._console.print(Text("\n").join(map(_styled, lines)), soft_wrap=True)

    def _progress(self) -> Group:
        # This runs on rich's thread, so it reads copies.
        ended, running, now = self._ended.copy(), list(self._running.copy().items()), time.monotonic()
        counts: list[Span] = [f"{ended.total():,} of {self._total:,}"]
        counts += [(f"  {words}", STYLES[status]) for status, words in digest.tally(Counts.model_validate(ended))]
        bar = Table.grid(padding=(0, 1))
        bar.add_row(ProgressBar(self._total, ended.total(), width=24, complete_style="cyan"), _styled(counts))
        rows = [_styled([(f"  {now - since:3.0f}s  {run_id}", "dim")]) for run_id, since in running[:_RUNNING_SHOWN]]
        return Group(Text(), bar, *rows)


def _styled(line: Line) -> Text:
    return Text.assemble(*spans(line))
