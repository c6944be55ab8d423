"""Where targets are in the window, through any frames that they are in."""

from typing import TYPE_CHECKING

from ...core.manifest import Box, Measurement, Overflow, Scroll, Size
from ...core.record import Record
from ..reading.questions import Answer, Element
from . import protocol

if TYPE_CHECKING:
    from ..reading.finder import Finder


class PageFacts(Record):
    theme: str
    viewport: Size
    scroll: Scroll
    window_scroll: Scroll
    overflow: Overflow


async def page_facts(finder: "Finder") -> PageFacts:
    return PageFacts.model_validate(await finder.run(protocol.page_facts()))


async def measurement(finder: "Finder", answer: Answer[protocol.Measured]) -> Measurement:
    """From the answer to `measure`. Its words are as the page gave them, and not yet redacted."""
    found = Measurement.model_validate(answer.value)
    assert found.box
    found.box, order = await in_window(finder, found.box, answer.outer)
    found.order = found.order if order is None else order
    return found


async def in_window(finder: "Finder", box: Box, outer: Element | None) -> tuple[Box, int | None]:
    """The box as the top page has it, and where its outermost frame stands in reading order."""
    order = None
    while outer:
        origin = await finder.run(protocol.frame_origin(outer))
        scale, order, outer = origin["scale"], origin["order"], outer.outer
        x, y = origin["x"] + box.x * scale, origin["y"] + box.y * scale
        box = Box(x=x, y=y, width=box.width * scale, height=box.height * scale)
    return box, order
