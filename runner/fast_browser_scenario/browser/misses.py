"""Why a question did not hold, as a sentence that says what to do next."""

import json
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from ..core.diagnostics import Problem
from ..core.results import Outline
from ..core.targets import Target
from ..core.text import clip, duration, listing

if TYPE_CHECKING:
    from .stage import Stage


class Missed(Problem):
    """A problem that can be pointed at on the screenshot."""

    outlines: tuple[Outline, ...] = ()
    never_appeared = False
    """The step's target was not there, which `optional` excuses."""


@dataclass
class Miss:
    reason: str
    facts: dict[str, Any]
    target: Target | None
    is_area: bool
    """Whether it is about an `in`, not the step's own target."""
    stage: "Stage"
    in_frame: bool

    @classmethod
    def of(cls, facts: dict[str, Any], subject: object, is_area: bool, stage: "Stage", in_frame: bool = False) -> Self:
        depth = facts.get("depth", 0)
        target = subject.chain()[depth] if isinstance(subject, Target) else None
        return cls(facts["reason"], facts, target, is_area or depth > 0, stage, in_frame)

    def quote(self, text: object, limit: int = 100) -> str:
        """A page's words, safe to show."""
        return clip(self.stage.redactor.text(str(text)), limit)

    @property
    def waited(self) -> str:
        return duration(self.stage.step_seconds)

    def problem(
        self,
        code: str,
        message: str,
        *,
        expected: str | None = None,
        actual: str | None = None,
        hint: str | None = None,
    ) -> Missed:
        problem = Missed(code, message, expected=expected, actual=actual, hint=hint)
        sketches = [self.facts, *self.facts.get("choices", []), *self.facts.get("nearest", [])[:3]]
        problem.outlines = tuple(
            Outline(label=self.quote(sketch["label"], 60), **sketch["box"])
            for sketch in sketches
            if isinstance(sketch, dict) and sketch.get("box") and not self.in_frame
        )
        return problem

    def frame_hint(self) -> str | None:
        name = self.facts.get("frame")
        if name is None:
            return None
        written = as_yaml({"frame": self.quote(name) or {"css": "iframe"}})
        return f"it is inside a frame; add this line to the step:\nin: {written}"


def as_yaml(value: object) -> str:
    """On one line, as a person would write it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_yaml(inner)}" for key, inner in value.items()) + "}"
    text = str(value).replace("${", "$${")
    return text if re.fullmatch(r"\w(?:[\w .'/-]*\w)?", text) else json.dumps(text, ensure_ascii=False)


_NOT_READY = {
    "disabled": (
        "disabled",
        "a field may still be empty or wrong; to check for this on purpose, use expect with enabled: false",
    ),
    "read_only": ("read-only", "if a list or calendar opens from it, click it and then click the choice"),
    "moving": ("never stops moving", "stop the animation first, as a person would"),
    "out_of_reach": ("cannot be scrolled into view", "try a larger viewport"),
    "unfocused": ("does not take the focus", "something else, such as a dialog, may hold it"),
    "not_tickable": ("cannot be ticked", "use click for it"),
    "vanished": ("is no longer visible", None),
}


def explain(miss: Miss) -> Problem:
    """The misses that any step can have."""
    label = miss.quote(miss.facts.get("label", miss.target))
    match miss.reason:
        case "missing":
            return missing(miss, "not_found")
        case "ambiguous":
            return _ambiguous(miss)
        case "covered":
            cover = miss.quote(miss.facts["cover"], 160)
            hint = "close what covers it first; if nothing should, the page is broken"
            return miss.problem("not_actionable", f"{label} is there, but covered by {cover}", hint=hint)
        case "bad_selector":
            return miss.problem(
                "bad_selector", f"the browser cannot read the {miss.target}", hint="check its brackets and quotes"
            )
        case "blank":
            return miss.problem(
                "unmet",
                "the page is blank, so nothing can be said to be missing from it",
                hint="open a page first; if one was opened, it did not draw",
            )
        case "gone":
            return miss.problem("not_actionable", "the page replaced the element while the step was using it")
        case reason if reason in _NOT_READY:
            state, advice = _NOT_READY[reason]
            return miss.problem("not_actionable", f"{label} is there, but {state}", hint=advice)
    return miss.problem(
        "timeout", f"the page was still busy after {miss.waited}", hint="give the step a longer timeout"
    )


def missing(miss: Miss, code: str) -> Missed:
    facts, target = miss.facts, miss.target
    nearest = facts.get("nearest", [])
    message, hint = f"found no {target} in {miss.waited}", None
    if facts.get("total"):
        message = f"there is no {target}: the page has only {facts['total']}"
    elif facts.get("hidden"):
        message = f"{target} is there, but {facts['hidden']}"
        hint = "do first what shows it: open its menu or section, or hover over its row"
    elif nearest and nearest[0]["score"] > 0.55:
        name = miss.quote(nearest[0]["name"])
        is_same = target and isinstance(target.text, str) and name.lower() == target.text.lower()
        hint = f"did you mean {miss.quote(nearest[0]['label'])}?" if is_same else f'did you mean "{name}"?'
        hint += "" if is_same or not facts.get("asText") else " A step takes the whole name, never a part of it."
    elif facts.get("asText"):
        hint = f'the words are in "{miss.quote(facts["asText"])}", but not the whole name of what suits this step'
    elif miss.stage.page.url == "about:blank":
        hint = "no page is open yet; start with a step such as - open: /"
    names = listing([miss.quote(each["label"], 60) for each in nearest])
    problem = miss.problem(
        code,
        message,
        expected=str(target),
        actual=f"the nearest names are {names}" if nearest else None,
        hint=miss.frame_hint() or hint or "write the words as the page shows them; the screenshot shows what was there",
    )
    problem.never_appeared = True
    return problem


def _ambiguous(miss: Miss) -> Missed:
    facts, target = miss.facts, miss.target
    assert target
    lines, ways = [], []
    for number, choice in enumerate(facts["choices"], 1):
        (key, value), label = next(iter(choice["way"].items())), miss.quote(choice["label"], 80)
        name = target.text if isinstance(target.text, str) else "..."
        if key == "role":
            way = f"write the target as {as_yaml({value: name})}"
        elif miss.is_area:
            way = f"add {key}: {as_yaml(value)} inside the braces of in:"
        else:
            way = f"{key}: {as_yaml(value)}"
        lines.append(f"{number}. {label}")
        ways.append(f"{miss.quote(way, 160)}  # for number {number}")
    more = [f"and {facts['count'] - len(lines)} more"] if facts["count"] > len(lines) else []
    return miss.problem(
        "ambiguous",
        f"{target} fits {facts['count']} things on the page",
        expected="exactly one",
        actual="\n".join([*lines, *more]),
        hint="\n".join(["say which, with one of these lines under the step:", *ways]),
    )
