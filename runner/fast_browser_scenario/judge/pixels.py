"""What a screenshot's pixels say about contrast and emptiness."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""Rows of RGB."""
Ink = tuple[float, float, float, float]
"""Red, green and blue to 255, then opacity to 1."""

_FAINTEST_STEP = 12


def luminance(colours: NDArray[np.generic]) -> NDArray[np.float64]:
    """WCAG's relative luminance."""
    channels = colours.astype(np.float64) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ np.array([0.2126, 0.7152, 0.0722]))


def contrast(patch: Pixels, ink: Ink | None) -> float:
    """The WCAG ratio of the text in a patch, from 1 to 21, against what was really drawn behind it.

    Smoothed letters seldom reach their full colour, so the declared ink counts. Shadows, outlines and colour fonts
    are not declared there, so the pixels count too. The better of the two is what a reader gets.
    """
    colours = patch.reshape(-1, 3)
    lights = luminance(colours)
    # Letters can fill half of a patch, but only the background repeats one colour.
    shades, counts = np.unique(lights, return_counts=True)
    ground = shades[counts.argmax()] if counts.max() > len(lights) / 5 else np.quantile(lights, 0.5, method="lower")
    strokes = list(np.quantile(lights, [0.02, 0.98]))
    if ink:
        behind = colours[lights == ground][0]
        strokes.append(luminance(np.array(ink[:3]) * ink[3] + behind * (1 - ink[3])))
    return max(float((max(stroke, ground) + 0.05) / (min(stroke, ground) + 0.05)) for stroke in strokes)


def is_flat(patch: Pixels) -> bool:
    return bool(np.ptp(patch, axis=(0, 1)).max() < _FAINTEST_STEP)


def corners(picture: Pixels) -> int:
    """How many pixels differ from both the next across and the next down. Bars, boxes and gradients have few."""
    grey = picture.max(axis=2).astype(np.int16) + picture.min(axis=2)
    across, down = (np.abs(grey[:-1, :-1] - other) > 4 * _FAINTEST_STEP for other in (grey[:-1, 1:], grey[1:, :-1]))
    return int((across & down).sum())
