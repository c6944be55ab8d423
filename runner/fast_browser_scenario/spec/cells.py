"""The matrix and the data: what one file is multiplied into."""

import itertools
import math
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from ..core.diagnostics import InvalidInput
from ..core.templates import Lookup, fill
from .files import SettingsFile
from .layers import Layer
from .odd_rows import OddRow
from .rows import read_rows
from .schema import schema_of
from .schema_mistakes import refusal
from .settings import MATRIX_SETTINGS, DataFile, Settings
from .shaping import Shaper
from .spelling import own_spelling
from .validation import build, model_mistakes

MAX_RUNS = 10_000


@dataclass(frozen=True)
class Cell:
    """One choice from each of the matrix's lists."""

    choices: dict[str, str]
    layer: Layer
    lists: dict[str, list[str]]

    def labels(self, passwords: Container[str]) -> dict[str, str]:
        """For ids and file names, which are never masked. A password goes by its place in its list."""
        return {
            key: f"#{self.lists[key].index(value) + 1}" if key in passwords else value
            for key, value in self.choices.items()
        }


def matrix_cells(file: SettingsFile | None, decided: set[str]) -> list[Cell]:
    """`decided` are the settings that a flag gives, which the matrix then no longer varies."""
    if file is None:
        return [Cell({}, Layer({}), {})]
    lists: dict[str, list[str]] = {}
    for written, values in file.layer.data["matrix"].items():
        setting = own_spelling(written, MATRIX_SETTINGS)
        choices = list(_sound_choices(file, written, setting, values if isinstance(values, list) else [values]))
        if not values:
            file.document.complain(file.node("matrix", written), f'"{written}" is empty', "put at least one item in it")
        if choices and setting not in decided:
            lists[setting or written] = choices
    if math.prod(map(len, lists.values())) > MAX_RUNS:
        complain_of_size(file, "matrix")
        return []
    every = (dict(zip(lists, values, strict=True)) for values in itertools.product(*lists.values()))
    return [Cell(each, Layer({key: each[key] for key in each if key in MATRIX_SETTINGS}), lists) for each in every]


def complain_of_size(file: SettingsFile, key: str) -> None:
    file.document.complain(file.node(key), f"this makes more than {MAX_RUNS:,} runs", "split it into several files")


def _sound_choices(file: SettingsFile, key: str, setting: str | None, values: list[str]) -> Iterator[str]:
    schema, seen = schema_of(Settings), Counter[str]()
    for index, value in enumerate(values):
        node = file.node("matrix", key, index)
        if setting:
            shaped = Shaper(file.document, schema).shape(node, schema["properties"][setting])
            value = str(shaped).lower() if isinstance(shaped, bool) else shaped
            try:
                Settings.model_validate({setting: value})
            except ValidationError as error:
                for _, mistake in model_mistakes(error):
                    file.document.complain(node, *(refusal(value) or (f"{setting}: {mistake}", mistake.hint)))
                continue
        seen[value] += 1
        if seen[value] > 1:
            file.document.complain(node, "this stands twice in the list", "remove one")
        else:
            yield value


@dataclass(frozen=True)
class Rows:
    rows: list[dict[str, str]]
    from_file: Path | None = None
    """The CSV file, whose cells are only ever text."""


def data_rows(file: SettingsFile, lookup: Lookup, wanted: set[str]) -> Rows | None:
    """None after complaining."""
    data = file.layer.data["data"]
    if isinstance(data, list):
        return Rows(data)
    written = fill(data if isinstance(data, dict) else {"file": data}, lookup)
    named = build(file.document, file.node("data"), DataFile, written)
    if named is None:
        return None
    choices: dict[OddRow, str | None] = {"units_row": named.units_row, "total_row": named.total_row}
    try:
        return Rows(read_rows(named.file, wanted, choices, file.document.problems), named.file)
    except InvalidInput as error:
        file.document.problems += error.diagnostics
        return None
