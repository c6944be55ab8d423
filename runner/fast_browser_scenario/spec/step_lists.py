"""Lists of steps to planned steps: each checked against its own verb, with flows expanded in place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from ..core.diagnostics import Place
from ..core.templates import UNKNOWN, references, templates_in
from ..core.text import clip, listing
from ..steps import STEPS, Step
from .blocks import Session
from .document import Document
from .nodes import MAX_NESTING, Entry, Items, Node, Pairs, Scalar, follow
from .settings import Flow, Settings
from .spelling import guess, own_spelling, suggestion
from .validation import build, checked_data, shaped_data
from .variables import FlowCall

MAX_STEPS = 5000


@dataclass(frozen=True, eq=False)
class PlannedStep:
    """A step as written, with its variables still to be put in."""

    kind: type[Step]
    data: dict[str, Any]
    document: Document
    node: Node
    reads: tuple[str, ...]
    """The variables that it names."""
    call: FlowCall | None = None

    def place(self) -> Place:
        return self.document.place(self.node.line, self.node.column)


@dataclass(frozen=True)
class _LoadedFlow:
    document: Document
    inputs: dict[str, str | None]
    steps: list[PlannedStep]


class TooManySteps(Exception):
    pass


class StepReader:
    """Reads each flow once, however many scenarios use it."""

    def __init__(self) -> None:
        self.flows: dict[Path, _LoadedFlow] = {}
        self.used: set[Path] = set()
        """The flows of the scenario being read."""
        self._doubtful: dict[Document, set[str]] = defaultdict(set)
        self._steps = self._uses = 0

    def start_scenario(self) -> None:
        self.used = set()
        self._steps = self._uses = 0

    def doubtful(self, documents: list[Document]) -> set[str]:
        """Words in this scenario's unreadable steps. One may define a tab or variable, so none is called unknown."""
        flows = [self.flows[path].document for path in self.used]
        return {word for document in [*documents, *flows] for word in self._doubtful[document]}

    def read(self, document: Document, node: Node) -> list[PlannedStep]:
        """The sound steps of a list, with `use` not yet expanded. The document hears of the others."""
        items = node.items if isinstance(node, Items) else []
        if len(items) > MAX_STEPS:
            document.complain(items[MAX_STEPS], *_TOO_MANY)
            return []
        steps = [_read_step(document, item) for item in items]
        for item, step in zip(items, steps, strict=True):
            if step is None:
                self._doubtful[document].update(_names_in(item))
        return list(filter(None, steps))

    def expand(self, steps: list[PlannedStep]) -> list[PlannedStep]:
        expanded: list[PlannedStep] = []
        for step in steps:
            try:
                expanded += self._expanded(step, None, [], step)
            except TooManySteps:
                step.document.complain(step.node, *_TOO_MANY)
                break
        return expanded

    def session(self, document: Document, node: Node, data: dict[str, Any] | Literal[False]) -> list[PlannedStep]:
        return self.expand([PlannedStep(STEPS["use"], data, document, node, ())] if data else [])

    def _expanded(
        self, step: PlannedStep, call: FlowCall | None, trail: list[Path], origin: PlannedStep
    ) -> Iterator[PlannedStep]:
        is_use = step.kind.verb == "use"
        # Uses are counted too, or flows that hold only other flows could go on without end.
        self._uses += is_use
        self._steps += not is_use
        if self._steps > MAX_STEPS or self._uses > 2 * MAX_STEPS:
            raise TooManySteps
        if not is_use:
            yield replace(step, call=call) if call else step
            return
        path = _flow_path(step)
        if path is None:
            return
        if path in trail or len(trail) >= MAX_NESTING:
            names = " → ".join(each.name for each in [*trail, path])
            problem = "use each other in a circle" if path in trail else f"are nested more than {MAX_NESTING} deep"
            origin.document.complain(origin.node, f"flows {problem}: {names}", "remove one of these use steps")
            return
        flow = self._flow(path)
        self.used.add(path)
        given = step.data.get("with", {})
        _check_inputs(step, flow, given)
        defaults = {name: UNKNOWN if value is None else value for name, value in flow.inputs.items()}
        inner = FlowCall(step.document, step.node, given, defaults, call)
        for each in flow.steps:
            if "timeout" in step.data and "timeout" not in each.data:
                each = replace(each, data={**each.data, "timeout": step.data["timeout"]})
            yield from self._expanded(each, inner, [*trail, path], origin)

    def _flow(self, path: Path) -> _LoadedFlow:
        if path not in self.flows:
            document = Document.read(path)
            data = shaped_data(document, document.root, Flow) if document.root else {}
            steps = self.read(document, follow(document.root, ("steps",))[0]) if document.root and data else []
            self.flows[path] = _LoadedFlow(document, data.get("inputs", {}), steps)
        return self.flows[path]


