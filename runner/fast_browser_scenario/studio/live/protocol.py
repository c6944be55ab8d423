# mypy: disable-error-code="empty-body"
"""What the studio asks `web/recorder/pointed.ts`, declared as in `browser/reading/protocol.py`."""

from typing import Any, TypedDict

from ...authoring.recording.transcript import Named
from ...browser.reading.calls import Script
from ...browser.reading.shapes import ElementFacts, Point, Purpose

pointing = Script("pointed")


class Namings(TypedDict):
    purpose: Purpose
    control: Named
    toSee: Named | None
    looksPressable: bool
    secret: bool
    value: str
    checked: bool


class FrameAtPoint(Point):
    scale: float
    target: dict[str, Any] | None


class AtPoint(TypedDict):
    element: ElementFacts
    frame: FrameAtPoint | None
    """Set when it is an iframe, which must then be asked itself."""
    options: list[str]
    dropsDown: bool
    names: Namings | None


@pointing.command
def at_point(*, x: float, y: float, named: bool) -> AtPoint | None:
    """What a click here would go to."""
