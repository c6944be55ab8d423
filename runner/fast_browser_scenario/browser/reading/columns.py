# mypy: disable-error-code="empty-body"
"""What `see_sorted` asks the page."""

from typing import TypedDict

from ...core.targets import Target
from .calls import Script
from .shapes import Sketch

script = Script("columns")


class ColumnCell(Sketch):
    text: str
    ranks: list[int]
    """Its place in the alphabet, once for each way that apps sort text."""


class Column(TypedDict):
    cells: list[ColumnCell]
    """As they are drawn, from the top."""
    lastRowStartsWith: str


@script.question
def columns(*, area: Target | None, heading: str) -> list[Column]:
    """The column with this heading, of each table that has one."""


@script.question
def as_column(target: Target, /) -> list[Column]:
    """Everything that the target finds, as one column."""
