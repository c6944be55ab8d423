"""What a step's targets find on the open page, and edits that would mend one which finds nothing or too much.

It asks the resolver the question that the step itself would ask, once and without waiting.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from playwright.async_api import Error
from pydantic import ValidationError

from ...browser.reading import protocol
from ...browser.reading.misses import Miss, as_yaml
from ...browser.reading.questions import Element, PageChanged
from ...browser.reading.shapes import PlainBox, Purpose
from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.manifest import Box
from ...core.results import Failure
from ...core.targets import Target
from ...core.templates import fill
from ...engine.run import Run
from ...spec.nodes import Items, Node, Pairs, Scalar
from ...spec.step_lists import PlannedStep
from ...steps.base import Aimed
from ..protocol import Edit, Found, Suggestion

_PURPOSES: dict[str, Purpose] = {
    **dict.fromkeys(("click", "double_click", "right_click", "hover", "drag", "download"), "press"),
    **dict.fromkeys(("check", "uncheck"), "tick"),
    **{"fill": "fill", "type": "type", "press": "key", "select": "select", "upload": "upload"},
}
_TEXT_CHECKS = ("see", "not_see")
_MOST_NEAR_NAMES = 3
_LEAST_LIKENESS = 0.35
"""Taking a suggestion does the step at once, so a control that is merely on the page is none."""
ANSWER_SECONDS = 3
"""A page that shows a dialog, or is stuck, answers nothing."""


async def suggestions_for(step: PlannedStep, failure: Failure, run: Run) -> list[Suggestion]:
    if step.call:
        return []  # It stands in another file.
    if failure.code == Code.UNEXPECTED_DIALOG and "dialog" in step.kind.known_keys():
        answers = {"Answer it with OK": "accept", "Answer it with Cancel": "dismiss"}
        edits = {label: _new_option(step, f"dialog: {answer}") for label, answer in answers.items()}
        return [Suggestion(label=label, edit=edit) for label, edit in edits.items() if edit]
    found = await find(step, run)
    return found.suggestions if found and step.kind.verb != "not_see" else []


async def find(step: PlannedStep, run: Run) -> Found | None:
    """None for a step with no target, and when the page does not answer."""
    with suppress(Problem, PageChanged, Error, ValidationError, TimeoutError):
        data = fill(step.data, run.resources.variables.lookup(step.call))
        built = step.kind.model_validate(data, context={"folder": step.document.folder})
        if isinstance(built, Aimed) and (targets := built.targets()):
            async with asyncio.timeout(ANSWER_SECONDS):
                return await _find_all(step, [built.aimed(target) for target in targets], run)
    return None


async def _find_all(step: PlannedStep, targets: list[Target], run: Run) -> Found:
    labels, boxes = [], []
    for target in targets:
        answer = await _resolved(step.kind.verb, target, run)
        if isinstance(answer, Miss):
            return _missed(step, answer)
        labels.append(str(answer or target))
        boxes += [box_in_tab(answer.facts["box"], answer.outer)] if answer else []
    summary = run.shared.redactor.text(f"Finds {', '.join(labels)}")
    return Found(summary=summary, is_found=True, boxes=boxes, suggestions=[])


async def _resolved(verb: str, target: Target, run: Run) -> Element | Miss | None:
    """None for words that show, but are only a part of what their element says."""
    finder = run.scene.finder
    answer = await finder.once(protocol.find(target, purpose=_PURPOSES.get(verb, "look")), explain_miss=True)
    if not isinstance(answer, Miss):
        return answer.element()
    if verb not in _TEXT_CHECKS:
        return answer
    seen = await finder.once(protocol.see(target, exact=False), explain_miss=True)
    return (
        replace(answer, facts={**answer.facts, "nearest": seen.facts.get("nearest", [])})
        if isinstance(seen, Miss)
        else None
    )


def _missed(step: PlannedStep, miss: Miss) -> Found:
    choices = miss.counted
    if miss.reason == "ambiguous":
        summary = f"{miss.target} fits {miss.facts['count']} things"
    else:
        summary = (
            f"{miss.target} is there, but {hidden}"
            if (hidden := miss.facts.get("hidden"))
            else f"No {miss.target} on this page"
        )
    suggestions = list(_suggestions(step, miss))
    boxes = [box_in_tab(choice["box"], miss.outer) for choice in choices]
    return Found(summary=miss.quote(summary, 200), is_found=False, boxes=boxes, suggestions=suggestions)


def _suggestions(step: PlannedStep, miss: Miss) -> Iterator[Suggestion]:
    """The likeliest first."""
    text = miss.target.text if miss.target else None
    written = next((scalar for scalar in _scalars(step.node) if scalar.text == text), None)
    if written is None:
        return  # It comes from a variable, or is a pattern.
    offered = set()
    for way, box in _ways(miss):
        label, edit = _edit_for(way, step, written, miss)
        # Never write a masked secret into the file.
        if edit and label not in offered and miss.quote(label, len(label)) == label:
            offered.add(label)
            yield Suggestion(label=label, edit=edit, box=box and box_in_tab(box, miss.outer))


def _ways(miss: Miss) -> Iterator[tuple[dict[str, Any], PlainBox | None]]:
    """As in `shapes.Choice`, each with the box of what it would find."""
    for choice in [*filter(None, [miss.facts.get("meant")]), *miss.counted]:
        if choice["way"]:
            yield choice["way"], choice["box"]
    for near in miss.facts.get("nearest", [])[:_MOST_NEAR_NAMES]:
        if isinstance(near, str):
            yield {"text": near}, None
        elif near["score"] > _LEAST_LIKENESS:
            yield {"text": near["name"]}, near["box"]


def _edit_for(way: dict[str, Any], step: PlannedStep, written: Scalar, miss: Miss) -> tuple[str, Edit | None]:
    if "text" in way:
        # A field is found without its label's colon, which would need quotes.
        words = way["text"] if step.kind.verb in _TEXT_CHECKS else way["text"].removesuffix(":")
        return f"Use “{words}”", _in_place_of(written, as_yaml(words)) if words != written.text else None
    if "target" in way or "role" in way:
        others = {key: value for key, value in way.items() if key != "role"}
        target = as_yaml(way.get("target") or {way["role"]: written.text, **others})
        return f"Use {target}", _in_place_of(written, target) if _is_subject(step, written) else None
    option = as_yaml(way)[1:-1]
    return f"Add {option}", _new_option(step, option) if len(way) == 1 and not miss.is_area else None


def _scalars(node: Node, is_step: bool = True) -> Iterator[Scalar]:
    """Keys too, since `fill` has its targets there, but not the step's own."""
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Items):
        for item in node.items:
            yield from _scalars(item, False)
    else:
        for entry in node.entries:
            yield from [] if is_step else [entry.key]
            yield from _scalars(entry.value, False)


def _is_subject(step: PlannedStep, written: Scalar) -> bool:
    return isinstance(step.node, Pairs) and any(entry.value is written for entry in step.node.entries)


def _in_place_of(written: Scalar, text: str) -> Edit:
    return Edit(
        line=written.line, column=written.column, end_line=written.end_line, end_column=written.end_column, text=text
    )


def _new_option(step: PlannedStep, option: str) -> Edit | None:
    """One more line at the end of the step."""
    node = step.node
    if not isinstance(node, Pairs) or node.inline or option.partition(":")[0] in step.data:
        return None
    lines, indent = step.document.lines, node.column - 1
    last = node.line
    while last < len(lines) and lines[last].strip() and lines[last].startswith(" " * indent):
        last += 1
    end = len(lines[last - 1]) + 1
    return Edit(line=last, column=end, end_line=last, end_column=end, text=f"\n{' ' * indent}{option}")


def box_in_tab(box: PlainBox, iframe: Element | None) -> Box:
    while iframe:
        around = iframe.facts["box"]
        box, iframe = {**box, "x": box["x"] + around["x"], "y": box["y"] + around["y"]}, iframe.outer
    return Box(**box)
