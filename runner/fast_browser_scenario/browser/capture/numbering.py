"""Numbers on a failure's screenshot, for the candidates that its message counts."""

import io
from collections.abc import Sequence

from ...core.results import Outline

_COLOUR = "#d6006f"
_BADGE_RADIUS = 10


def with_numbers(png: bytes, outlines: Sequence[Outline]) -> bytes:
    numbered = [box for box in outlines if box.number]
    if not numbered:
        return png
    from PIL import Image, ImageDraw

    picture, output = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    draw = ImageDraw.Draw(picture)
    for box in numbered:
        right, bottom = box.x + box.width, box.y + box.height
        if right < 0 or bottom < 0 or box.x > picture.width or box.y > picture.height:
            continue
        draw.rectangle((box.x - 2, box.y - 2, right + 2, bottom + 2), outline=_COLOUR, width=2)
        # On its right edge, where it cannot be taken for that of the line above, and whole inside the picture.
        centre = min(right + _BADGE_RADIUS, picture.width - _BADGE_RADIUS), max(box.y + box.height / 2, _BADGE_RADIUS)
        draw.circle(centre, _BADGE_RADIUS, fill=_COLOUR)
        draw.text(centre, str(box.number), fill="white", anchor="mm", font_size=_BADGE_RADIUS * 1.5)
    picture.save(output, "PNG")
    return output.getvalue()
