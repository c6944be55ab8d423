"""Why a question did not hold, as a sentence that says what to do next."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.fields import Matches
from ...core.results import Outline
from ...core.targets import Target
from ...core.text import clip, duration, listing
from .questions import Element
from .shapes import Choice, MissFacts, MissReason, NearName, Sketch

if TYPE_CHECKING:
    from ..session.browser_session import BrowserSession


class Missed(Problem):
    """A problem that can be pointed at on the screenshot."""

    outlines: tuple[Outline, ...] = ()
    never_appeared = False
    """The step's target was not there, which `optional` excuses."""


@dataclass
class Miss:
    facts: MissFacts
    target: Target | None
    is_area: bool
    """Whether it is about an `in` or a place, not the step's own target."""
    session: "BrowserSession"
    outer: Element | None
    """The iframe that the question was asked in."""
    is_hopeless: bool = False
    """Whether asking again cannot help."""

    @classmethod
    def of(
        cls, facts: MissFacts, subject: object, is_area: bool, session: "BrowserSession", outer: Element | None = None
    ) -> Self:
        depth = facts.get("depth", 0)
        target = subject.parts()[depth] if isinstance(subject, Target) else None
        return cls(facts, target, is_area or depth > 0, session, outer)

    @property
    def reason(self) -> MissReason:
        return self.facts["reason"]

    @property
    def nearest_names(self) -> list[NearName]:
        return [each for each in self.facts.get("nearest", []) if not isinstance(each, str)]

    @property
    def counted(self) -> list[Choice]:
        """The candidates that the message numbers."""
        return self.facts.get("choices") or (_nameless_to_offer(self.facts) if self.reason == "missing" else [])

    def quote(self, text: object, limit: int = 100) -> str:
        """A page's words, safe to show."""
        return clip(self.session.redactor.text(str(text)), limit)

    @property
    def waited(self) -> str:
        return duration(self.session.clock.step_seconds)

    def problem(
        self,
        code: Code,
        message: str,
        *,
        expected: str | None = None,
        actual: str | None = None,
        hint: str | None = None,
    ) -> Missed:
        problem = Missed(code, message, expected=expected, actual=actual, hint=hint)
        facts = self.facts
        own: list[Sketch] = [{"label": facts["label"], "box": facts["box"]}] if "box" in facts else []
        candidates = [self._outline(each, number) for number, each in enumerate(self.counted, 1)]
        problem.outlines = (*candidates, *map(self._outline, [*own, *self.nearest_names[:3]]))
        return problem

    def _outline(self, sketch: Sketch, number: int | None = None) -> Outline:
        outline, frame = Outline(label=self.quote(sketch["label"], 60), number=number, **sketch["box"]), self.outer
        while frame:
            outline.x += frame.facts["box"]["x"]
            outline.y += frame.facts["box"]["y"]
            frame = frame.outer
        return outline


Explainer = Callable[[Miss], Problem | None]
"""Words the misses that are particular to one step, and gives None for the others."""