_TOO_MANY = (f"a scenario may have at most {MAX_STEPS:,} steps, with its flows expanded", "split it into several files")


def _names_in(node: Node) -> Iterator[str]:
    for entry in node.entries if isinstance(node, Pairs) else []:
        if isinstance(entry.value, Pairs):
            yield from (inner.name for inner in entry.value.entries)
        elif isinstance(entry.value, Scalar):
            yield entry.value.text


def _flow_path(step: PlannedStep) -> Path | None:
    if references(step.data["use"]):
        step.document.complain(step.node, "the name of a flow cannot hold a variable", "write the file's name out")
        return None
    used = build(step.document, step.node, Session, {"use": step.data["use"]})
    return used.use.resolve() if used else None


def _check_inputs(step: PlannedStep, flow: _LoadedFlow, given: dict[str, str]) -> None:
    if flow.document.problems:
        return
    for name in given:
        if name not in flow.inputs:
            key = follow(step.node, ("with", name))[1] or step.node
            hint = suggestion(name, flow.inputs) if flow.inputs else "list it under inputs: in the flow"
            step.document.complain(key, f'{flow.document.name} has no input "{clip(name, 60)}"', hint)
    missing = [name for name, default in flow.inputs.items() if default is None and name not in given]
    if missing:
        step.document.complain(
            step.node,
            f"{flow.document.name} needs a value for {listing(missing)}",
            f"add with: {{{missing[0]}: ...}} under this line",
        )


def _read_step(document: Document, node: Node) -> PlannedStep | None:
    if isinstance(node, Scalar):
        verb = own_spelling(node.text[:60], STEPS)
        if verb is None or not STEPS[verb].stands_alone:
            document.complain(node, *_not_a_step(node.text, verb))
            return None
        return PlannedStep(STEPS[verb], {verb: None}, document, node, ())
    if not isinstance(node, Pairs) or not node.entries:
        document.complain(node, "this is not a step", "a step is one dash, a verb and a colon, such as - click: Save")
        return None
    verbs = _verbs(node)
    if len(verbs) != 1:
        _complain_of_verbs(document, node, verbs)
        return None
    kind = STEPS[verbs[0].name]
    strays = [entry for entry in node.entries if not own_spelling(entry.name, kind.known_keys())]
    if strays and not kind.stands_alone and isinstance(verbs[0].value, Scalar) and verbs[0].value.is_empty:
        document.complain(
            strays[0].key, f'this line is not indented under "{kind.verb}"', "put two more spaces before it"
        )
        return None
    data = checked_data(document, node, kind)
    if data is None:
        return None
    reads = tuple(dict.fromkeys(name for _, text in templates_in(data) for name in references(text)))
    return PlannedStep(kind, data, document, node, reads)


def _verbs(node: Pairs) -> list[Entry]:
    for entry in node.entries:
        if entry.name not in STEPS:
            entry.name = own_spelling(entry.name, STEPS) or entry.name
    return [entry for entry in node.entries if entry.name in STEPS]


def _complain_of_verbs(document: Document, node: Pairs, verbs: list[Entry]) -> None:
    if verbs:
        document.complain(
            verbs[1].key,
            f'a step has one verb, and "{verbs[1].name}" is a second one',
            f"start a new step with a dash: - {verbs[1].name}: ...",
        )
        return
    key = next((entry.key for entry in node.entries if entry.name not in ("name", "timeout")), node.entries[0].key)
    if any(key.text in kind.known_keys() for kind in STEPS.values()) and key.text != "url":
        document.complain(
            key, f'"{key.text}" is an option, not a step', "remove its dash, and line it up under its verb"
        )
    else:
        document.complain(key, f'unknown step "{clip(key.text, 60)}"', _which_verb(key.text))


def _not_a_step(text: str, verb: str | None) -> tuple[str, str]:
    first = re.split(r"[\s:]", text, maxsplit=1)[0]
    if verb := verb or own_spelling(first, STEPS):
        return f'"{verb}" needs a colon and a space, then its subject', f"write it like - {verb}: ..."
    if not text:
        return "this step is empty", "write a step after the dash, or remove the dash"
    return f'unknown step "{clip(first, 60)}"', _which_verb(first)


def _which_verb(word: str) -> str:
    if setting := own_spelling(word, Settings.model_fields):
        return f'"{setting}" is a setting: write it above steps:, with no dash before it'
    verb = guess(word, STEPS)
    return f'did you mean "{verb}"?' if verb else "`fast-browser-scenario steps` lists them all"
