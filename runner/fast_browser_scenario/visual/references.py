"""Holding a capture to a design, once a person has approved that design."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..core.captures import ClauseResult, Overlay, ReferenceResult
from ..core.files import shown_path, write_atomically
from ..core.manifest import Box, Manifest, Size
from ..core.record import Record
from ..core.stored import Corrupt, read_stored
from . import geometry, pictures, storage
from .amounts import leeway, within_words
from .baselines import Approval
from .formats import Reference, Requirement
from .geometry import RELATIONS, px

PIN_VERSION = 1
_SHAPE_LEEWAY = 2
"""In the viewport's pixels. Design tools round the size of what they export."""


class Pin(Record):
    """What `approve --reference` saw. An edit to the image or to what is required of it no longer matches."""

    version: int = PIN_VERSION
    image_sha256: str
    requirements_sha256: str
    supersedes: str | None = None


@dataclass(frozen=True)
class Design:
    file: Path
    reference: Reference
    viewport: Size
    image: pictures.Checked

    @property
    def pin_path(self) -> Path:
        return pin_path(self.file)

    def pin(self) -> Pin:
        # By meaning, so that a comment or a checkout's line endings need no new approval.
        required = self.reference.model_dump_json(exclude={"image"}, exclude_defaults=True).encode()
        return Pin(image_sha256=storage.sha256(self.image.content), requirements_sha256=storage.sha256(required))

    def approved(self) -> Pin | None:
        """Raises Corrupt."""
        return read_stored(self.pin_path, Pin, PIN_VERSION, storage.MAX_JSON_BYTES) if self.pin_path.exists() else None

    def regions(self) -> dict[str, Box]:
        return {name: Box(**region.model_dump()) for name, region in self.reference.regions.items()}

    @property
    def scale(self) -> float:
        """From the image's pixels to the viewport's."""
        return self.viewport.width / self.image.size.width


def pin_path(design_file: Path) -> Path:
    return design_file.parent / storage.BASELINES / f"{design_file.name}.approved.json"


def is_approved(design: Design) -> bool:
    """As it is now. Raises Corrupt."""
    return not _unapproved(design, design.approved())


def approve(design: Design) -> Approval:
    """Pin the image and the requirements. Raises OSError."""
    pin, approval = design.pin(), Approval(design.pin_path, "created")
    try:
        if old := design.approved():
            if not (edits := _edits(old, pin)):
                return Approval(design.pin_path, "unchanged")
            pin.supersedes = storage.sha256(storage.as_json(old).encode())[:16]
            approval = Approval(design.pin_path, "replaced", edits, pin.supersedes)
    except Corrupt as corrupt:
        approval = Approval(design.pin_path, "replaced", [f"{corrupt.path.name} {corrupt.reason}"])
    design.pin_path.parent.mkdir(exist_ok=True)
    write_atomically(design.pin_path, storage.as_json(pin), storage.SHARED_MODE)
    return approval


def evaluate(design: Design, approved: Pin | None, manifest: Manifest) -> ReferenceResult:
    result = ReferenceResult(
        status="not_evaluated",
        file=shown_path(design.file),
        reasons=[*_unapproved(design, approved), *_inapplicable(design, manifest), *flaws(design)],
        regions=[Overlay(name=name, box=box) for name, box in design.regions().items()],
    )
    if result.reasons:
        return result
    result.requirements = [
        each for requirement in design.reference.requirements for each in _checked(requirement, design, manifest)
    ]
    statuses = {each.status for each in result.requirements}
    named = {name for each in result.requirements for name in (each.target, each.other)}
    # A design that requires something is not met by a page that lacks it.
    absent = any(target.state in ("missing", "hidden") for name, target in manifest.targets.items() if name in named)
    result.status = "fail" if "fail" in statuses or absent else "unavailable" if "unavailable" in statuses else "pass"
    return result


def flaws(design: Design) -> Iterator[str]:
    """Why no page could be judged by this design."""
    regions, size = design.regions(), design.image.size
    if not design.reference.requirements:
        yield "it lists no requirements"
    for name, box in regions.items():
        if geometry.protrusions(box, Box(x=0, y=0, width=size.width, height=size.height)):
            yield f"the region {name} reaches outside the image, which is {size}"
    for requirement in design.reference.requirements:
        name, relations = requirement.region, requirement.relations()
        if unknown := [each for each in (name, *relations.values()) if each not in regions]:
            yield f"a requirement names {unknown[0]}, which is not one of the regions"
            continue
        for relation, other in relations.items():
            if not RELATIONS[relation](regions[name], regions[other]):
                yield f"“{name} {geometry.phrase(relation)} {other}” is required, but is not so in the design itself"


def _edits(old: Pin, new: Pin) -> list[str]:
    return [
        *(["the image changed"] if old.image_sha256 != new.image_sha256 else []),
        *(["the regions or requirements changed"] if old.requirements_sha256 != new.requirements_sha256 else []),
    ]


def _unapproved(design: Design, approved: Pin | None) -> list[str]:
    if approved is None:
        return ["it is not approved yet"]
    return [f"{edit} since it was approved" for edit in _edits(approved, design.pin())]


def _inapplicable(design: Design, manifest: Manifest) -> Iterator[str]:
    reference = design.reference
    if design.viewport != manifest.viewport:
        yield f"it is for the viewport {design.viewport}, and the capture has {manifest.viewport}"
    if reference.theme and reference.theme != manifest.theme:
        yield f"it is for the {reference.theme} theme, and the capture has the {manifest.theme} one"
    if reference.state and reference.state != manifest.state:
        yield f"it is for the state “{reference.state}”, and the capture declares {manifest.state or 'none'}"
    extra_height = design.image.size.height * design.scale - design.viewport.height
    if extra_height < -_SHAPE_LEEWAY or (extra_height > _SHAPE_LEEWAY and not manifest.full_page):
        yield f"its image is {design.image.size}, which is not the shape of the viewport {design.viewport}"


def _checked(requirement: Requirement, design: Design, manifest: Manifest) -> Iterator[ClauseResult]:
    name = requirement.region
    region = geometry.scaled(design.regions()[name], design.scale)
    for dimension in requirement.match:
        value = getattr(region, dimension)
        result, boxes = _bound(
            f"{dimension} of {name} is {px(value)}{within_words(requirement.within)}", manifest, name
        )
        if boxes:
            off = getattr(boxes[0], dimension) - value
            if abs(off) <= leeway(requirement.within, value):
                result.status, result.measured = "pass", px(value + off)
            else:
                result.measured = f"{px(value + off)}, which is {px(abs(off))} too {'much' if off > 0 else 'little'}"
        yield result
    for relation, other in requirement.relations().items():
        result, boxes = _bound(f"{name} {geometry.phrase(relation)} {other}", manifest, name, other)
        if boxes:
            result.status = "pass" if RELATIONS[relation](*boxes) else "fail"
            result.measured = f"{name} {geometry.describe(relation, boxes[0], boxes[1], other)}"
        yield result


def _bound(wanted: str, manifest: Manifest, name: str, other: str | None = None) -> tuple[ClauseResult, list[Box]]:
    """A result that has not passed yet, and the boxes of the regions' targets if each has one."""
    result = ClauseResult(kind="required", status="fail", target=name, other=other, wanted=wanted, measured="")
    boxes = []
    for region in filter(None, (name, other)):
        target = manifest.targets.get(region)
        if target is None or target.box is None:
            result.status = "unavailable"
            result.measured = f"{region} is {target.state}" if target else f"the capture has no target named {region}"
            return result, []
        boxes.append(target.box)
    return result, boxes
