"""What `--check` says about the text in the editor, and the words that the editor offers."""

import asyncio
from functools import cache
from pathlib import Path
from typing import Any

from ..authoring.reference import Key, groups, keys_of, target_keys
from ..core.diagnostics import Diagnostic
from ..core.targets import ROLES
from ..spec.document import Document
from ..spec.environments import with_environment
from ..spec.files import SettingsFile
from ..spec.nodes import follow
from ..spec.plan import Plan, PlannedRun
from ..spec.planner import plan_unsaved
from ..spec.schema import schema_of
from ..spec.settings import Flow, ProjectSettings, Scenario
from ..spec.step_lists import StepReader
from ..spec.validation import shaped_data
from ..steps import STEPS
from .project import Project
from .protocol import Checked, Variant, Vocabulary, Word

_COMMON_ROLES = ("button", "link", "heading", "row", "dialog", "checkbox", "tab", "img")
_VARIANTS_OFFERED = 200


async def plan_of(project: Project, path: Path, text: str) -> Plan:
    plan = await asyncio.to_thread(plan_unsaved, path, text)
    project.learn_secrets(plan)
    return plan


async def check(project: Project, path: Path, text: str) -> Checked:
    runs: list[PlannedRun] = []
    if (kind := project.kind_of(path)) == "scenario":
        plan = await plan_of(project, path, text)
        diagnostics, runs = plan.diagnostics, plan.runs
    else:
        diagnostics = await asyncio.to_thread(_check_flow if kind == "flow" else _check_settings, path, text)
    labels = {run.id: ", ".join(f"{key}: {value}" for key, value in run.cell.items()) for run in runs}
    variants = [Variant(id=id, label=project.redactor.text(label)) for id, label in labels.items()][:_VARIANTS_OFFERED]
    variables = _variables(runs[0]) if runs else []
    name = project.redactor.text(runs[0].name) if runs else None
    return Checked(name=name, diagnostics=shown(project, diagnostics), variants=variants, variables=variables)


def shown(project: Project, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """A message may quote its file, and a scenario can name any file as its flow or its data."""
    hint = "`fast-browser-scenario --check` in a terminal says what it is"
    return [
        project.redactor.scrub(each)
        if not each.file or project.holds(Path(each.file))
        else Diagnostic(
            file=each.file,
            severity=each.severity,
            message="this file is outside the project and has a problem",
            hint=hint,
        )
        for each in diagnostics
    ]


def _check_settings(path: Path, text: str) -> list[Diagnostic]:
    reader = StepReader()
    return with_environment(SettingsFile.read(path, ProjectSettings, reader, text), None, reader)[0].document.problems


def _check_flow(path: Path, text: str) -> list[Diagnostic]:
    document, reader = Document.read(path, text), StepReader()
    if document.root and shaped_data(document, document.root, Flow):
        reader.expand(reader.read(document, follow(document.root, ("steps",))[0]))
    return document.problems


def _variables(run: PlannedRun) -> list[str]:
    saved = [name for step in run.all_steps for name in step.kind.saves(step.data)]
    secrets = [f"secrets.{name}" for name in run.settings.secrets]
    return list(dict.fromkeys([*secrets, *run.variables.written, *run.variables.cells, *saved, "unique", "base_url"]))


@cache
def vocabulary() -> Vocabulary:
    steps = []
    for verb in (verb for group in groups().values() for verb in group):
        kind = STEPS[verb.name]
        keys = _words(keys_of(kind), schema_of(kind))
        own = next(key for key in keys if key.name == verb.name)
        steps.append(
            own.model_copy(
                update={
                    "meaning": verb.meaning,
                    "example": verb.example,
                    "stands_alone": kind.stands_alone,
                    "keys": [key for key in keys if key is not own],
                }
            )
        )
    roles = [*_COMMON_ROLES, *(role for role in ROLES if role not in _COMMON_ROLES)]
    targets = [Word(name=key.name, meaning=key.meaning) for key in target_keys()[1:]]
    targets += [Word(name=role, meaning=f"The {role} with this name.") for role in roles]
    return Vocabulary(steps=steps, settings=_words(keys_of(Scenario), schema_of(Scenario)), targets=targets)


def _words(keys: list[Key], schema: dict[str, Any]) -> list[Word]:
    """`outer.inner` becomes a key of `outer`."""
    words: dict[str, Word] = {}
    for key in keys:
        outer, _, _ = key.name.rpartition(".")
        word = words[key.name] = Word(name=key.name.rpartition(".")[2], meaning=key.meaning)
        if outer:
            words[outer].keys.append(word)
        else:
            word.choices = _choices(schema["properties"][key.name])
    return [word for name, word in words.items() if "." not in name]


def _choices(schema: dict[str, Any]) -> list[str]:
    if schema.get("type", [""])[0] == "boolean":
        return ["true", "false"]
    inner = [choice for each in schema.get("anyOf", []) for choice in _choices(each)]
    return [*(choice for choice in schema.get("enum", []) if isinstance(choice, str)), *inner]
