"""CSV files as spreadsheets save them: commas, semicolons or tabs, with titles and empty rows."""

import csv
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.templates import variable_name
from ..core.text import counted
from .document import read_text
from .odd_rows import OddRow, odd_rows

SEPARATORS = ",;\t"
MAX_TITLE_ROWS = 20

_Line = tuple[int, list[str]]


@dataclass(frozen=True)
class _Reading:
    """The file as it is with one separator."""

    lines: list[_Line]
    broken_at: int | None
    header_index: int
    score: tuple[int, ...]


def read_rows(
    path: Path,
    wanted: set[str],
    choices: Mapping[OddRow, str | None] | None = None,
    warnings: list[Diagnostic] | None = None,
) -> list[dict[str, str]]:
    """Each row by column name. `wanted`, the variables that the steps read, tells the header from a title.

    A row of units or totals is dropped or kept as `choices` say. With no choice it is kept, and `warnings` hear of it.
    Raises InvalidInput. Messages quote no cell, since a cell may be a password.
    """

    def refuse(line: int, message: str, hint: str) -> InvalidInput:
        return InvalidInput(Diagnostic(file=shown_path(path), line=line, column=1, message=message, hint=hint))

    # Excel may name its separator on a first line, which is then no row.
    text = re.sub(r'\A"?sep=.?"?[ ,;\t]*(?=\n)', "", read_text(path), flags=re.IGNORECASE)
    reading = max((_reading(text, separator, wanted) for separator in SEPARATORS), key=lambda each: each.score)
    if reading.broken_at:
        raise refuse(
            reading.broken_at, "a quote in this row is not closed", 'close it; a quote inside a cell is written ""'
        )
    if len(reading.lines) <= reading.header_index + 1:
        raise refuse(1, "this file has no rows of data", "put the column names in one row, and the values below it")
    (header_line, header), *body = reading.lines[reading.header_index :]
    # A spreadsheet gives "User" its capital by itself.
    as_read = {name.lower(): name for name in sorted(wanted)}
    names = [name if name in wanted else as_read.get(name.lower(), name) for name in map(variable_name, header)]
    if len(set(filter(None, names))) < len(list(filter(None, names))):
        raise refuse(header_line, "two columns have the same name", "give each column a name of its own")
    width = _width(header)
    odd = {body[index][0]: kind for index, kind in odd_rows([cells for _, cells in body])}
    chosen = {line: (choices or {}).get(kind) for line, kind in odd.items()}
    body = [(line, cells) for line, cells in body if chosen.get(line) != "drop"]
    if warnings is not None:
        warnings += [_odd_row_warning(path, line, kind) for line, kind in odd.items() if not chosen[line]]
    for line, cells in body:
        if len(cells) < width or _width(cells) > len(header):
            raise refuse(
                line,
                f"this row has {counted(len(cells), 'cell')}, but the header on line {header_line} has {width}",
                "give every column a cell, and put quotes around a cell that holds the separator",
            )
    return [
        {name: cell for name, cell in zip(names, cells, strict=False) if name} for _, cells in body if cells != header
    ]


def _odd_row_warning(path: Path, line: int, kind: OddRow) -> Diagnostic:
    what = "the columns' units" if kind == "units_row" else "a total"
    return Diagnostic(
        file=shown_path(path),
        line=line,
        column=1,
        severity="warning",
        message=f"this row looks like {what}, but the scenario is run for it as for any other",
        hint=f"to leave it out, write data: {{file: ..., {kind}: drop}}; if it is meant to run, write {kind}: keep",
    )


def _reading(text: str, separator: str, wanted: set[str]) -> _Reading:
    reader = csv.reader(io.StringIO(text + "\n\0"), delimiter=separator, skipinitialspace=True)
    lines: list[_Line] = []
    start, broken_at = 1, None
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            # The NUL that was added ends up inside a cell only if a quote stayed open.
            if any("\0" in cell for cell in cells):
                broken_at = None if cells == ["\0"] else start
            elif any(cells):
                lines.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        broken_at = start
    lowered = {name.lower() for name in wanted}

    def as_header(index: int) -> tuple[int, int]:
        cells = lines[index][1]
        return len(lowered & {variable_name(cell).lower() for cell in cells}), sum(map(bool, cells)) > 1

    if not lines:
        return _Reading(lines, broken_at, 0, (0,))
    index = max(range(min(len(lines), MAX_TITLE_ROWS)), key=as_header)
    width = _width(lines[index][1])
    misfits = sum(_width(cells) > width or len(cells) < width for _, cells in lines[index:])
    return _Reading(lines, broken_at, index, (as_header(index)[0], -index if width == 1 else 0, width > 1, -misfits))


def _width(cells: list[str]) -> int:
    """Up to the last cell that holds something."""
    return max(index for index, cell in enumerate(cells, 1) if cell)
