"""Reading and writing pictures. Pillow is imported only when one is really opened."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.manifest import Size

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 30_000_000
MAX_PIXELS = 50_000_000


class BadPicture(ValueError):
    """Its text completes the sentence "The file ..."."""


@dataclass(frozen=True)
class Checked:
    """A picture that was decoded to its end without fault."""

    content: bytes
    size: Size
    ending: str


def read(path: Path) -> Checked:
    """Read a PNG, JPEG or WebP, whatever its name says. Raises BadPicture."""
    try:
        if not path.is_file():
            raise BadPicture("does not exist")
        if path.stat().st_size > MAX_BYTES:
            raise BadPicture(f"is larger than {MAX_BYTES // 1_000_000} MB")
        content = path.read_bytes()
    except OSError as error:
        raise BadPicture(f"cannot be read: {error.strerror}") from None
    image = decode(content)
    return Checked(content, Size(width=image.width, height=image.height), f".{image.format}".lower())


def decode(content: bytes) -> "Image":
    """Raises BadPicture. One that is too large is refused by its header, before it takes any memory."""
    from PIL import Image, UnidentifiedImageError

    too_large = BadPicture(f"has more than {MAX_PIXELS // 1_000_000} million pixels")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"])
        if fits := image.width * image.height <= MAX_PIXELS:
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise BadPicture("is not a PNG, JPEG or WebP picture") from None
    except (OSError, SyntaxError, ValueError):
        raise BadPicture("is a damaged picture") from None
    if not fits:
        raise too_large
    return image


def png_size(png: bytes) -> Size:
    """From the header, so that a capture which compares nothing decodes nothing."""
    return Size(width=int.from_bytes(png[16:20]), height=int.from_bytes(png[20:24]))


def as_png(image: "Image") -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=3)
    return output.getvalue()
