"""Checking a field's value, and speaking of it without showing it."""

import re

from ..browser.reading import protocol
from ..browser.reading.questions import Reached
from ..core import patterns
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches
from ..core.redaction import Redactor
from ..core.text import clip, counted
from .scene import Scene


async def read_back(scene: Scene, field: Reached, wanted: str | Matches, before: str | None, held: str | None) -> None:
    def fits(actual: str) -> bool:
        if isinstance(wanted, Matches):
            return bool(patterns.search(wanted.matches, actual))
        if field.kind == "segments":
            return _parts(actual)[: len(_parts(wanted))] == _parts(wanted)
        if field.kind == "stepper" and _is_number(actual) and _is_number(wanted):
            return float(actual) == float(wanted)
        if field.facts["rich"] or field.facts["type"] == "email":
            return actual.split() == wanted.split()
        return actual == wanted.replace("\r\n", "\n") or (
            field.facts["type"] != "textarea" and actual == wanted.rstrip("\n")
        )

    while held is not None and not fits(held):
        if scene.clock.remaining <= 0:
            raise Problem(
                Code.UNMET,
                f"{field} does not hold what was typed",
                **compared(str(wanted), held, scene.run.redactor, field.facts["secret"]),
                hint=_advice(field, held, was_taken=before is not None and fits(before)),
            )
        await scene.clock.until(lambda: None, 0.05)
        held = await scene.finder.run(protocol.value(field))


def _parts(date: str) -> list[str]:
    return [part.lstrip("0") for part in re.findall(r"\d+|[ap](?=\.?m\b)", date.lower())]


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d+(\.\d+)?", text))


def _advice(field: Reached, held: str, was_taken: bool) -> str:
    if field.kind == "stepper":
        return "it does not stop at this number; write one that is in its range and on one of its steps"
    if field.kind == "segments":
        return "write the parts in the order that the field shows them, with AM or PM if it has them"
    if held:
        return (
            "if the field adds its own spaces or signs, write the value just as the screenshot shows it, "
            "or add verify: with that text; --show-values shows both"
        )
    if was_taken:
        return "it emptied when it was left; if it waits for Enter or a choice, use type and then press or click"
    return "it refuses this text; if it is meant to empty itself, add verify: false"


def compared(wanted: str, actual: str, redactor: Redactor, is_secret: bool) -> dict[str, str]:
    """`expected` and `actual` for a Problem: lengths and the first difference, or with --show-values the values."""
    if redactor.show_values and not is_secret and not redactor.secret_spans(wanted):
        return {"expected": f'"{clip(redactor.text(wanted), 200)}"', "actual": f'"{clip(redactor.text(actual), 200)}"'}
    same = next((at for at, sign in enumerate(wanted) if actual[at : at + 1] != sign), len(wanted))
    difference = f", different from character {same + 1}" if actual and wanted else ""
    return {"expected": _length(wanted), "actual": _length(actual) + difference}


def _length(value: str) -> str:
    return counted(len(value), "character") if value else "an empty field"
