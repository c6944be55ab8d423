# mypy: disable-error-code="empty-body"
"""What `whenever` asks the page."""

from typing import TypedDict

from ...core.targets import Target
from .calls import Script
from .questions import Element
from .shapes import ElementFacts, PageTarget

script = Script("banners")


class PageBanner(TypedDict):
    see: PageTarget
    click: PageTarget


class ShownBanner(TypedDict):
    index: int
    button: ElementFacts | None
    """Null while there is nothing to click."""


@script.command
def shown_banners(*, banners: list[PageBanner]) -> list[ShownBanner]:
    """Those that this document shows now. It never waits."""


@script.question
def banner_button(target: Target, /, *, click: PageTarget) -> ElementFacts:
    """The same for one banner, as a question, since those go on into frames."""


@script.command
def watch_button(element: Element, /) -> None:
    """Before a banner's button is clicked. It also notes what has the focus."""


@script.command
def has_button_gone() -> bool:
    """Whether it has been out of sight since, however briefly."""


@script.command
def give_focus_back() -> None: ...