def as_yaml(value: object) -> str:
    """On one line, as a person would write it."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_yaml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_yaml, value)) + "]"
    text = str(value).replace("${", "$${")
    return text if re.fullmatch(r"\w(?:[\w .'/-]*\w)?", text) else json.dumps(text, ensure_ascii=False)


_NOT_READY = {
    "disabled": (
        "disabled",
        "a field may still be empty or wrong; to check for this on purpose, use expect with enabled: false",
    ),
    "read_only": ("read-only", "if a list or calendar opens from it, click it and then click the choice"),
    "inert": (
        "the page has switched it off (it is inert)",
        "close the dialog or panel that is open; if there is none, the page forgot to switch this part on again",
    ),
    "moving": ("it never stops moving", "stop the animation first, as a person would"),
    "out_of_reach": ("it cannot be scrolled into view", "try a larger viewport"),
    "unfocused": ("it does not take the focus", "something else, such as a dialog, may hold it"),
    "not_tickable": ("it cannot be ticked", "use click for it"),
    "vanished": ("no longer visible", "something on the page hid it again; the screenshot shows what was there"),
}


IN_CANVAS = (
    "the page draws these words into a canvas, which is a picture that no step can read; "
    "check it with capture, or click {css: canvas}"
)


def explain(miss: Miss) -> Problem:
    """The misses that any step can have."""
    label = miss.quote(miss.facts.get("label", miss.target))
    match miss.reason:
        case "missing":
            return missing(miss, Code.NOT_FOUND)
        case "ambiguous":
            return _ambiguous(miss)
        case "covered":
            cover = miss.quote(miss.facts["cover"], 160)
            hint = "close what covers it first, or add a longer timeout: if it goes by itself; else the page is broken"
            return miss.problem(Code.NOT_ACTIONABLE, f"{label} is there, but covered by {cover}", hint=hint)
        case "bad_selector":
            return miss.problem(
                Code.BAD_SELECTOR, f"the browser cannot read the {miss.target}", hint="check its brackets and quotes"
            )
        case "bad_pattern":
            hint = "on a page it runs as JavaScript, which has no ++, *+ or (?>...), and flags only at the start"
            return miss.problem(Code.BAD_VALUE, "the browser cannot read this regular expression", hint=hint)
        case "blank":
            return miss.problem(
                Code.UNMET,
                "the page is blank, so nothing can be said to be missing from it",
                hint="open a page first; if one was opened, it did not draw",
            )
        case "locked":
            what = f"{label} is outside the window" if "label" in miss.facts else "the page cannot be scrolled"
            return miss.problem(
                Code.NOT_ACTIONABLE,
                f"{what}: scrolling is locked, so neither the wheel nor the keys move the page",
                hint="close the dialog or menu that is open; if there is none, the page forgot to unlock its scrolling",
            )
        case "gone":
            return miss.problem(Code.NOT_ACTIONABLE, "the page replaced the element while the step was using it")
        case reason if reason in _NOT_READY:
            state, advice = _NOT_READY[reason]
            return miss.problem(Code.NOT_ACTIONABLE, f"{label} is there, but {state}", hint=advice)
    return miss.problem(
        Code.TIMEOUT, f"the page was still busy after {miss.waited}", hint="give the step a longer timeout"
    )


def missing(miss: Miss, code: Code) -> Missed:
    facts, target = miss.facts, miss.target
    if facts.get("total"):
        message = f"there is no {target}: the page has only {facts['total']}"
        hint = "nth counts what can be seen, from 1; for the last one, write nth: last"
    elif facts.get("inCanvas"):
        message, hint = f"found no {target} in {miss.waited}", IN_CANVAS
    elif facts.get("hidden") and facts.get("asText") and not facts["isShownWhole"]:
        message = f"{target} is there, but {facts['hidden']}"
        hint = (
            f'do first what shows it. If you meant "{miss.quote(facts["asText"])}", '
            "write all of that; a step takes the whole name"
        )
    elif facts.get("hidden"):
        message = f"{target} is there, but {facts['hidden']}"
        hint = "do first what shows it: open its menu or section, or hover over its row"
    else:
        message, hint = f"found no {target} in {miss.waited}", _what_to_write(miss)
    names = listing([miss.quote(each["label"], 60) for each in miss.nearest_names])
    problem = miss.problem(
        code,
        message,
        expected=str(target),
        actual=f"the nearest names are {names}" if facts.get("nearest") else None,
        hint=hint,
    )
    problem.never_appeared = True
    return problem


def _what_to_write(miss: Miss) -> str:
    """Every target that this offers has been tried against the page."""
    facts, target = miss.facts, miss.target
    assert target
    if miss.session.page.url == "about:blank":
        return "no page is open yet; start with a step such as - open: /"
    if facts.get("isBlank") or miss.session.traffic.is_loading_code(miss.session.page, since=0):
        return "the page was blank or still loading; if the app is only slow to start, add timeout: 30s to the step"
    if facts.get("worksAsWords"):
        return f"the page shows these words, but not as a {target.role or target.kind}; write the words alone"
    if facts.get("worksWithoutPlace"):
        return "the page has it, but not in that place; look at the screenshot, and correct the place or the page"
    if facts.get("isElsewhere") and not facts["asText"]:
        return "the page shows these words, but outside the area that in: names"
    ways = [_line_to_paste(miss, choice, number) for number, choice in enumerate(miss.counted, 1)]
    nameless = "\n".join([". Or it has no name; these are numbered on the screenshot:", *ways]) if ways else ""
    if facts.get("isShownWhole") and facts["needsField"]:
        return (
            "the page shows these words, but no field that suits this step belongs to them. "
            f"For a button, use click. For an unusual editor, click the text in it and then use type{nameless}"
        )
    if (meant := facts.get("meant")) and (way := meant["way"]):
        if "text" not in way:
            return f"did you mean {miss.quote(meant['label'])}? Write {miss.quote(as_yaml(way['target']), 300)}"
        whole = " A step takes the whole name, never a part." if facts.get("asText") else ""
        return f'did you mean "{miss.quote(way["text"], 400)}"?{whole}'
    if facts.get("asText") and not facts["isShownWhole"]:
        return f'the words are only a part of "{miss.quote(facts["asText"])}"; a step takes the whole name{nameless}'
    return f"write the words as the page shows them; the screenshot shows what was there{nameless}"


def _nameless_to_offer(facts: MissFacts) -> list[Choice]:
    """None when the page has a better explanation."""
    explanations = "total", "hidden", "inCanvas", "worksAsWords", "worksWithoutPlace", "meant"
    is_explained = any(map(facts.get, explanations))
    return [] if is_explained else [choice for choice in facts.get("nameless", []) if choice["way"]]


def _ambiguous(miss: Miss) -> Missed:
    facts = miss.facts
    choices = list(enumerate(facts["choices"], 1))
    lines = [f"{number}. {miss.quote(choice['label'], 80)}" for number, choice in choices]
    more = [f"and {facts['count'] - len(lines)} more"] if facts["count"] > len(lines) else []
    ways = [_line_to_paste(miss, choice, number) for number, choice in choices if choice["way"]]
    start = "say which, with one of these lines " + (
        "in place of the step's in:" if miss.is_area else "under the step:"
    )
    return miss.problem(
        Code.AMBIGUOUS,
        f"{miss.target} fits {facts['count']} things on the page",
        expected="exactly one",
        actual="\n".join([*lines, *more]),
        hint="\n".join([start, *ways]),
    )


def _line_to_paste(miss: Miss, choice: Choice, number: int) -> str:
    way = choice["way"]
    assert miss.target and way
    if "target" in way:
        instead = miss.quote(as_yaml(miss.target.text or str(miss.target)), 160)
        return f"{miss.quote(as_yaml(way['target']), 300)}  # for number {number}, write this in place of {instead}"
    target = miss.target.model_copy(update={"role": way["role"]}) if "role" in way else miss.target
    chosen = _as_mapping(target) | {key: value for key, value in way.items() if key != "role"}
    if miss.is_area:
        line, remark = f"in: {as_yaml(chosen)}", ""
    elif "role" in way:
        line, remark = as_yaml({way["role"]: target.text}), f", write this in place of {as_yaml(miss.target.text)}"
    else:
        line, remark = as_yaml(way)[1:-1], ""
    return f"{miss.quote(line, 300)}  # for number {number}{miss.quote(remark, 160)}"


def _as_mapping(target: Target) -> dict[str, Any]:
    """As it would be written between braces."""
    name: object = {"matches": target.text.matches} if isinstance(target.text, Matches) else target.text
    if target.choices:
        inner = [_as_mapping(choice) for choice in target.choices]
        name = inner if target.kind == "first_of" else inner[0]
    key = target.role or ("text" if target.kind == "words" else target.kind)
    written: dict[str, Any] = {"role": key} if name is None else {key: name}
    written = {} if target.kind == "any" else written
    written |= {side: _as_mapping(anchor) for side, anchor in target.places}
    return written | ({"in": _as_mapping(target.within)} if target.within else {})
