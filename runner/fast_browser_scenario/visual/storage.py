"""A capture on disk: NAME.json beside NAME.png."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from ..core.files import file_name, write_atomically
from ..core.manifest import MANIFEST_VERSION, Manifest
from ..core.record import Record
from ..core.stored import Corrupt, read_stored
from . import pictures

BASELINES = "_baselines"
SHARED_MODE = 0o644
"""For files that go into version control."""
MAX_JSON_BYTES = 5_000_000


@dataclass(frozen=True)
class Saved:
    manifest: Manifest
    png: bytes


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def safe_name(text: str) -> str:
    """A file name that no other text gets, even where letter case does not count."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", text):
        return text
    return f"{file_name(text.lower(), 30).removesuffix('~')}~{sha256(text.encode(errors='replace'))[:8]}"


def as_json(record: Record) -> str:
    return record.model_dump_json(indent=2, exclude_none=True) + "\n"


def save(capture: Saved, path: Path, mode: int = 0o600) -> None:
    """Write the picture, then the manifest that vouches for it. Raises OSError."""
    write_atomically(path.with_suffix(".png"), capture.png, mode)
    write_atomically(path, as_json(capture.manifest), mode)


def load(path: Path) -> Saved:
    """Read a capture by the path of its manifest. Raises Corrupt."""
    manifest, picture = read_stored(path, Manifest, MANIFEST_VERSION, MAX_JSON_BYTES), path.with_suffix(".png")
    if any((target.state == "found") != (target.box is not None) for target in manifest.targets.values()):
        raise Corrupt(path, "is corrupt: a target's state and box disagree")
    try:
        png = pictures.read(picture).content
    except pictures.BadPicture as reason:
        raise Corrupt(picture, str(reason)) from None
    if sha256(png) != manifest.picture_sha256:
        raise Corrupt(picture, f"is not the picture that {path.name} was saved with")
    return Saved(manifest, png)
