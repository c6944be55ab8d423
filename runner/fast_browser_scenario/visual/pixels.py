"""Which pixels changed in a way that a person could see. Imports numpy, so import it only to compare."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..core.captures import Difference
from ..core.manifest import Box, Manifest
from ..core.text import counted
from . import geometry, pictures
from .layout import ABSENT, PAGE

Colours = NDArray[np.int16]
Flags = NDArray[np.bool_]
Corner = tuple[Image.Image, int, int]
"""A picture, with the left and the top of the part that is compared."""

ROUNDING = 2
"""Of 255. Gradients and shadows are dithered by this much."""
EDGE_SHARE = 0.55
"""Moving an edge by half a pixel changes a pixel by half the contrast across it. More than this is another shape."""
_FAINT_SHARE = 0.04
_ONE_SIDED = 0.85
_INK_RADIUS = 4
_BAND = 120
"""Pictures are worked on in bands of this many rows, so that a tall one is never copied whole."""
_TINT_CELL = 12
"""The tint around a change is drawn in squares of this size, of which a band holds a whole number."""
MOST_BLANK_LINES = 8
"""Rounding makes a page a few pixels longer or wider. More than this is a change of layout."""
_HALO = 6
"""Outlines and shadows travel with a box that moves."""


def changed(before: Image.Image, after: Image.Image, masks: Iterable[Box] = ()) -> Flags:
    """A flag for each pixel that both pictures have."""
    size = min(before.width, after.width), min(before.height, after.height)
    return _changed_between((before, 0, 0), (after, 0, 0), size, masks)


def _changed_between(before: Corner, after: Corner, size: tuple[int, int], masks: Iterable[Box]) -> Flags:
    width, height = size
    flags: Flags = np.ones((height, width), np.bool_)
    for mask in masks:
        flags[_area(mask)] = False
    for top in range(0, height if width else 0, _BAND):
        y, bottom = max(top - _INK_RADIUS, 0), min(top + _BAND + _INK_RADIUS, height)
        old, new = (
            np.asarray(image.crop((left, start + y, left + width, start + bottom)).convert("RGB"))
            for image, left, start in (before, after)
        )
        band, rows = flags[top : top + _BAND], slice(top - y, top - y + _BAND)
        band &= (old[rows] != new[rows]).any(axis=2)
        if (columns := np.flatnonzero(band.any(axis=0))).size:
            near = slice(max(columns[0] - _INK_RADIUS, 0), columns[-1] + 1 + _INK_RADIUS)
            band[:, near] &= _visible(old[:, near].astype(np.int16), new[:, near].astype(np.int16))[rows]
    return flags


def blank_margin(before: Image.Image, after: Image.Image) -> int | None:
    """How many pixels only one of the pictures has. None unless they are a thin strip with nothing new in it."""
    width, height = min(before.width, after.width), min(before.height, after.height)
    if max(abs(before.width - after.width), abs(before.height - after.height)) > MOST_BLANK_LINES:
        return None
    count = 0
    for image in (before, after):
        # Each strip begins with the last line that both pictures have, which the others must repeat.
        below = np.asarray(image.crop((0, height - 1, image.width, image.height)).convert("RGB"), np.int16)
        beside = np.asarray(image.crop((width - 1, 0, image.width, image.height)).convert("RGB"), np.int16)
        for lines in (below, beside.swapaxes(0, 1)):
            if not all(_is_blank(line, lines[0]) for line in lines[1:]):
                return None
        count += image.width * image.height - width * height
    return count


def _is_blank(line: Colours, neighbour: Colours) -> bool:
    """Whether it is of one colour, or continues the line next to it."""
    return any(np.abs(line - other).max() <= ROUNDING for other in (line[0], neighbour))


def by_target(flags: Flags, before: Manifest, after: Manifest) -> list[Difference]:
    """Put each changed pixel down to the smallest target that is or was there."""
    areas: list[tuple[float, bool, str, Box]] = []
    for name in {**after.targets, **before.targets}:
        old, new = before.targets.get(name, ABSENT).box, after.targets.get(name, ABSENT).box
        still = bool(old and new and not geometry.differing(old, new))
        areas += [(box.width * box.height, still, name, box) for box in (old, new) if box]
    left, counts = flags.copy(), dict.fromkeys([name for _, _, name, _ in areas] + [PAGE], 0)
    for _, still, name, box in sorted(areas, key=lambda area: area[:2]):
        area = _area(box if still else geometry.grown(box, _HALO))
        counts[name] += int(left[area].sum())
        left[area] = False
    counts[PAGE] += int(left.sum())
    return [
        Difference(kind="pixels", target=name, aspect="pixels", after=count, change=_words(name, count, bool(areas)))
        for name, count in counts.items()
        if count
    ]


def changed_on_the_way(name: str, pictures: tuple[Image.Image, Image.Image], before: Manifest, after: Manifest) -> int:
    """How many pixels differ between a moved target's old place and its new one.

    Other targets in it answer for themselves. One that was resized, or moved by part of a pixel, gives 0.
    """
    old, new = before.targets.get(name, ABSENT).box, after.targets[name].box
    if not (old and new and (moved := set(geometry.differing(old, new))) and moved <= {"x", "y"}):
        return 0
    if any(abs(way - round(way)) > 0.02 for way in (new.x - old.x, new.y - old.y)):
        return 0
    corners, sizes, left_out = [], [], []
    for picture, box, manifest in zip(pictures, (old, new), (before, after), strict=True):
        if geometry.protrusions(box, Box(x=0, y=0, width=picture.width, height=picture.height)):
            return 0
        left, top = math.ceil(box.x), math.ceil(box.y)
        corners.append((picture, left, top))
        sizes.append((max(math.floor(box.right) - left, 0), max(math.floor(box.bottom) - top, 0)))
        others = [each.box for each in manifest.targets.values() if each.box and geometry.protrusions(box, each.box)]
        left_out += [
            geometry.grown(Box(x=each.x - left, y=each.y - top, width=each.width, height=each.height), _HALO)
            for each in (*others, *manifest.masks)
        ]
    size = min(width for width, _ in sizes), min(height for _, height in sizes)
    return int(_changed_between(corners[0], corners[1], size, left_out).sum())


def diff_picture(after: Image.Image, flags: Flags) -> bytes:
    """The new picture, faded, with what changed in red and a tint around it so that one digit can be found."""
    diff = Image.new("RGB", after.size)
    for top in range(0, after.height, _BAND):
        band = after.crop((0, top, after.width, min(top + _BAND, after.height)))
        faded = np.array(band.convert("L").point(lambda level: 190 + level // 4).convert("RGB"))
        if (red := flags[top : top + _BAND]).any():
            shared = faded[: red.shape[0], : red.shape[1]]
            cells = np.asarray(Image.fromarray(red).convert("F").reduce(_TINT_CELL)) > 0
            near = cells.repeat(_TINT_CELL, axis=0).repeat(_TINT_CELL, axis=1)[: red.shape[0], : red.shape[1]]
            shared[near] = shared[near] * (1, 0.92, 0.55)
            shared[red] = (220, 0, 40)
        diff.paste(Image.fromarray(faded), (0, top))
    return pictures.as_png(diff)


def _words(name: str, count: int, has_targets: bool) -> str:
    return f"differs in {counted(count, 'pixel')}{' outside the targets' if name == PAGE and has_targets else ''}"


def _area(box: Box) -> tuple[slice, slice]:
    top, left = max(math.floor(box.y), 0), max(math.floor(box.x), 0)
    return slice(top, max(math.ceil(box.bottom), 0)), slice(left, max(math.ceil(box.right), 0))


def _visible(old: Colours, new: Colours) -> Flags:
    """Anti-aliasing shares the same ink out differently along an edge. Another colour or shape does more."""
    change = new - old
    (old_low, old_high), (new_low, new_high) = _range_nearby(old), _range_nearby(new)
    size, contrast = np.abs(change), _over_square(np.maximum, np.maximum(old_high - old_low, new_high - new_low), 1)
    # At the edge of an area, a pixel stays a blend of the colours on both sides.
    blend = _between(new, old_low, old_high) & _between(old, new_low, new_high)
    # A thin stroke has no pure colour to blend, but what one pixel loses, those around it gain.
    # A square may cut a neighbouring stroke in half, so two sizes are tried.
    balanced = _is_balanced(change, _INK_RADIUS) | _is_balanced(change, _INK_RADIUS - 1)
    anti_aliased = (size <= EDGE_SHARE * contrast) & (blend | balanced | (size <= _FAINT_SHARE * contrast))
    visible: Flags = ((size > ROUNDING) & ~anti_aliased).any(axis=2)
    return visible


def _between(colours: Colours, low: Colours, high: Colours) -> Flags:
    return (colours >= low - ROUNDING) & (colours <= high + ROUNDING)


def _range_nearby(colours: Colours) -> tuple[Colours, Colours]:
    return _over_square(np.minimum, colours, 1), _over_square(np.maximum, colours, 1)


def _is_balanced(change: Colours, radius: int) -> Flags:
    net, total = _over_square(np.add, change, radius), _over_square(np.add, np.abs(change), radius)
    return np.abs(net) <= _ONE_SIDED * total


def _over_square(combine: np.ufunc, colours: Colours, radius: int) -> Colours:
    """Combine the square around each pixel: down the columns, then along the rows."""
    for _ in range(2):
        padded = np.pad(colours, ((radius, radius), (0, 0), (0, 0)), mode="edge")
        shifts = [padded[shift : shift + len(colours)] for shift in range(2 * radius + 1)]
        colours = combine.reduce(shifts, dtype=np.int16).swapaxes(0, 1)
    return colours
