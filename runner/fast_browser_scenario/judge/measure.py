"""The checks that need no model: contrast, a blank page, broken images, overlapping text and sideways overflow."""

import asyncio
import io
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image
from pydantic import BaseModel

from ..core.looks import Check, Finding
from ..core.manifest import Box, Size
from ..core.page_scripts import bundle, call_script, reader_script
from ..core.redaction import Redactor
from ..core.text import clip
from .pixels import Ink, Pixels, contrast, corners, is_flat

if TYPE_CHECKING:
    from playwright.async_api import FloatRect, Page

LEAST_CONTRAST = 3.0
"""WCAG's floor for any text. Its 4.5 for body text is `see_accessible`'s business: many working pages miss it."""
_SMALLEST_PICTURE = 64
_CORNERS_OF_A_DRAWING = 400
_MOST_OF_A_KIND = 5


class Patch(BaseModel):
    """A piece of a line of text that nothing covers."""

    text: str
    in_field: bool
    """Then `text` is the field's label."""
    box: Box
    ink: Ink | None
    must_be_legible: bool


class SidewaysOverflow(BaseModel):
    pixels: int
    element: str | None


class Framing(BaseModel):
    """What the judge's script in the page is asked about."""

    full_page: Box | None
    masks: list[Box]


class Drawn(BaseModel):
    """What it answers."""

    scale: float
    patches: list[Patch]
    pictures: list[Box]
    broken_images: list[str]
    overlaps: list[tuple[str, str]]
    overflow: SidewaysOverflow | None


async def measure(
    page: "Page",
    console_errors: Sequence[str],
    redactor: Redactor,
    full_page: Size | None = None,
    masks: Sequence[Box] = (),
) -> list[Finding]:
    """Every fault outside the masks, in the window or in so much of the full page.

    The picture taken here has nothing painted over, and never leaves memory.
    """
    part: FloatRect | None = (
        None if full_page is None else {"x": 0, "y": 0, "width": full_page.width, "height": full_page.height}
    )
    png = await page.screenshot(full_page=bool(part), clip=part, scale="css", animations="disabled", timeout=0)
    framing = Framing.model_validate({"full_page": part, "masks": masks})
    await page.evaluate(reader_script() + bundle("judge"))
    facts = Drawn.model_validate(json.loads(await page.evaluate(call_script("drawn", framing.model_dump())))[0])

    def quote(text: str) -> str:
        return f'"{clip(" ".join(redactor.text(text).split()), 60)}"'

    faults = await asyncio.to_thread(_faults, facts, png, quote)
    faults["no_console_errors"] = [
        f"the console has an error: {clip(redactor.log(text), 200)}" for text in console_errors
    ]
    return [Finding(check=check, message=message) for check, found in faults.items() for message in _first_few(found)]


def _faults(facts: Drawn, png: bytes, quote: Callable[[str], str]) -> dict[Check, list[str]]:
    picture = np.asarray(Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB"))

    def cut(box: Box) -> Pixels:
        edges = (box.x, box.y, box.right, box.bottom)
        left, top, right, bottom = (max(0, round(edge * facts.scale)) for edge in edges)
        return picture[top:bottom, left:right]

    texts = [(patch, pixels) for patch in facts.patches if (pixels := cut(patch.box)).size]
    large = [cut(box) for box in facts.pictures if min(box.width, box.height) >= _SMALLEST_PICTURE]
    has_content = any(part.size and not is_flat(part) for part in [*(pixels for _, pixels in texts), *large])
    is_blank = not has_content and corners(picture) < _CORNERS_OF_A_DRAWING
    faintest: dict[tuple[str, bool], float] = {}
    for patch, pixels in texts:
        if patch.must_be_legible:
            words = (patch.text, patch.in_field)
            faintest[words] = min(contrast(pixels, patch.ink), faintest.get(words, LEAST_CONTRAST))
    return {
        "blank": ["the page is blank: it shows no text and no picture"] if is_blank else [],
        "contrast": [
            f"{'the text in the field ' if in_field else ''}{quote(text)} is hard to read: "
            f"its contrast is {int(ratio * 10) / 10}:1, under {LEAST_CONTRAST:g}:1"
            for (text, in_field), ratio in sorted(faintest.items(), key=lambda entry: entry[1])
            if ratio < LEAST_CONTRAST
        ],
        "broken_images": [f"the image {quote(name)} did not load" for name in facts.broken_images],
        "overlap": [f"{quote(one)} and {quote(other)} are drawn over each other" for one, other in facts.overlaps],
        "overflow": [_describe_overflow(facts.overflow, quote)] if facts.overflow else [],
    }


def _describe_overflow(overflow: SidewaysOverflow, quote: Callable[[str], str]) -> str:
    cause = f", because of {quote(overflow.element)[1:-1]}" if overflow.element else ""
    return f"the page is {overflow.pixels}px wider than the screen{cause}"


def _first_few(messages: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(messages))
    shown = distinct[:_MOST_OF_A_KIND]
    if more := len(distinct) - len(shown):
        shown[-1] += f" (and {more:,} more like it)"
    return shown
