# mypy: disable-error-code="empty-body"
"""Visible frames are part of the page: which ones a question goes on to, and what their answers add up to."""

from dataclasses import replace
from typing import Literal, TypedDict, TypeVar

from ...core.targets import Target
from .calls import Script
from .misses import Miss
from .questions import Answer, Element, Question
from .shapes import Choice, ElementFacts, Purpose

Reply = TypeVar("Reply")
FrameUse = Literal["see", "not_see", "act"]

_USE_OF_QUESTION: dict[str, FrameUse] = {"see": "see", "notSee": "not_see"}
_NOT_IN_THIS_DOCUMENT = ("missing", "absent", "blank", "table")

EDITED_TEXT = Target.model_validate({"css": "body:read-write, body > [contenteditable]"})
"""What takes the text in an editor's frame."""

script = Script("frames")


class FrameFacts(ElementFacts):
    name: str
    isNamedEditor: bool
    """It stands for a hidden text area that has the target's words as its label."""


class VisibleFrames(TypedDict):
    frames: list[FrameFacts]
    hasArea: bool
    """Whether this document has the step's `in`. The frames are then those inside it."""


@script.question
def frames(
    target: Target | None = None, /, *, area: Target | None = None, use: FrameUse, counts: bool, purpose: Purpose
) -> VisibleFrames:
    """With `counts`, there are none while this document has any match of its own."""


def frames_to_ask(question: Question[Reply], own: Answer[Reply] | Miss) -> Question[VisibleFrames] | None:
    """None when the document's own answer stands, whatever its frames hold."""
    target, use = question.target, _USE_OF_QUESTION.get(question.name, "act")
    if isinstance(target, Element) or (target is None and question.name not in ("table", "columns")):
        return None
    if not isinstance(own, Miss):
        goes_on, counts = use == "not_see", False
    else:
        goes_on = own.reason in (*_NOT_IN_THIS_DOCUMENT, "differs")
        counts = own.reason == "differs" or bool(target and target.nth)
    purpose: Purpose = question.args.get("purpose", "look")
    return frames(target, area=question.area, use=use, counts=counts, purpose=purpose) if goes_on else None


def combined(
    question: Question[Reply], own: Answer[Reply] | Miss, replies: list[tuple[FrameFacts, Answer[Reply] | Miss]]
) -> Answer[Reply] | Miss:
    """The page's answer, from its own document's and those of its frames."""
    # A wrong count in both says nothing about where the things are.
    elsewhere = (*_NOT_IN_THIS_DOCUMENT, *([own.reason] if isinstance(own, Miss) else []))
    telling = [(frame, each) for frame, each in replies if not (isinstance(each, Miss) and each.reason in elsewhere)]
    held = [each for _, each in telling if not isinstance(each, Miss)]
    missed = [each for _, each in telling if isinstance(each, Miss)]
    if question.name == "notSee":
        return missed[0] if missed else held[0] if held and isinstance(own, Miss) else own
    if question.name in ("see", "table") or len(telling) < 2:
        return held[0] if held else missed[0] if missed else own
    if busy := [each for each in missed if each.reason == "unsettled"]:
        return busy[0]
    assert isinstance(own, Miss)
    choices = [_choice(frame, [each for each, _ in replies]) for frame, _ in telling]
    return replace(own, facts={"reason": "ambiguous", "count": len(choices), "choices": choices})


def _choice(frame: FrameFacts, visible: list[FrameFacts]) -> Choice:
    is_named = frame["name"] and sum(each["name"] == frame["name"] for each in visible) == 1
    written = {"frame": frame["name"]} if is_named else {"frame": {"css": "iframe"}, "nth": visible.index(frame) + 1}
    return {"label": f"one in the frame {frame['name']}".strip(), "box": frame["box"], "way": {"in": written}}
