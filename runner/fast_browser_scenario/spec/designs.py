"""Design references, read from the files that people write."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from ..core.fields import ExistingFile, Mistake
from ..core.manifest import Size
from ..visual import pictures
from ..visual.formats import Reference
from ..visual.references import Design
from .device import parse_viewport
from .validation import load_file


def _usable_picture(path: Path) -> Path:
    try:
        pictures.read(path)
    except pictures.BadPicture as reason:
        raise Mistake(f"{path.name} {reason}", "export the design as a PNG, JPEG or WebP") from None
    return path


def _size(written: str) -> str:
    width, height, _ = parse_viewport(written)
    return f"{width}x{height}"


class ReferenceFile(Reference):
    """A design, with regions that bear the names of a capture's targets."""

    image: Annotated[ExistingFile, AfterValidator(_usable_picture)]
    """A PNG, JPEG or WebP, relative to this file."""
    viewport: Annotated[str, AfterValidator(_size)]
    """The viewport that the design shows, such as 1280x720 or phone. The image may be a multiple of it."""


def read_design(path: Path) -> Design:
    """Raises InvalidInput."""
    reference = load_file(path, ReferenceFile)
    width, height, _ = parse_viewport(reference.viewport)
    return Design(path, reference, Size(width=width, height=height), pictures.read(reference.image))
