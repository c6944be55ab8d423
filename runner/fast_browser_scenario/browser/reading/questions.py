"""A question for the page, and its answer, as plain data. Steps build these without loading a browser library."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.fields import Matches
from ...core.targets import Target
from ..backends.errors import PageChanged as PageChanged
from .shapes import ControlKind, ElementFacts, PageTarget, ReachedFacts, Wanted

if TYPE_CHECKING:
    from playwright.async_api import Frame

Reply_co = TypeVar("Reply_co", covariant=True)


def kept_loading() -> Problem:
    """For a page that was still changing when the step's time was over."""
    return Problem(Code.TIMEOUT, "the page kept loading again", hint="look for a redirect loop")


@dataclass(frozen=True)
class Element:
    """Something that the page holds for us, good until that page is left."""

    frame: "Frame"
    facts: ElementFacts
    outer: "Element | None"
    """The iframe that it is in."""

    @property
    def handle(self) -> str:
        return self.facts["handle"]

    @property
    def kind(self) -> ControlKind | None:
        return self.facts["kind"]

    @property
    def description(self) -> str:
        """With the area that it is in, so that a reader can tell it from others of its name."""
        return ", in ".join(filter(None, [self.facts["label"], self.facts.get("where")]))

    def __str__(self) -> str:
        return self.facts["label"]


@dataclass(frozen=True)
class Reached(Element):
    """An element that is ready for use, with a point on the tab where the pointer meets it."""

    facts: ReachedFacts
    x: float
    y: float


@dataclass(frozen=True)
class Question(Generic[Reply_co]):
    """Asked again and again until it holds. See `Finder.ask`."""

    name: str
    args: dict[str, Any]
    target: Target | Element | None
    """Its frames decide where the question is asked."""
    area: Target | None
    """The step's `in`, for a question that has no target."""
    extension: str | None
    may_guess: bool = True
    """Whether the resolver may use the rules that guess."""


@dataclass(frozen=True)
class Command(Generic[Reply_co]):
    """Run once. See `Finder.run`."""

    name: str
    args: dict[str, Any]
    element: Element | None
    extension: str | None


@dataclass(frozen=True)
class Answer(Generic[Reply_co]):
    """The reply to a question that held."""

    value: Reply_co
    frame: "Frame"
    outer: Element | None
    """The iframe that it was asked in."""

    def element(self: "Answer[ElementFacts]") -> Element:
        return Element(self.frame, self.value, self.outer)


def for_page(target: Target) -> PageTarget:
    """A target as the page's resolver takes it."""
    indexes = {id(part): index for index, part in enumerate(target.parts())}

    def convert(part: Target, outer_index: int) -> PageTarget:
        # A choice of `first_of` counts as the target that holds it.
        index = indexes.get(id(part), outer_index)
        return {
            "kind": part.kind,
            "role": part.role,
            "text": text_for_page(part.text),
            "choices": [convert(choice, index) for choice in part.choices],
            "within": convert(part.within, index) if part.within else None,
            "nth": part.nth,
            "places": [{"side": side, "anchor": convert(anchor, index)} for side, anchor in part.places],
            "depth": index,
        }

    return convert(target, 0)


@overload
def text_for_page(text: str | Matches) -> Wanted: ...
@overload
def text_for_page(text: str | Matches | None) -> Wanted | None: ...
def text_for_page(text: str | Matches | None) -> Wanted | None:
    return text if text is None or isinstance(text, str) else {"matches": text.matches}
