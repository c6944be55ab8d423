"""How boxes stand to each other. `see_layout`, baselines, contracts and designs all mean the same by these words."""

from collections.abc import Callable
from typing import Literal, get_args

from ..core.manifest import Box

NOISE = 0.5
"""Browsers place boxes on fractions of a pixel. Up to this much is no difference."""

Dimension = Literal["x", "y", "width", "height"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)


def shared_width(a: Box, b: Box) -> float:
    """How much of the horizontal axis both cover. A gap between them is negative."""
    return min(a.right, b.right) - max(a.x, b.x)


def shared_height(a: Box, b: Box) -> float:
    return min(a.bottom, b.bottom) - max(a.y, b.y)


def overlaps(a: Box, b: Box) -> bool:
    return shared_width(a, b) > NOISE and shared_height(a, b) > NOISE


def protrusions(a: Box, b: Box) -> dict[str, float]:
    """How far `a` sticks out of `b`, on each side where it does."""
    sides = {"left": b.x - a.x, "right": a.right - b.right, "top": b.y - a.y, "bottom": a.bottom - b.bottom}
    return {side: distance for side, distance in sides.items() if distance > NOISE}


RELATIONS: dict[str, Callable[[Box, Box], bool]] = {
    "above": lambda a, b: a.bottom - b.y <= NOISE and a.y < b.y,
    "below": lambda a, b: RELATIONS["above"](b, a),
    "left_of": lambda a, b: a.right - b.x <= NOISE and a.x < b.x,
    "right_of": lambda a, b: RELATIONS["left_of"](b, a),
    "inside": lambda a, b: not protrusions(a, b),
    "overlaps": overlaps,
    "clear_of": lambda a, b: not overlaps(a, b),
    "wider_than": lambda a, b: a.width - b.width > NOISE,
}


def px(length: float) -> str:
    """`24 px`, `0.6 px`."""
    return f"{round(length, 1) + 0:g} px"


def phrase(relation: str) -> str:
    """The words between two names: `is left of`, `overlaps`."""
    return relation if relation in ("overlaps", "follows") else f"is {relation.replace('_', ' ')}"


def describe(relation: str, a: Box, b: Box, other: str) -> str:
    """Where `a` really is, in the terms that a check of this relation cares about."""
    if relation == "wider_than":
        return f"is {px(a.width)} wide, and {other} is {px(b.width)} wide"
    if relation == "inside" and not protrusions(a, b):
        return f"is inside {other}"
    if relation == "inside" and overlaps(a, b):
        sides = (f"{px(distance)} at the {side}" for side, distance in protrusions(a, b).items())
        return f"sticks out of {other} by {' and '.join(sides)}"
    if overlaps(a, b):
        return f"overlaps {other} by {px(shared_width(a, b))} across and {px(shared_height(a, b))} down"
    gaps = {"above": b.y - a.bottom, "below": a.y - b.bottom, "left_of": b.x - a.right, "right_of": a.x - b.right}
    sides = (f"{px(max(gap, 0))} {side.replace('_', ' ')}" for side, gap in gaps.items() if RELATIONS[side](a, b))
    return f"is {' and '.join(sides) or 'level with'} {other}"


def scaled(box: Box, factor: float) -> Box:
    return Box(x=box.x * factor, y=box.y * factor, width=box.width * factor, height=box.height * factor)


def grown(box: Box, margin: float) -> Box:
    return Box(x=box.x - margin, y=box.y - margin, width=box.width + 2 * margin, height=box.height + 2 * margin)


def differing(before: Box, after: Box) -> list[Dimension]:
    return [name for name in DIMENSIONS if abs(getattr(after, name) - getattr(before, name)) > NOISE]
