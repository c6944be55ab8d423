"""Lengths as people type them: `4`, `4px`, `5%`."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator

from ..core.fields import Mistake, text_schema
from .geometry import NOISE, px

NUMBER = r"\d{1,9}(?:\.\d+)?"
AMOUNT = rf"{NUMBER} *(?:px|%)?"


@dataclass(frozen=True)
class Amount:
    number: float
    percent: bool = False

    @classmethod
    def parse(cls, typed: str | float) -> Self:
        text = str(typed).strip().lower()
        if not re.fullmatch(AMOUNT, text):
            raise Mistake("this is not an amount", "write a number of pixels or a percentage, such as 4px or 5%")
        return cls(float(text.rstrip("px% ")), text.endswith("%"))

    def of(self, whole: float) -> float:
        return abs(whole) * self.number / 100 if self.percent else self.number

    def __str__(self) -> str:
        return f"{self.number:g}%" if self.percent else px(self.number)


def leeway(within: str | float | None, whole: float) -> float:
    """How far from `whole` a measurement may be."""
    return NOISE if within is None else max(NOISE, Amount.parse(within).of(whole))


def within_words(within: str | float | None) -> str:
    return "" if within is None else f" within {Amount.parse(within)}"


def _checked(typed: str) -> str:
    Amount.parse(typed)
    return typed


def _pixels(typed: object) -> float:
    if not (length := re.fullmatch(rf"({NUMBER}) *(?:px)?", str(typed).strip().lower())):
        raise Mistake("this is not a length", "write a number of pixels, such as 240 or 240px")
    return float(length[1])


TypedAmount = Annotated[str, BeforeValidator(str), AfterValidator(_checked), text_schema(examples=["4px", "5%"])]
Pixels = Annotated[float, BeforeValidator(_pixels), text_schema(examples=["240px"])]
