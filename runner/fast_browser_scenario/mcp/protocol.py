# mypy: disable-error-code="empty-body"
"""What is asked of `web/outline/main.ts`, declared as in `browser/reading/protocol.py`."""

from typing import Literal, TypedDict

from ..authoring.recording.transcript import Named
from ..browser.reading.calls import Script
from ..browser.reading.shapes import ElementFacts

outlining = Script("outline")


class OutlinePart(TypedDict):
    kind: Literal["area", "row", "heading", "text", "frame", "click", "fill", "select", "check", "upload"]
    """For a control, the verb that uses it."""
    depth: int
    role: str
    text: str
    value: str
    states: list[str]
    options: list[str]
    frame: ElementFacts | None


class PageOutline(TypedDict):
    title: str
    parts: list[OutlinePart]
    isCut: bool


@outlining.command
def outline(*, limit: int) -> PageOutline:
    """What a person can read and use, in the page's order."""


@outlining.command
def outline_targets(*, indexes: list[int]) -> list[Named | None]:
    """For these parts of the last outline. Each is tried on the page, which is too slow to do for all."""
