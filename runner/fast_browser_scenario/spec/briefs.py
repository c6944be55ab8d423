"""Change contracts and design references, read from the files that people write."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.fields import ExistingFile, Mistake
from ..core.files import shown_path
from ..core.manifest import Size
from ..core.text import closest, listing
from ..visual import pictures
from ..visual.formats import Change, Reference
from ..visual.references import Design
from .settings import parse_viewport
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


def load_design(path: Path) -> Design:
    """Raises InvalidInput."""
    reference = load_file(path, ReferenceFile)
    width, height, _ = parse_viewport(reference.viewport)
    return Design(path, reference, Size(width=width, height=height), pictures.read(reference.image))


def load_changes(paths: Sequence[Path], captures: Sequence[str]) -> dict[str, Change]:
    """By capture. `captures` are the names as the scenarios write them. Raises InvalidInput."""
    changes: dict[str, Change] = {}
    for path in dict.fromkeys(paths):
        change = load_file(path, Change)
        name, file = change.capture, shown_path(path)
        if name in changes:
            message = f'another --change file is also for the capture "{name}"'
            raise InvalidInput(Diagnostic(file=file, message=message, hint="put all its clauses in one file"))
        # A contract that applied to nothing would pass in silence.
        if not any(_may_become(written, name) for written in captures):
            near = closest(name, captures)
            hint = f'did you mean "{near}"?' if near else f"they capture {listing(sorted(set(captures))[:10])}"
            raise InvalidInput(Diagnostic(file=file, message=f'no scenario here has a capture "{name}"', hint=hint))
        changes[name] = change
    return changes


def _may_become(written: str, name: str) -> bool:
    return bool(re.fullmatch(".*".join(map(re.escape, re.split(r"\$\{[^{}]*\}", written))), name))
