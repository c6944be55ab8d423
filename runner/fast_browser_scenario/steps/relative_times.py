"""Noticing that a capture differs only where the page says something like "2 minutes ago"."""

import asyncio
from contextlib import suppress
from pathlib import Path

from ..browser.reading.misses import Miss
from ..browser.reading.questions import PageChanged
from ..core.captures import CaptureResult
from ..core.diagnostics import Problem
from ..core.manifest import Box
from ..core.targets import Target
from .scene import Scene

# Each is offered to the person as a mask, so they are short and there are several.
_PATTERNS = (
    r"\bago\b|just now",
    r"\bin \d+ (second|minute|hour|day)|from now",
    r"\bvor \d|gerade eben",
    r"il y a \d",
    r"\bhace \d",
)
_TALLEST_LINES = 80
"""In pixels. A taller match is a paragraph that happens to hold such words."""


async def relative_time_advice(scene: Scene, capture: CaptureResult, full_page: bool) -> str | None:
    """For a capture whose picture differs from its baseline's, while its page is still there."""
    from ..browser.capture import measuring, protocol

    comparison, finder = capture.comparison, scene.finder
    if not (comparison and comparison.status == "different" and comparison.before and comparison.diff):
        return None
    if comparison.before.size != capture.picture.size:
        return None
    with suppress(Problem, PageChanged):
        scrolled = (await measuring.page_facts(finder)).window_scroll.y if full_page else 0
        for pattern in _PATTERNS:
            answer = await finder.once(protocol.masks(Target.model_validate({"matches": pattern})), explain_miss=True)
            boxes = [] if isinstance(answer, Miss) else [match["box"] for match in answer.value]
            # Whole lines, since the words after a time move when it grows.
            lines = [
                Box(x=0, y=box["y"] + scrolled, width=capture.picture.size.width, height=box["height"])
                for box in boxes
                if box["height"] <= _TALLEST_LINES
            ]
            if not lines:
                continue
            if await asyncio.to_thread(_is_same_outside, lines, comparison.before.path, capture.picture.path):
                return (
                    "The picture differs only on lines that show a time such as “2 minutes ago”. "
                    f"To leave such times out, add this line to the capture step: mask: {{matches: '{pattern}'}}. "
                    "Or, if the page works them out itself, fix its clock with a first step such as "
                    "- clock: 2031-03-04T09:00. Then run it and approve it once more."
                )
    return None


def _is_same_outside(lines: list[Box], *paths: str) -> bool:
    from ..visual import pictures, pixels

    before, after = (pictures.decode(Path(path).read_bytes()) for path in paths)
    return not pixels.changed(before, after, lines).any()
