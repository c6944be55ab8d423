"""What all steps share, and the one list of them."""

import re
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field, model_validator

from ..browser.session.features import SessionFeature
from ..core.fields import Duration, Mistake, Words, Written
from ..core.targets import Nth, Target
from .rehearsal import Rehearsal
from .scene import Scene

STEPS: dict[str, type["Step"]] = {}


class Step(Written):
    """One verb with its options. The verb is the class's name, and its field of that name is the subject."""

    verb: ClassVar[str]
    stands_alone: ClassVar[bool] = False
    """Whether it may be written without a subject."""
    is_check: ClassVar[bool] = True
    """Whether it can fail when the app does the wrong thing."""

    name: Words | None = None
    """What to call this step in reports."""
    timeout: Duration | None = None
    """How long this step may wait."""

    async def perform(self, scene: Scene) -> None:
        """Do it. Raises a Problem when it does not hold."""
        raise NotImplementedError

    def rehearse(self, rehearsal: Rehearsal) -> None:
        """Before anything starts: raise a Mistake if it could not work at this point of the scenario."""

    @classmethod
    @cache
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def saves(cls, written: dict[str, Any]) -> list[str]:
        """The variables that it defines."""
        return [written["as"]] if "as" in written else []

    @classmethod
    def checks(cls, written: dict[str, Any]) -> bool:
        """`is_check`, for a step whose options decide it."""
        return cls.is_check

    @classmethod
    def needs(cls, written: dict[str, Any]) -> list[SessionFeature]:
        """What must be set up before the run's first page opens."""
        return []

    @classmethod
    def subject(cls, written: dict[str, Any]) -> str:
        """For reports. It works on what was written, so it holds no variable's value, and must hold no typed one."""
        return in_short(written[cls.verb])

    @classmethod
    def summary(cls, written: dict[str, Any]) -> str:
        where = "".join(f" {key} {in_short(written[key])}" for key in ("from", "into", "to", "in") if key in written)
        return str(written.get("name") or f"{cls.verb} {cls.subject(written)}".strip() + where)


Kind = TypeVar("Kind", bound=type[Step])


def step(kind: Kind) -> Kind:
    """Add a class to the vocabulary."""
    kind.verb = re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
    STEPS[kind.verb] = kind
    return kind


def in_short(written: Any) -> str:
    if isinstance(written, dict):
        return " ".join(f"{key} {in_short(value)}" for key, value in written.items())
    if isinstance(written, list):
        return ", ".join(map(in_short, written))
    return "" if written is None or written is True else str(written)


class Aimed(Step):
    """A step with targets on the page."""

    within: Target | None = Field(None, alias="in")
    """Look only inside this: a row, a dialog, a frame, or the caption of an area."""
    nth: Nth | None = None
    """Which of several matches: a number from 1, or last."""

    def targets(self) -> list[Target]:
        """As written. By default, every field that is one."""
        values = [value for name, value in self if name != "within"]
        return [
            each
            for value in values
            for each in (value if isinstance(value, list) else [value])
            if isinstance(each, Target)
        ]

    def aimed(self, target: Target) -> Target:
        """The target with the step's `in` and `nth`."""
        return target.narrowed(self.within, self.nth)

    @model_validator(mode="after")
    def _nth_has_one_target(self) -> Self:
        if self.nth and len(self.targets()) != 1:
            raise Mistake(
                "nth beside a verb needs the step to have exactly one target",
                "put it inside the target that it is for, like {button: Save, nth: 2}",
                "nth",
            )
        return self
