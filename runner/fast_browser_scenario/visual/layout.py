"""What changed between two manifests, and how to say it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from urllib.parse import urlsplit

from ..core.captures import Difference
from ..core.manifest import Box, Manifest, Measurement, Overflow
from ..core.text import listing
from . import geometry
from .geometry import NOISE, RELATIONS, px

PAGE = "the page"
"""Stands as the target of a difference that belongs to no target."""
ABSENT = Measurement(state="missing")

_DIRECTIONS = {
    "x": ("moved {} left", "moved {} right"),
    "y": ("moved {} up", "moved {} down"),
    "width": ("became {} narrower", "grew {} wider"),
    "height": ("became {} shorter", "grew {} taller"),
}
_GONE = {"hidden": "is now hidden", "missing": "vanished", "ambiguous": "now matches several elements"}


def obstacles(before: Manifest, after: Manifest) -> list[str]:
    """Why the two cannot be compared. Differences between such captures would be invented ones."""
    was, now = _conditions(before), _conditions(after)
    reasons = [f"the {name} was {was[name]} and is now {now[name]}" for name in was if was[name] != now[name]]
    old, new = before.scroll, after.scroll
    if max(abs(old.x - new.x), abs(old.y - new.y)) > NOISE or (old.element != new.element and (old.x or old.y)):
        reasons.append(f"the scroll position was {_scroll(before)} and is now {_scroll(after)}")
    return reasons


def warnings(before: Manifest, after: Manifest) -> list[str]:
    was, now = (f"{manifest.browser.name} {manifest.browser.version}" for manifest in (before, after))
    found = [] if was == now else [f"The browser was {was} and is now {now}, which may draw a little differently."]
    return found + [
        f"{name} was not compared: it is {target.state} in both captures."
        for name, target in after.targets.items()
        if target.state in ("missing", "ambiguous") and name in before.targets
        if before.targets[name].state == target.state
    ]


def differences(before: Manifest, after: Manifest) -> list[Difference]:
    """Each target's own changes, then the page's, then those between targets."""
    found = [
        difference
        for name in {**after.targets, **before.targets}
        for difference in _of_target(name, before.targets.get(name, ABSENT), after.targets.get(name, ABSENT))
    ]
    if (was := page_overflows(before)) != (now := page_overflows(after)):
        change = f"began to overflow sideways by {px(after.page_overflow.x)}" if now else "no longer overflows sideways"
        found.append(Difference(kind="overflow", target=PAGE, aspect="overflows", before=was, after=now, change=change))
    return [*found, *_of_relations(before.targets, after.targets), *_of_newcomers(before.targets, after.targets)]


def sentences(found: Iterable[Difference]) -> list[str]:
    """One for each target: `buy grew 24 px wider and now overlaps price`."""
    changes: dict[str, list[str]] = defaultdict(list)
    for difference in found:
        changes[difference.target].append(difference.change)
    return [f"{target} {_joined(words)}" for target, words in changes.items()]


def holds(relation: str, a: Measurement, b: Measurement) -> bool:
    if a.box is None or b.box is None:
        return False
    return (a.order or 0) > (b.order or 0) if relation == "follows" else RELATIONS[relation](a.box, b.box)


def overflows(overflow: Overflow) -> bool:
    return max(overflow.x, overflow.y) > NOISE


def page_overflows(manifest: Manifest) -> bool:
    """A page is meant to be longer than the window, but not wider."""
    return manifest.page_overflow.x > NOISE


def overflow_words(overflow: Overflow) -> str:
    amounts = {"sideways": overflow.x, "downwards": overflow.y}
    return " and ".join(f"{px(amount)} {way}" for way, amount in amounts.items() if amount > NOISE)


def _joined(words: list[str], limit: int = 6) -> str:
    return listing(
        words if len(words) <= limit else [*words[: limit - 1], f"has {len(words) - limit + 1} more changes"]
    )


def _conditions(manifest: Manifest) -> dict[str, str]:
    return {
        "path": urlsplit(manifest.url).path or "/",
        "viewport": str(manifest.viewport),
        "theme": manifest.theme,
        "browser engine": manifest.browser.engine,
        "declared state": manifest.state or "none",
        "picture": "the full page" if manifest.full_page else "the viewport",
    }


def _scroll(manifest: Manifest) -> str:
    return f"{manifest.scroll.x:g}, {manifest.scroll.y:g} in {manifest.scroll.element}"


def _of_target(name: str, old: Measurement, new: Measurement) -> Iterator[Difference]:
    if old.box is None or new.box is None:
        if new.box:
            yield Difference(
                kind="appeared", target=name, aspect="visibility", before=False, after=True, change="appeared"
            )
        elif old.box or (old.state != new.state and "ambiguous" in (old.state, new.state)):
            # Several matches are not "hidden", so a clause on visibility does not speak of them.
            aspect = "matches" if new.state == "ambiguous" else "visibility"
            yield Difference(
                kind="vanished", target=name, aspect=aspect, before=True, after=False, change=_GONE[new.state]
            )
    else:
        for dimension in geometry.differing(old.box, new.box):
            was, now = getattr(old.box, dimension), getattr(new.box, dimension)
            yield Difference(
                kind="moved" if dimension in ("x", "y") else "resized",
                target=name,
                aspect=dimension,
                before=was,
                after=now,
                change=_DIRECTIONS[dimension][now > was].format(px(abs(now - was))),
            )
        if old.role != new.role:
            change = f"changed its role from {old.role or 'none'} to {new.role or 'none'}"
            yield Difference(kind="role", target=name, aspect="role", change=change)
    if new.box:
        yield from _of_fit(name, old, new)


def _of_fit(name: str, old: Measurement, new: Measurement) -> Iterator[Difference]:
    was, now = overflows(old.overflow), overflows(new.overflow)
    # Spilling a second way is news too.
    began = any(getattr(new.overflow, axis) > NOISE >= getattr(old.overflow, axis) for axis in "xy")
    if began or was != now:
        change = f"began to overflow by {overflow_words(new.overflow)}" if now else "no longer overflows"
        yield Difference(kind="overflow", target=name, aspect="overflows", before=was, after=now, change=change)
    if old.clipped != new.clipped:
        change = "is now cut off" if new.clipped else "is no longer cut off"
        yield Difference(
            kind="clipping", target=name, aspect="clipped", before=old.clipped, after=new.clipped, change=change
        )


def _of_relations(before: dict[str, Measurement], after: dict[str, Measurement]) -> Iterator[Difference]:
    boxes = {name: (old, new.box) for name, new in after.items() if new.box and (old := before.get(name, ABSENT).box)}
    changed = {name for name, (old, new) in boxes.items() if geometry.differing(old, new)}
    shifts = {name: _shift(old, new) if name in changed else (0, 0, 0, 0) for name, (old, new) in boxes.items()}
    # Of a pair, the one that changed leads the sentence.
    rank = {name: (name not in changed, index) for index, name in enumerate(boxes)}
    for a, b in permutations(boxes, 2):
        if rank[a] > rank[b]:
            continue
        # Two that stayed, or moved as one, stand to each other as before.
        relations = _telling(boxes[a], boxes[b]) if shifts[a] != shifts[b] or any(shifts[a][2:]) else []
        flips = [
            _relation(relation, one, two, now)
            for relation, reverse in [*relations, ("follows", False)]
            for one, two in [(b, a) if reverse else (a, b)]
            if holds(relation, before[one], before[two]) != (now := holds(relation, after[one], after[two]))
        ]
        # "Now overlaps" already says that it is no longer beside it.
        if any(flip.aspect == "overlaps" for flip in flips):
            flips = [flip for flip in flips if flip.aspect in ("overlaps", "wider_than", "follows")]
        # "Now wider than" needs no second sentence the other way round.
        yield from (flip for index, flip in enumerate(flips) if not index or flip.aspect != flips[index - 1].aspect)


def _shift(old: Box, new: Box) -> tuple[float, ...]:
    return tuple(round(getattr(new, name) - getattr(old, name), 1) for name in geometry.DIMENSIONS)


def _telling(a: tuple[Box, Box], b: tuple[Box, Box]) -> list[tuple[str, bool]]:
    """The relations that a person would notice, each with whether it reads from `b` to `a`.

    Nobody sees a button in the header as left of a link in the footer, so sides count within a row or column only.
    """
    in_a_column = any(geometry.shared_width(one, two) > NOISE for one, two in zip(a, b, strict=True))
    in_a_row = any(geometry.shared_height(one, two) > NOISE for one, two in zip(a, b, strict=True))
    relations = [("overlaps", False), ("inside", False), ("inside", True)]
    relations += [("above", False), ("below", False)] if in_a_column else []
    relations += [("left_of", False), ("right_of", False)] if in_a_row else []
    return relations + ([("wider_than", False), ("wider_than", True)] if in_a_column or in_a_row else [])


def _of_newcomers(before: dict[str, Measurement], after: dict[str, Measurement]) -> Iterator[Difference]:
    """A target that appears has no earlier relations, but it matters when it lands across the edge of another."""
    boxes = {name: target.box for name, target in after.items() if target.box}
    new = {name for name in boxes if not before.get(name, ABSENT).box}
    for a, b in permutations(boxes, 2):
        if a in new and (b not in new or a < b) and _cross(boxes[a], boxes[b]):
            yield _relation("overlaps", a, b, True)


def _cross(a: Box, b: Box) -> bool:
    return geometry.overlaps(a, b) and not RELATIONS["inside"](a, b) and not RELATIONS["inside"](b, a)


def _relation(relation: str, a: str, b: str, now: bool) -> Difference:
    words, when = geometry.phrase(relation), "now" if now else "no longer"
    change = f"is {when} {words.removeprefix('is ')} {b}" if words.startswith("is ") else f"{when} {words} {b}"
    return Difference(kind="relation", target=a, aspect=relation, other=b, before=not now, after=now, change=change)
