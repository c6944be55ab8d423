"""The single statements that a contract's clauses come down to. Each knows whether it holds, and what it speaks of."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..core.captures import ClauseKind, Difference
from ..core.manifest import Box, Manifest, Measurement
from ..core.text import closest, counted
from . import geometry, layout
from .amounts import Amount, leeway, within_words
from .formats import EXPECTATION
from .geometry import NOISE, px
from .layout import ABSENT, PAGE

Range = tuple[float, float]
_JUST_OVER_NOISE = NOISE + 1e-6
_AXES = {"above": "y", "below": "y", "left_of": "x", "right_of": "x", "wider_than": "width"}
_MIRRORS = {"below": "above", "right_of": "left_of"}
_APART = {"above", "left_of", "clear_of"}
_TOGETHER = {"inside", "overlaps"}


class Unavailable(Exception):
    """What a term needs was not measured. The text says why."""


@dataclass
class Facts:
    before: Manifest
    after: Manifest
    differences: list[Difference]
    pixels_compared: bool

    def pair(self, name: str) -> tuple[Measurement, Measurement]:
        if name not in self.before.targets and name not in self.after.targets:
            near = closest(name, self.after.targets)
            raise Unavailable(f"the capture has no target named {name}" + (f" (did you mean {near}?)" if near else ""))
        old, new = self.before.targets.get(name, ABSENT), self.after.targets.get(name, ABSENT)
        if new.state == "ambiguous":
            raise Unavailable(f"{name} matches several elements")
        return old, new

    def box_now(self, name: str) -> Box:
        new = self.pair(name)[1]
        if new.box is None:
            raise Unavailable(f"{name} is {new.state}")
        return new.box

    def box_before(self, name: str) -> Box:
        old = self.pair(name)[0]
        if old.box is None:
            raise Unavailable(f"{name} is {old.state} in the baseline")
        return old.box


@dataclass
class Term(ABC):
    kind: ClauseKind
    target: str

    @property
    @abstractmethod
    def wanted(self) -> str: ...

    @abstractmethod
    def measure(self, facts: Facts) -> tuple[bool, str]:
        """Whether it holds, and what was measured. Raises Unavailable."""

    @abstractmethod
    def speaks_of(self, difference: Difference, facts: Facts) -> bool: ...

    @abstractmethod
    def contradicts(self, other: "Term", facts: Facts) -> bool:
        """Whether no page could satisfy both. It is asked both ways round."""

    def _outcome(self, now: bool, before: bool, unchanged: bool, measured: str) -> tuple[bool, str]:
        if self.kind == "dependent":
            return now or unchanged, measured
        if self.kind != "requested" and now and not before:
            return False, f"{measured}, but this did not hold in the baseline: list it under requested"
        return now, measured


@dataclass
class Untouched(Term):
    """Nothing about the target changes."""

    @property
    def wanted(self) -> str:
        return f"{self.target} does not change"

    def measure(self, facts: Facts) -> tuple[bool, str]:
        if own := [difference for difference in facts.differences if self.speaks_of(difference, facts)]:
            return False, layout.sentences(own)[0]
        if self.target != PAGE and facts.pair(self.target)[1].state == "missing":
            raise Unavailable(f"{self.target} is missing in both captures")
        return True, "no change"

    def speaks_of(self, difference: Difference, facts: Facts) -> bool:
        return difference.target == self.target and difference.other is None

    def contradicts(self, other: Term, facts: Facts) -> bool:
        if other.target != self.target or other.kind not in ("requested", "dependent"):
            return False
        if isinstance(other, Length):
            return other.contradicts(Length("protected", self.target, other.aspect, "unchanged"), facts)
        return isinstance(other, Flag) and other.contradicts(
            Flag("protected", self.target, other.aspect, "unchanged"), facts
        )


@dataclass
class Length(Term):
    """A term on `x`, `y`, `width` or `height`."""

    aspect: str
    said: str
    within: str | float | None = None

    @property
    def wanted(self) -> str:
        value = self._part("value")
        words = f"is {px(float(value))}" if value else self.said.replace("unchanged", "is unchanged")
        return f"{self.aspect} of {self.target} {words}{within_words(self.within)}"

    def measure(self, facts: Facts) -> tuple[bool, str]:
        now = getattr(facts.box_now(self.target), self.aspect)
        ranges, old = self._ranges(facts), facts.pair(self.target)[0].box
        if old is None:
            return self._outcome(_among(now, ranges), False, False, px(now))
        was = getattr(old, self.aspect)
        unchanged = abs(now - was) <= NOISE
        measured = f"still {px(now)}" if unchanged else f"{px(was)} before, {px(now)} now"
        return self._outcome(_among(now, ranges), _among(was, ranges), unchanged, measured)

    def speaks_of(self, difference: Difference, facts: Facts) -> bool:
        return (difference.target, difference.aspect) == (self.target, self.aspect)

    def contradicts(self, other: Term, facts: Facts) -> bool:
        if not isinstance(other, Length) or (other.target, other.aspect) != (self.target, self.aspect):
            return False
        return not any(max(a[0], b[0]) <= min(a[1], b[1]) for a in self._ranges(facts) for b in other._ranges(facts))

    def _part(self, name: str) -> str | None:
        match = EXPECTATION.fullmatch(self.said)
        return match[name] if match else None

    def _ranges(self, facts: Facts) -> list[Range]:
        """The new values that satisfy it."""
        if value := self._part("value"):
            return [self._around(float(value), float(value))]
        was = getattr(facts.box_before(self.target), self.aspect)
        less, more = (-math.inf, was - _JUST_OVER_NOISE), (was + _JUST_OVER_NOISE, math.inf)
        if by := self._part("by"):
            step = Amount.parse(by).of(was)
            return [self._around(was + step if self._part("way") == "increases" else was - step, step)]
        return {
            "increases": [more],
            "decreases": [less],
            "changes": [less, more],
            "unchanged": [self._around(was, was)],
        }[self.said]

    def _around(self, value: float, whole: float) -> Range:
        return value - leeway(self.within, whole), value + leeway(self.within, whole)


@dataclass
class Flag(Term):
    """A term on something that is so or not: `visibility`, `overflows`, `clipped`, or `pixels` having changed."""

    aspect: str
    said: str | bool

    @property
    def wanted(self) -> str:
        if self.said in ("changes", "unchanged"):
            return f"{self.aspect} of {self.target}: {self.said}"
        return f"{self.target} {self._words(self.said in (True, 'visible'))}"

    def measure(self, facts: Facts) -> tuple[bool, str]:
        (was, now), goal = self._values(facts), self._goal(facts)
        measured = f"{self.target} {self._words(now)}"
        if self.aspect == "pixels":
            measured = f"{counted(self._pixels(facts), 'pixel')} changed"
        return self._outcome(now == goal, was == goal, was == now, measured)

    def speaks_of(self, difference: Difference, facts: Facts) -> bool:
        return (difference.target, difference.aspect) == (self.target, self.aspect)

    def contradicts(self, other: Term, facts: Facts) -> bool:
        if not isinstance(other, Flag) or (other.target, other.aspect) != (self.target, self.aspect):
            return False
        return self._goal(facts) != other._goal(facts)

    def _goal(self, facts: Facts) -> bool:
        if self.said in ("changes", "unchanged"):
            return self._values(facts)[0] == (self.said == "unchanged")
        return self.said in (True, "visible")

    def _values(self, facts: Facts) -> tuple[bool, bool]:
        if self.aspect == "pixels":
            return False, self._pixels(facts) > 0
        if self.target == PAGE and self.aspect == "overflows":
            return layout.page_overflows(facts.before), layout.page_overflows(facts.after)
        old, new = facts.pair(self.target)
        if self.aspect == "visibility":
            return old.box is not None, new.box is not None
        facts.box_now(self.target)
        if self.aspect == "clipped":
            return old.clipped, new.clipped
        return layout.overflows(old.overflow), layout.overflows(new.overflow)

    def _pixels(self, facts: Facts) -> int:
        if not facts.pixels_compared:
            raise Unavailable("the capture does not compare pixels")
        if self.target != PAGE:
            facts.box_now(self.target)
        return sum(int(each.after or 0) for each in facts.differences if self.speaks_of(each, facts))

    def _words(self, value: bool) -> str:
        return {
            "visibility": ("is hidden", "is visible"),
            "overflows": ("does not overflow", "overflows"),
            "clipped": ("is not cut off", "is cut off"),
            "pixels": ("looks the same", "looks different"),
        }[self.aspect][value]


@dataclass
class Relation(Term):
    relation: str
    other: str

    @property
    def wanted(self) -> str:
        return f"{self.target} {geometry.phrase(self.relation)} {self.other}"

    def measure(self, facts: Facts) -> tuple[bool, str]:
        a, b = facts.box_now(self.target), facts.box_now(self.other)
        was, now = self._values(facts)
        if self.relation == "follows":
            measured = f"{self.target} comes {'after' if now else 'before'} {self.other}"
        else:
            measured = f"{self.target} {geometry.describe(self.relation, a, b, self.other)}"
        return self._outcome(now, was, was == now, measured)

    def speaks_of(self, difference: Difference, facts: Facts) -> bool:
        was, now = self._values(facts)
        if was == now:
            return False
        if difference.other is None:
            # To get below something, a target has to move down.
            return now and (difference.target, difference.aspect) == (self.target, _AXES.get(self.relation))
        same_pair = {difference.target, difference.other} == {self.target, self.other}
        unplaced = {difference.aspect, self.relation} & {"follows", "wider_than"}
        return same_pair and (difference.aspect == self.relation or (now and not unplaced))

    def contradicts(self, other: Term, facts: Facts) -> bool:
        if not isinstance(other, Relation) or {other.target, other.other} != {self.target, self.other}:
            return False
        (ours, our_first), (theirs, their_first) = self._plain(), other._plain()
        if ours == theirs:
            return our_first != their_first and ours in ("above", "left_of", "wider_than", "follows")
        return ours in _APART and theirs in _TOGETHER

    def _values(self, facts: Facts) -> tuple[bool, bool]:
        was, now = (
            layout.holds(self.relation, targets.get(self.target, ABSENT), targets.get(self.other, ABSENT))
            for targets in (facts.before.targets, facts.after.targets)
        )
        return was, now

    def _plain(self) -> tuple[str, str]:
        """The relation and its first target, with `a below b` read as `b above a`."""
        return (_MIRRORS[self.relation], self.other) if self.relation in _MIRRORS else (self.relation, self.target)


def _among(value: float, ranges: list[Range]) -> bool:
    return any(low <= value <= high for low, high in ranges)
