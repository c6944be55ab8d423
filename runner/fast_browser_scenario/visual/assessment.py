"""From a fresh capture to its result: save it, then hold it to its baseline and its design."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ..core.captures import CaptureResult, Comparison, Picture, ReferenceResult, SavedFile, Verdict
from ..core.files import shown_path, write_atomically
from ..core.stored import Corrupt
from . import baselines, pictures, references, storage
from .comparison import Method, compare, overlays
from .context import context_for
from .formats import Change
from .references import Design
from .source import Source
from .storage import Saved


@dataclass(frozen=True)
class Standard:
    """What a capture is held to."""

    methods: Collection[Method] = ()
    tolerance: str | float = 0
    change: Change | None = None
    design: Design | None = None
    source: Source | None = None


def keep(capture: Saved, path: Path, file: str, line: int) -> CaptureResult:
    """Save the capture with its manifest at `path`, whose stem is its id. Raises OSError."""
    storage.save(capture, path)
    return CaptureResult(
        name=capture.manifest.name,
        id=path.stem,
        file=file,
        line=line,
        picture=Picture(path=str(path.with_suffix(".png")), size=pictures.png_size(capture.png)),
        manifest=SavedFile(path=str(path)),
        partial=capture.manifest.status == "partial",
        targets=overlays(capture.manifest),
    )


def assess(result: CaptureResult, capture: Saved, baseline: Path, standard: Standard) -> None:
    """Fill in the result. What it was compared with is copied beside it, so a run's folder tells the whole story."""
    before = None
    if standard.methods or standard.change:
        try:
            before = baselines.read(baseline)
            result.comparison = _compared(result, before, capture, standard) if before else Comparison(status="missing")
        except Corrupt as corrupt:
            result.comparison = Comparison(status="corrupt", reasons=[_words(corrupt)])
    if standard.design:
        result.reference = _evaluated(result, standard.design, capture)
    result.status = verdict(result.comparison, result.reference)
    if result.status == "failed":
        result.context = context_for(result, before.manifest if before else None, capture.manifest, standard.source)


def verdict(comparison: Comparison | None, reference: ReferenceResult | None = None) -> Verdict:
    """The worse of the two: meeting a design excuses nothing."""
    statuses = {part.status for part in (comparison, reference) if part}
    if statuses & {"different", "corrupt", "fail"}:
        return "failed"
    return "passed" if statuses <= {"same", "accounted", "pass"} else "review"


def _compared(result: CaptureResult, before: Saved, after: Saved, standard: Standard) -> Comparison:
    compared = compare(before, after, standard.methods, standard.tolerance, standard.change)
    comparison = compared.result
    if before.png != after.png or comparison.status != "same":
        comparison.before = Picture(path=_beside(result, ".before.png", before.png), size=pictures.png_size(before.png))
    if compared.diff_png:
        comparison.diff = Picture(path=_beside(result, ".diff.png", compared.diff_png), size=result.picture.size)
    return comparison


def _evaluated(result: CaptureResult, design: Design, capture: Saved) -> ReferenceResult:
    try:
        reference = references.evaluate(design, design.approved(), capture.manifest)
    except Corrupt as corrupt:
        reference = references.evaluate(design, None, capture.manifest)
        reference.reasons[0] = f"it must be approved again, because {_words(corrupt)}"
    path = _beside(result, f".design{design.image.ending}", design.image.content)
    reference.picture = Picture(path=path, size=design.image.size)
    return reference


def _beside(result: CaptureResult, ending: str, content: bytes) -> str:
    path = Path(result.manifest.path).with_suffix(ending)
    write_atomically(path, content)
    return str(path)


def _words(corrupt: Corrupt) -> str:
    return f"{shown_path(corrupt.path)} {corrupt.reason}"
