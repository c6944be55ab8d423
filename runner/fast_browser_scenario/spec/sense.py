"""Checks that no schema can make: variables, tabs and values, by walking a run's steps without doing them."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ..core.diagnostics import InvalidInput, Problem
from ..core.fields import Mistake
from ..core.results import Phase
from ..core.templates import UNKNOWN, fill, references, templates_in
from ..core.text import closest
from ..steps import Rehearsal, Step
from .briefs import load_design
from .document import Document
from .nodes import Node, follow
from .step_lists import PlannedStep
from .validation import build
from .variables import BUILT_IN, FlowCall, UndefinedVariable, Variables, variable_in

_OTHER_DAYS = {"tomorrow": "today+1d", "yesterday": "today-1d", "now": "today", "date": "today"}


def check_references(
    document: Document, node: Node, data: Any, variables: Variables, call: FlowCall | None = None
) -> bool:
    """Complain of each `${name}` in the data that has no value. Says whether all have one."""
    sound = True
    for path, text in templates_in(data):
        for name in references(text):
            try:
                variables.value(name, call)
            except Problem as problem:
                sound = False
                if isinstance(problem, UndefinedVariable):
                    problem.hint = _where_to_define(problem.name, variables.names(call))
                document.complain(follow(node, path)[0], problem.message, problem.hint)
    return sound


def _where_to_define(name: str, known: list[str]) -> str:
    if name in BUILT_IN:
        return f"${{{name}}} needs a server: add server: to the scenario or to fast-browser.yaml"
    if name.startswith("secret."):
        return f'did you mean "secrets.{name.removeprefix("secret.")}"?'
    if name.lower() in _OTHER_DAYS:
        return f"write ${{{_OTHER_DAYS[name.lower()]}}}"
    if re.search(r"[+*/|(]|\s-\s", name) and re.split(r"\s*[-+*/|(]", name)[0] in [*known, "today"]:
        return "all that can be worked out is a sum such as ${before+1}, and a date such as ${today+7d|dd.MM.yyyy}"
    if "+" in name:
        name = variable_in(name)
    by_lower_case = {each.lower(): each for each in ["today", *known] if each != name}
    if near := closest(name, by_lower_case):
        return f'did you mean "{by_lower_case[near]}"?'
    return f"add it under vars:, or pass --var {name}=VALUE; for the signs themselves, write $${{"


class SenseCheck:
    """For one scenario file. Its runs mostly repeat each other, so each step is built once for each set of values."""

    def __init__(self, phases: dict[Phase, list[PlannedStep]], has_base_url: bool, doubtful: set[str]) -> None:
        self.phases = phases
        self.has_base_url = has_base_url
        self.doubtful = doubtful
        self._built: dict[tuple[PlannedStep, tuple[str, ...]], Step | None] = {}
        self.designs: dict[Path, Path | None] = {}
        """The design references that the steps name, each with its image."""

    def walk(
        self, variables: Variables, people: dict[str, list[PlannedStep]] | None, first: str | None, has_mail_port: bool
    ) -> set[str]:
        """Gives the people whom the steps name. `people` is None when a mistake in the file may hide some."""

        def catches_mail() -> bool:
            return has_mail_port or "mail_port" in variables.asked

        new_rehearsal = partial(Rehearsal, self.has_base_url, self.doubtful, self._check_design, catches_mail)
        rehearsal = new_rehearsal(None if people is None else list(people), first)
        variables.doubtful.update(self.doubtful)
        checked_calls: set[FlowCall] = set()

        def walk(steps: list[PlannedStep], stage: Rehearsal, variables: Variables) -> None:
            for planned in steps:
                if self._inputs_are_sound(planned.call, variables, checked_calls):
                    self._rehearse(planned, variables, stage)
                variables.saved.update(dict.fromkeys(planned.kind.saves(planned.data), UNKNOWN))

        def walk_sign_in(steps: list[PlannedStep]) -> None:
            """It has a browser window of its own, and what it saves is its own too: most runs do not perform it."""
            walk(steps, new_rehearsal([], None), replace(variables, saved=dict(saved_by_reset)))

        walk(self.phases["reset"], rehearsal, variables)
        saved_by_reset = dict(variables.saved)
        walk_sign_in(self.phases["session"])
        for phase in ("setup", "steps", "cleanup"):
            walk(self.phases[phase], rehearsal, variables)
        for name, steps in (people or {}).items():
            if name in rehearsal.named_people:
                walk_sign_in(steps)
        return rehearsal.named_people

    def _inputs_are_sound(self, call: FlowCall | None, variables: Variables, checked: set[FlowCall]) -> bool:
        if call is None or call in checked:
            return True
        sound = self._inputs_are_sound(call.caller, variables, checked) and check_references(
            call.document, call.node, {"with": dict(call.given)}, variables, call.caller
        )
        if sound:
            checked.add(call)
        return sound

    def _rehearse(self, planned: PlannedStep, variables: Variables, stage: Rehearsal) -> None:
        try:
            key = planned, tuple(variables.value(name, planned.call) for name in planned.reads)
        except Problem:
            check_references(planned.document, planned.node, planned.data, variables, planned.call)
            return
        if key not in self._built:
            data = fill(planned.data, variables.lookup(planned.call))
            self._built[key] = build(planned.document, planned.node, planned.kind, data)
        try:
            if step := self._built[key]:
                step.rehearse(stage)
            else:
                self.doubtful.add(str(planned.data[planned.kind.verb]))
        except Mistake as mistake:
            planned.document.complain_of((planned.kind.verb,), mistake, planned.node)
        except InvalidInput as invalid:
            planned.document.problems += invalid.diagnostics

    def _check_design(self, path: Path) -> None:
        if path not in self.designs:
            self.designs[path] = None  # A faulty one is complained of once.
            self.designs[path] = load_design(path).reference.image
