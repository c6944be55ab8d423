# mypy: disable-error-code="empty-body"
"""What Python asks the measuring script, declared as in `reading/protocol.py`."""

from typing import Literal, TypedDict

from ...core.targets import Target
from ..reading.calls import Script
from ..reading.questions import Element
from ..reading.shapes import Held, PlainBox, Point

measuring = Script("measuring")


class Measured(TypedDict):
    state: Literal["found"]
    box: PlainBox
    role: str | None
    landmark: str | None
    overflow: Point
    clipped: bool
    order: int
    test_id: str | None
    element_id: str | None
    text: str | None


class Outlined(Measured):
    label: str


class Mask(Held):
    box: PlainBox


class FrameOrigin(Point):
    scale: float
    order: int


class ViewportSize(TypedDict):
    width: int
    height: int


class ScrollPosition(Point):
    element: str


class PageMeasures(TypedDict):
    theme: Literal["dark", "light"]
    viewport: ViewportSize
    scroll: ScrollPosition
    window_scroll: Point
    overflow: Point


class HeldStill(TypedDict):
    fontsLoaded: bool


@measuring.question
def measure(target: Target, /) -> Measured: ...


@measuring.question
def masks(target: Target, /) -> list[Mask]:
    """Every match, also behind a backdrop."""


@measuring.command
def outline(*, masks: list[str], limit: int) -> list[Outlined]:
    """The page's landmarks, headings and controls: one more than `limit` at most."""


@measuring.command
def frame_origin(element: Element, /) -> FrameOrigin: ...


@measuring.command
def page_facts() -> PageMeasures: ...


@measuring.command
def hold_still(*, full_page: bool, wait_ms: float) -> HeldStill:
    """Waits for fonts and pictures, and stops animations."""


@measuring.command
def visit_lazy_pictures() -> bool:
    """Scrolls to the pictures that a script loads on approach, and back. False when there are none."""


@measuring.command
def let_go() -> None:
    """Starts the endless animations again."""
