"""Markdown for a pull request's comment or a job's summary. What it quotes is escaped or fenced."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from ..core.results import Report
from ..core.text import clip, printable
from . import digest
from .text import Line, diagnostic_lines, plain, remarks, trouble_lines

# These keep the whole under GitHub's 1 MiB for a job summary, even at four bytes a character.
_BLOCKS_SHOWN = 30
_BLOCK_LENGTH = 4000
_RUNS_SHOWN = 200
_CELL_LENGTH = 150
_MARKUP = re.compile(r"[\\`*_\[\]|~#$@]|:(?=\S)|(?<=www)\.")


def as_markdown(report: Report) -> str:
    return "\n\n".join(_paragraphs(report)) + "\n"


def _paragraphs(report: Report) -> Iterator[str]:
    tally = ", ".join(words for _, words in digest.tally(report.counts))
    yield f"## Browser scenarios{_escaped(digest.scope(report))}"
    yield f"**{digest.headline(report)}**" + (f": {tally} in {digest.elapsed(report.duration_ms)}" if tally else "")
    problems = [
        *(f"### ✗ {_escaped(each.title)}\n\n{_fenced(trouble_lines(each))}" for each in digest.troubles(report)),
        *(_fenced(diagnostic_lines(diagnostic)) for diagnostic in report.diagnostics),
    ]
    yield from problems[:_BLOCKS_SHOWN]
    yield from _rest(len(problems) - _BLOCKS_SHOWN)
    for heading, *lines in remarks(report):
        yield f"### {plain([heading]).strip()}\n\n{_fenced(lines)}"
    if report.scenarios:
        yield f"<details><summary>Every run ({len(report.scenarios):,})</summary>"
        yield "\n".join(_table(report))
        yield from _rest(len(report.scenarios) - _RUNS_SHOWN)
        yield "</details>"


def _table(report: Report) -> Iterator[str]:
    yield "| Result | Scenario | File | Time |\n|---|---|---|--:|"
    for run in digest.by_urgency(report.scenarios)[:_RUNS_SHOWN]:
        result = f"{digest.STATUS_MARKS[run.status]} {digest.STATUS_WORDS[run.status]}"
        yield f"| {result} | {_escaped(digest.title(run))} | {_escaped(run.file)} | {digest.elapsed(run.duration_ms)} |"


def _rest(number: int) -> list[str]:
    return [f"{number:,} more are in the HTML and JSON reports."] if number > 0 else []


def _escaped(text: str) -> str:
    line = _MARKUP.sub(r"\\\g<0>", clip(" ".join(printable(text).split()), _CELL_LENGTH))
    return line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _fenced(lines: Iterable[Line]) -> str:
    text = clip(textwrap.dedent(plain(lines)).rstrip(), _BLOCK_LENGTH)
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
