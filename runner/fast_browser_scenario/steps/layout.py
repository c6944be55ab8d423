"""The step that checks where something is, and how large."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from ..browser.capture import measuring
from ..browser.capture.protocol import measure
from ..browser.reading.misses import Missed
from ..browser.reading.questions import PageChanged
from ..core.codes import Code
from ..core.fields import Mistake, Written
from ..core.manifest import Box, Measurement
from ..core.results import Outline
from ..core.targets import Target
from ..core.text import listing
from ..visual import geometry, layout
from ..visual.amounts import Pixels
from ..visual.geometry import NOISE, RELATIONS, px
from .base import Aimed, step
from .scene import Scene

_RELATIONS = ("above", "below", "left_of", "right_of", "inside", "clear_of", "wider_than")
_CHECKS = (*_RELATIONS, "width", "height", "overflows")


class Extent(Written):
    """In CSS pixels."""

    min: Pixels | None = None
    """At least this."""
    max: Pixels | None = None
    """At most this."""

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if self.min is None and self.max is None:
            raise Mistake("this sets no limit", "write it like {min: 100, max: 300}")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Mistake("min is more than max, so nothing could fit", "swap the two numbers")
        return self

    def admits(self, length: float) -> bool:
        return (self.min is None or length >= self.min - NOISE) and (self.max is None or length <= self.max + NOISE)

    def __str__(self) -> str:
        limits = {"at least": self.min, "at most": self.max}
        words = [f"{word} {px(limit)}" for word, limit in limits.items() if limit is not None]
        return px(self.min or 0) if self.min == self.max else " and ".join(words)


def _exactly(written: object) -> object:
    return written if isinstance(written, dict) else {"min": written, "max": written}


Length = Annotated[Extent, BeforeValidator(_exactly, json_schema_input_type=Extent | Pixels)]


@step
class SeeLayout(Aimed):
    """Check where something is on the settled page, and how large it is.

    Example:
        - see_layout: Buy now
          below: {heading: Desk lamp}
          inside: viewport
          width: {min: 120}
          overflows: false
    """

    see_layout: Target
    """What to measure."""
    above: Target | None = None
    """It lies wholly above this."""
    below: Target | None = None
    """It lies wholly below this."""
    left_of: Target | None = None
    """It lies wholly to the left of this."""
    right_of: Target | None = None
    """It lies wholly to the right of this."""
    inside: Target | None = None
    """No part of it sticks out of this. The word viewport means the window, as it is scrolled now."""
    clear_of: Target | None = None
    """It does not overlap this."""
    wider_than: Target | None = None
    """It is wider than this."""
    width: Length | None = None
    """A number of pixels, or {min: 100, max: 300}."""
    height: Length | None = None
    """A number of pixels, or {min: 40, max: 60}."""
    overflows: bool | None = None
    """With false, none of its content spills out or is cut off."""

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if all(getattr(self, name) is None for name in _CHECKS):
            hint = f"add {listing(_CHECKS, 'or')}; to check that it is there, use see"
            raise Mistake("see_layout says nothing to check", hint)
        return self

    def targets(self) -> list[Target]:
        return [self.see_layout, *filter(None, self._others().values())]

    async def perform(self, scene: Scene) -> None:
        while True:
            await scene.finder.settle()
            is_last = scene.clock.remaining <= 0
            with suppress(*(() if is_last else (PageChanged,))):
                if (problem := await self._look(scene)) is None:
                    return
                if is_last:
                    raise problem
            await asyncio.sleep(0.1)

    def _others(self) -> dict[str, Target | None]:
        """Each relation's second target. None is the viewport."""
        given: dict[str, Target] = {name: other for name in _RELATIONS if (other := getattr(self, name))}
        return {
            name: None
            if name == "inside" and other.kind == "words" and str(other.text).lower() == "viewport"
            else other
            for name, other in given.items()
        }

    async def _look(self, scene: Scene) -> Missed | None:
        own, box = await self._measured(scene, self.see_layout)
        faults, boxes = list(self._own_faults(own, box)), {str(self.see_layout): box}
        for relation, target in self._others().items():
            if target:
                name, (other, other_box) = str(target), await self._measured(scene, target)
                if (other.order, other_box) == (own.order, box):
                    message = f"{self.see_layout} and {name} are the same thing on the page"
                    return Missed(Code.UNMET, message, hint="name two different things to compare")
            else:
                size = (await measuring.page_facts(scene.finder)).viewport
                name, other_box = "the viewport", Box(x=0, y=0, width=size.width, height=size.height)
            if not RELATIONS[relation](box, other_box):
                faults.append(
                    (f"{geometry.phrase(relation)} {name}", geometry.describe(relation, box, other_box, name))
                )
                boxes |= {name: other_box} if target else {}
        if not faults:
            return None
        expected, actual = ("\n".join(f"it {words}" for words in side) for side in zip(*faults, strict=True))
        problem = Missed(Code.UNMET, f"{self.see_layout} {faults[0][1]}", expected=expected, actual=actual)
        problem.outlines = tuple(Outline(label=label, **dict(each)) for label, each in boxes.items())
        return problem

    def _own_faults(self, own: Measurement, box: Box) -> Iterator[tuple[str, str]]:
        """What was wanted, and what is so."""
        for extent, length, word in ((self.width, box.width, "wide"), (self.height, box.height, "high")):
            if extent and not extent.admits(length):
                yield f"is {extent} {word}", f"is {px(length)} {word}"
        if self.overflows is False and layout.overflows(own.overflow):
            yield "does not overflow", f"overflows by {layout.overflow_words(own.overflow)}"
        if self.overflows and not layout.overflows(own.overflow):
            yield "overflows", "does not overflow"

    async def _measured(self, scene: Scene, target: Target) -> tuple[Measurement, Box]:
        answer = await scene.finder.ask(measure(self.aimed(target)))
        found = await measuring.measurement(scene.finder, answer)
        assert found.box
        return found, found.box
