"""Two saved captures in, a comparison out. No browser and no file is touched."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from ..core.captures import Comparison, Difference, Overlay
from ..core.manifest import Manifest
from ..core.text import counted
from . import contracts, layout, pictures
from .amounts import Amount
from .formats import Change
from .geometry import px
from .storage import Saved
from .terms import Facts

Method = Literal["layout", "pixels"]
DIFFERENCES_KEPT = 300


@dataclass
class Compared:
    result: Comparison
    diff_png: bytes | None = None


def compare(
    before: Saved,
    after: Saved,
    methods: Collection[Method],
    tolerance: str | float = 0,
    change: Change | None = None,
) -> Compared:
    """A contract is about layout, so with one the layout is always compared."""
    old, new = before.manifest, after.manifest
    result = Comparison(status="same", reasons=layout.obstacles(old, new), before_targets=overlays(old))
    if result.reasons:
        result.status = "incomparable"
        return Compared(result)
    result.warnings = layout.warnings(old, new)
    found = layout.differences(old, new) if "layout" in methods or change else []
    diff_png = None
    if old.picture_sha256 != new.picture_sha256 and (found or "pixels" in methods):
        repainted, diff_png = _pixels(before, after, tolerance, result)
        found += repainted if "pixels" in methods else []
    if change:
        result.clauses = contracts.enforce(change, Facts(old, new, found, "pixels" in methods))
    if any(each.unexpected for each in found) or any(clause.status != "pass" for clause in result.clauses):
        result.status = "different"
    elif change:
        result.status = "accounted"
    found.sort(key=lambda difference: not difference.unexpected)
    result.differences, result.differences_left_out = found[:DIFFERENCES_KEPT], len(found[DIFFERENCES_KEPT:])
    return Compared(result, diff_png)


def overlays(manifest: Manifest) -> list[Overlay]:
    return [Overlay(name=name, status=target.state, box=target.box) for name, target in manifest.targets.items()]


def _pixels(
    before: Saved, after: Saved, tolerance: str | float, result: Comparison
) -> tuple[list[Difference], bytes | None]:
    from . import pixels

    old, new = pictures.decode(before.png), pictures.decode(after.png)
    flags = pixels.changed(old, new, [*before.manifest.masks, *after.manifest.masks])
    found = [
        Difference(
            kind="picture_size",
            target=layout.PAGE,
            aspect=aspect,
            before=was,
            after=now,
            change=f"has a {aspect} of {px(now)} instead of {px(was)}",
        )
        for aspect, was, now in (("width", old.width, new.width), ("height", old.height, new.height))
        if was != now
    ]
    count, allowed = int(flags.sum()), _allowance(tolerance, flags.size)
    if found and (margin := pixels.blank_margin(old, new)) and count + margin <= allowed:
        found, count = [], count + margin
    if count > allowed:
        found += pixels.by_target(flags, before.manifest, after.manifest)
        found += [
            Difference(kind="repainted", target=name, aspect="pixels", change="looks different in its new place")
            for name in after.manifest.targets
            if pixels.changed_on_the_way(name, (old, new), before.manifest, after.manifest) > allowed
        ]
    elif count:
        result.warnings.append(f"{counted(count, 'pixel')} changed, which is within the tolerance.")
    del old  # Two tall pictures at a time are enough for the memory.
    return found, pixels.diff_picture(new, flags) if count else None


def _allowance(tolerance: str | float, area: int) -> float:
    amount = Amount.parse(tolerance)
    # Less than one pixel can only be meant as a share of the picture.
    return amount.number * area if amount.number < 1 and not amount.percent else amount.of(area)
