"""A question for the page, and its answer, as plain data. Steps build these without loading a browser library."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.fields import Matches
from ...core.targets import Target
from ..backends.errors import PageChanged as PageChanged
from .misses import Miss

if TYPE_CHECKING:
    from playwright.async_api import Frame


def kept_loading() -> Problem:
    """For a page that was still changing when the step's time was over."""
    return Problem(Code.TIMEOUT, "the page kept loading again", hint="look for a redirect loop")


@dataclass(frozen=True)
class Element:
    """Something that the page holds for us, good until that page is left."""

    frame: "Frame"
    facts: dict[str, Any]
    outer: "Element | None" = None
    """The iframe that it is in."""

    @property
    def handle(self) -> str:
        return str(self.facts["handle"])

    @property
    def kind(self) -> str | None:
        return self.facts.get("kind")

    def __str__(self) -> str:
        return str(self.facts["label"])


@dataclass
class Answer:
    value: Any = None
    frame: "Frame | None" = None
    outer: Element | None = None
    miss: Miss | None = None
    is_hopeless: bool = False

    def element(self) -> Element:
        assert self.frame
        return Element(self.frame, self.value, self.outer)


@dataclass(frozen=True)
class Question:
    name: str
    args: dict[str, Any] = field(default_factory=dict)
    target: Target | Element | None = None
    """Goes to the page as `target`. Its frames decide where the question is asked."""
    area: Target | None = None
    """For a question with no target: goes to the page as `area`."""
    extension: Path | None = None


def for_page(target: Target, depth: int = 0, step: int = 1) -> dict[str, Any]:
    """A target as the page's resolver takes it. `depth` lets a miss say which link of the `in` chain it is about."""
    return {
        "kind": target.kind,
        "role": target.role,
        "text": text_for_page(target.text),
        "choices": [for_page(choice, depth, 0) for choice in target.choices],
        "within": target.within and for_page(target.within, depth + step, step),
        "nth": target.nth,
        "depth": depth,
    }


def text_for_page(text: str | Matches | None) -> Any:
    return text if text is None or isinstance(text, str) else {"matches": text.matches}
