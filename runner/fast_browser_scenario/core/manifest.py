"""What a capture measured. It is saved as JSON beside the picture, and holds no secret and no field's value."""

from typing import Literal

from pydantic import Field, FiniteFloat

from .record import Record

MANIFEST_VERSION = 1

TargetState = Literal["found", "hidden", "missing", "ambiguous"]


class Size(Record):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


class Box(Record):
    """A rectangle in CSS pixels, measured from the picture's top left corner."""

    x: FiniteFloat
    y: FiniteFloat
    width: FiniteFloat
    height: FiniteFloat

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Overflow(Record):
    """By how many pixels the content is larger than the room for it."""

    x: FiniteFloat = 0
    y: FiniteFloat = 0


class Scroll(Record):
    element: str = "page"
    """What scrolls: `page`, or the panel that does in its place."""
    x: FiniteFloat = 0
    y: FiniteFloat = 0


class Browser(Record):
    engine: str = "chromium"
    name: str
    version: str


class Measurement(Record):
    """One target. Only one that was found has a box."""

    state: TargetState
    box: Box | None = None
    role: str | None = None
    landmark: str | None = None
    """The role of the nearest landmark around it."""
    overflow: Overflow = Field(default_factory=Overflow)
    """Content that spills out of it or is cut off. Content that a person can scroll to does not count."""
    clipped: bool = False
    """Whether something around it cuts a part of it off."""
    order: int | None = None
    """Its place among the capture's targets, in reading order."""
    test_id: str | None = None
    element_id: str | None = None
    text: str | None = None
    """The first words that it shows, to find it in the source by."""


class Manifest(Record):
    version: int = MANIFEST_VERSION
    name: str
    status: Literal["complete", "partial"] = "complete"
    """`partial` when a target was not found, or the page had more than a capture holds."""
    url: str
    """Without query or fragment. A baseline keeps the path alone."""
    viewport: Size
    theme: str
    state: str | None = None
    """What the scenario declares about the page, such as `signed in`."""
    browser: Browser
    full_page: bool = False
    scroll: Scroll = Field(default_factory=Scroll)
    page_overflow: Overflow = Field(default_factory=Overflow)
    console_errors: list[str] = Field(default_factory=list)
    failed_requests: list[str] = Field(default_factory=list)
    targets: dict[str, Measurement] = Field(default_factory=dict)
    masks: list[Box] = Field(default_factory=list)
    """What is painted over in the picture, by the step's `mask`."""
    picture_sha256: str
    """Of the PNG of the same name, so that a picture and a manifest that do not belong together are noticed."""
    supersedes: str | None = None
    """In a baseline, the fingerprint of the one that it replaced."""
