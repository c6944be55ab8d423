# mypy: disable-error-code="empty-body"
"""What the search for a tooltip asks the page."""

from ...core.targets import Target
from .calls import Script
from .questions import Element
from .shapes import ElementFacts

script = Script("tooltips")


class NamelessIcon(ElementFacts):
    x: float
    y: float
    picture: str
    """The same for icons that look the same."""


@script.question
def nameless_icons(target: Target, /) -> list[NamelessIcon]:
    """Those in view that the target could mean, the likeliest first."""


@script.command
def has_tooltip_saying(element: Element, /, *, words: str) -> bool | None:
    """Call it once the pointer is on the icon. It waits for a tooltip, and gives null if none comes."""
