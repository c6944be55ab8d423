"""Baselines: where each one lives, and the one function that writes them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from ..core.manifest import Manifest
from ..core.stored import Corrupt
from . import layout, storage
from .storage import Saved, safe_name

_LONGEST_CELL = 120


@dataclass
class Approval:
    path: Path
    outcome: Literal["created", "replaced", "unchanged"]
    changes: list[str] = field(default_factory=list)
    supersedes: str | None = None


def capture_id(name: str, cell: dict[str, str]) -> str:
    """`cart@viewport=phone`: the same on every machine, and for each repeat of a run."""
    parts = [f"{safe_name(key)}={safe_name(value)}" for key, value in sorted(cell.items()) if key != "repeat"]
    variant = ",".join(parts)
    if len(variant.encode()) > _LONGEST_CELL:
        variant = safe_name(variant)
    return f"{safe_name(name)}{'@' if variant else ''}{variant}"


def locate(scenario: Path, capture: str) -> Path:
    """`_baselines/checkout/ID.json`, beside checkout.yaml."""
    return scenario.parent / storage.BASELINES / scenario.name.removesuffix(".yaml") / Path(f"{capture}.json").name


def read(path: Path) -> Saved | None:
    """None when nothing was approved yet. Raises Corrupt."""
    return storage.load(path) if path.exists() or path.with_suffix(".png").exists() else None


def fingerprint(manifest: Manifest) -> str:
    """Names a baseline by what it holds, whatever line endings a checkout gave its file."""
    return storage.sha256(storage.as_json(manifest).encode())[:16]


def holds(path: Path, capture: Saved) -> bool:
    """Whether this capture is the baseline."""
    try:
        baseline = read(path)
    except Corrupt:
        return False
    return bool(baseline and baseline.manifest.model_copy(update={"supersedes": None}) == _lasting(capture.manifest))


def approve(capture: Saved, path: Path) -> Approval:
    """Make the capture the baseline. One that is the baseline already leaves the files alone. Raises OSError."""
    manifest = _lasting(capture.manifest)
    try:
        old = read(path)
    except Corrupt as corrupt:
        approval = Approval(path, "replaced", [f"{corrupt.path.name} {corrupt.reason}"])
    else:
        if old is None:
            approval = Approval(path, "created")
        elif holds(path, capture):
            return Approval(path, "unchanged")
        else:
            approval = Approval(path, "replaced", _changes(old.manifest, manifest), fingerprint(old.manifest))
    manifest.supersedes = approval.supersedes
    path.parent.mkdir(parents=True, exist_ok=True)
    storage.save(Saved(manifest, capture.png), path, storage.SHARED_MODE)
    return approval


def _lasting(manifest: Manifest) -> Manifest:
    """Without what differs from run to run of one page: its port, its log, generated ids and the time of day."""
    targets = {
        name: target.model_copy(update={"text": None, "element_id": None}) for name, target in manifest.targets.items()
    }
    url = urlsplit(manifest.url).path or "/"
    return manifest.model_copy(
        update={"url": url, "console_errors": [], "failed_requests": [], "targets": targets, "supersedes": None}
    )


def _changes(old: Manifest, new: Manifest) -> list[str]:
    if reasons := layout.obstacles(old, new):
        return reasons
    changes = layout.sentences(layout.differences(old, new))
    if old.picture_sha256 != new.picture_sha256:
        changes.append("the picture is new")
    if old.browser != new.browser:
        changes.append(f"the browser is now {new.browser.name} {new.browser.version}")
    return changes or ["details that are not compared changed"]
