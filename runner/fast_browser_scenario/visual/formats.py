"""The two files that people write for captures: a change contract and a design reference."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, FiniteFloat, model_validator

from ..core.fields import Mistake, Words, Written, one_or_more, text_schema
from ..core.text import listing
from .amounts import AMOUNT, NUMBER, TypedAmount
from .geometry import DIMENSIONS, RELATIONS, Dimension

MAX_ENTRIES = 500
EXPECTATION = re.compile(
    rf"(?P<word>changes|unchanged)|(?P<way>increases|decreases)(?: by (?P<by>{AMOUNT}))?|(?P<value>-?{NUMBER}) *(?:px)?"
)


def _expectation(typed: object) -> str:
    text = " ".join(str(typed).lower().split())
    if not EXPECTATION.fullmatch(text):
        hint = "write increases, decreases, changes, unchanged, increases by 24px, or a value such as 240px"
        raise Mistake("this does not say what happens to the length", hint)
    return text


Expectation = Annotated[str, BeforeValidator(_expectation), text_schema(examples=["increases", "240px"])]


class Related(Written):
    """Each of these names a second target."""

    above: str | None = None
    below: str | None = None
    left_of: str | None = None
    right_of: str | None = None
    inside: str | None = None
    overlaps: str | None = None
    clear_of: str | None = None
    wider_than: str | None = None

    def relations(self) -> dict[str, str]:
        return {name: other for name in (*RELATIONS, "follows") if (other := getattr(self, name, None)) is not None}


class Clause(Related):
    target: Words
    """A name from the capture's targets."""
    x: Expectation | None = None
    y: Expectation | None = None
    width: Expectation | None = None
    height: Expectation | None = None
    within: TypedAmount | None = None
    """How far from a value is still right: `4px` or `5%`."""
    visibility: Literal["visible", "hidden", "changes", "unchanged"] | None = None
    overflows: bool | None = None
    clipped: bool | None = None
    pixels: Literal["changes", "unchanged"] | None = None
    """How it is painted: its colours and its words."""
    follows: str | None = None
    """A target that comes earlier in reading order."""

    def aspects(self) -> dict[str, str | bool]:
        """What it says about the target itself."""
        names = (*DIMENSIONS, "visibility", "overflows", "clipped", "pixels")
        return {name: said for name in names if (said := getattr(self, name)) is not None}

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.target in self.relations().values():
            raise Mistake("this relates a target to itself", "name two different targets")
        if self.within is not None and not any(
            re.search(r"\d|unchanged", str(getattr(self, name))) for name in DIMENSIONS
        ):
            raise Mistake("within needs a value beside it", "add one such as width: 240px, or remove it", "within")
        return self


def _says_what(clause: Clause) -> Clause:
    if not (clause.aspects() or clause.relations()):
        raise Mistake("this does not say what changes", f"write it like {{target: {clause.target}, width: increases}}")
    return clause


def _keeps(clause: Clause) -> Clause:
    if changing := [name for name, said in clause.aspects().items() if re.match("changes|..creases", str(said))]:
        raise Mistake(f"a change of {listing(changing)} cannot be kept", "move this under requested or dependent")
    return clause


Changing = Annotated[Clause, AfterValidator(_says_what)]
Keeping = Annotated[Clause, AfterValidator(_keeps)]


class Change(Written):
    """What an edit is meant to do to one capture, and what it must leave alone."""

    version: Literal[1] = 1
    capture: Words
    """The name that the `capture` step gives."""
    description: str | None = None
    requested: list[Changing] = Field(default_factory=list, max_length=MAX_ENTRIES)
    """Must happen."""
    dependent: list[Changing] = Field(default_factory=list, max_length=MAX_ENTRIES)
    """May follow from it."""
    protected: list[Keeping] = Field(default_factory=list, max_length=MAX_ENTRIES)
    """Must not change at all."""
    preserved: list[Keeping] = Field(default_factory=list, max_length=MAX_ENTRIES)
    """Must still hold."""


class Region(Written):
    """In the image's own pixels."""

    x: FiniteFloat
    y: FiniteFloat
    width: FiniteFloat = Field(gt=0)
    height: FiniteFloat = Field(gt=0)


class Requirement(Related):
    region: str
    match: Annotated[list[Dimension], one_or_more(Dimension)] = Field(default_factory=list)
    """What the target must have in common with its region."""
    within: TypedAmount | None = None
    """In the viewport's pixels, or as a share of the design's value."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not (self.match or self.relations()):
            raise Mistake("this requires nothing of the region", "add match: [x, width], or a relation such as above")
        if self.within is not None and not self.match:
            raise Mistake("within needs match beside it", "add match: [x, width], or remove it", "within")
        return self


class Reference(Written):
    """A design, with regions that bear the names of a capture's targets."""

    version: Literal[1] = 1
    image: Path
    """A PNG, JPEG or WebP, relative to this file."""
    viewport: str
    """The viewport that the design shows, such as `1280x720`. The image may be a multiple of it."""
    theme: Literal["light", "dark"] | None = None
    state: str | None = None
    """When given, the capture must declare the same `state`."""
    regions: dict[str, Region] = Field(default_factory=dict, max_length=MAX_ENTRIES)
    requirements: list[Requirement] = Field(default_factory=list, max_length=MAX_ENTRIES)
