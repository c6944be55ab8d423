"""What became of a `capture` step: its files, and how it compares with its baseline and its design."""

from typing import Literal

from pydantic import Field

from .looks import Look
from .manifest import Box, Size, TargetState
from .record import Record

Verdict = Literal["passed", "failed", "review"]
ClauseKind = Literal["requested", "dependent", "protected", "preserved", "required"]
ClauseStatus = Literal["pass", "fail", "unavailable", "conflict"]
DifferenceKind = Literal[
    "appeared",
    "vanished",
    "moved",
    "resized",
    "overflow",
    "clipping",
    "role",
    "relation",
    "pixels",
    "repainted",
    "picture_size",
]


class SavedFile(Record):
    path: str
    """Absolute in memory. In a written report it is relative to that report."""


class Picture(SavedFile):
    size: Size


class Overlay(Record):
    """A target or a design's region, to draw on a picture."""

    name: str
    status: TargetState = "found"
    box: Box | None = None


class Difference(Record):
    kind: DifferenceKind
    target: str
    aspect: str
    """What a clause would name: `x`, `width`, `visibility`, `overlaps`..."""
    other: str | None = None
    """For a relation, the second target."""
    before: bool | float | None = None
    after: bool | float | None = None
    change: str
    """The words that follow the target's name: `grew 24 px wider`."""
    unexpected: bool = True
    """False when a clause of the change contract speaks of it."""


class ClauseResult(Record):
    """One clause of a change contract, or one requirement of a design reference."""

    kind: ClauseKind
    status: ClauseStatus
    target: str
    other: str | None = None
    wanted: str
    measured: str


class Comparison(Record):
    """A capture against its baseline."""

    status: Literal["same", "accounted", "different", "missing", "incomparable", "corrupt"]
    """`accounted` means that the change contract holds and explains every difference."""
    reasons: list[str] = Field(default_factory=list)
    """Why nothing was compared."""
    warnings: list[str] = Field(default_factory=list)
    differences: list[Difference] = Field(default_factory=list)
    differences_left_out: int = 0
    clauses: list[ClauseResult] = Field(default_factory=list)
    before: Picture | None = None
    """The run's own copy of the baseline's picture."""
    before_targets: list[Overlay] = Field(default_factory=list)
    diff: Picture | None = None


class ReferenceResult(Record):
    """A capture against a design."""

    status: Literal["pass", "fail", "unavailable", "not_evaluated"]
    file: str
    reasons: list[str] = Field(default_factory=list)
    """Why it was not evaluated."""
    requirements: list[ClauseResult] = Field(default_factory=list)
    picture: Picture | None = None
    """The run's own copy of the design."""
    regions: list[Overlay] = Field(default_factory=list)
    """In the design's pixels."""


class SourceLine(Record):
    file: str
    line: int


class SourceMatch(Record):
    status: Literal["one", "several", "none"]
    kind: Literal["test_id", "id", "text"] | None = None
    """Which of the target's marks was found."""
    sought: str | None = None
    places: list[SourceLine] = Field(default_factory=list)
    places_left_out: int = 0


class ContextTarget(Record):
    name: str
    status: TargetState
    role: str | None = None
    before: Box | None = None
    after: Box | None = None
    source: SourceMatch | None = None
    """Only with `--source`."""


class LeftOut(Record):
    clauses: int = 0
    unexpected: int = 0
    targets: int = 0


class Context(Record):
    """The least that someone needs to correct a failed capture, most urgent first and of bounded size."""

    clauses: list[ClauseResult]
    unexpected: list[Difference]
    targets: list[ContextTarget]
    left_out: LeftOut


class CaptureResult(Record):
    name: str
    id: str
    """The name and the run's cell, as its baseline's files are called."""
    status: Verdict = "passed"
    file: str
    line: int
    """Where the `capture` step stands."""
    picture: Picture
    manifest: SavedFile
    partial: bool = False
    targets: list[Overlay] = Field(default_factory=list)
    comparison: Comparison | None = None
    reference: ReferenceResult | None = None
    context: Context | None = None
    look: Look | None = None
