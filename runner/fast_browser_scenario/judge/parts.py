"""Cutting a tall picture into parts, because model servers shrink it until its text is unreadable, or refuse it."""

import io
import math

from PIL import Image

TALLEST_WHOLE = 1568
"""The longest side, in pixels, that the strictest common server leaves as it is."""
PART_HEIGHT = 1100
OVERLAP = 100
"""So that a line of text which one part cuts through is whole in the next."""
WIDEST = 8000
"""Servers refuse a picture with a longer side."""


def parts_of(png: bytes) -> list[bytes]:
    """From top to bottom. A picture that can be read as it is comes back unchanged."""
    with Image.open(io.BytesIO(png)) as picture:
        if picture.height <= TALLEST_WHOLE and picture.width <= WIDEST:
            return [png]
        count = max(1, math.ceil((picture.height - OVERLAP) / (PART_HEIGHT - OVERLAP)))
        # Equal parts, since a thin last one could be taken for a page that is blank or cut off.
        stride = (picture.height - OVERLAP) / count
        boxes = [(0, round(at * stride), picture.width, round((at + 1) * stride) + OVERLAP) for at in range(count)]
        return [_encoded(picture.crop(box)) for box in boxes]


def _encoded(part: Image.Image) -> bytes:
    part.thumbnail((WIDEST, part.height))
    encoded = io.BytesIO()
    part.save(encoded, "PNG")
    return encoded.getvalue()
