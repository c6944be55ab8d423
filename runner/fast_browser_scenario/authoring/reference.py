"""The reference of steps and settings, read from their models. `steps` prints it, and docs/reference.md holds it."""

import inspect
import re
import sys
import textwrap
import typing
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from ..core.meanings import meanings
from ..core.targets import Target
from ..spec.schema import schema_of
from ..spec.settings import Flow, ProjectSettings, Scenario, Settings
from ..steps import STEPS, Step
from ..steps.actions import Action
from ..steps.base import Aimed

_SHARED = {"Every step": Step, "Every step with a target": Aimed, "Every action": Action}
# The order in which a newcomer needs them. Other modules follow.
_FIRST_MODULES = ("navigating", "pointing", "forms", "keyboard", "seeing", "inspecting", "tabs")


@dataclass(frozen=True)
class Key:
    name: str
    meaning: str


@dataclass(frozen=True)
class Verb:
    name: str
    meaning: str
    example: str
    keys: list[Key]
    shared: list[str]
    """The options that it has in common with other steps."""

    @classmethod
    def of(cls, step: type[Step]) -> "Verb":
        meaning, _, example = inspect.cleandoc(step.__doc__ or "").partition("Example:")
        common = {key.name for base in _SHARED.values() if issubclass(step, base) for key in keys_of(base)}
        keys = sorted(keys_of(step), key=lambda key: key.name != step.verb)
        own = [key for key in keys if key.name.partition(".")[0] not in common]
        shared = [key.name for key in keys if key.name in common and "." not in key.name]
        return cls(step.verb, " ".join(meaning.split()), textwrap.dedent(example).strip(), own, shared)

    @property
    def gist(self) -> str:
        return re.split(r"(?<=\.) (?=[A-Z])", self.meaning)[0]


def keys_of(model: type[BaseModel]) -> list[Key]:
    """Each key, followed by the keys of the mapping that it takes, as `outer.inner`."""
    keys = []
    properties = schema_of(model)["properties"]
    for name, field in model.model_fields.items():
        written = field.alias or name
        meaning = " ".join(meanings(model).get(written, "").split())
        schema = properties[written]
        choices: list[str] = next((each["enum"] for each in schema.get("anyOf", []) if "enum" in each), [])
        if not all(str(choice) in meaning for choice in choices):
            meaning += f" One of {', '.join(choices)}."
        default = schema.get("default")
        if default not in (None, "", False) and "default" not in meaning:
            meaning += f" By default {'true' if default is True else default}{'' if default == '.' else '.'}"
        keys.append(Key(written, meaning))
        for inner in _mappings_in(field.annotation):
            keys += [Key(f"{written}.{key.name}", key.meaning) for key in keys_of(inner)]
    return keys


def _mappings_in(annotation: object) -> Iterator[type[BaseModel]]:
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        if annotation is not Target and "matches" not in annotation.model_fields:
            yield annotation
    elif typing.get_origin(annotation) is not dict:
        for argument in typing.get_args(annotation):
            yield from _mappings_in(argument)


def target_keys() -> list[Key]:
    schema = schema_of(Target)
    ways = schema["$defs"]["Target"]["anyOf"][1]["properties"]
    roles = Key("button, link, heading, row…", "Anything with that ARIA role and this name. A container may hold it.")
    return [roles, *(Key(name, way["description"]) for name, way in ways.items() if name not in ways["role"]["enum"])]


def groups() -> dict[str, list[Verb]]:
    """The verbs, under the first line of their module's docstring."""
    modules = sorted({step.__module__ for step in STEPS.values()}, key=_place_of)
    return {
        (sys.modules[module].__doc__ or "").splitlines()[0].rstrip("."): [
            Verb.of(step) for step in STEPS.values() if step.__module__ == module
        ]
        for module in modules
    }


def _place_of(module: str) -> tuple[int, str]:
    name = module.rpartition(".")[2]
    return (*_FIRST_MODULES, name).index(name), name


def markdown() -> str:
    verbs = groups()
    own_settings = [key for key in keys_of(Scenario) if key not in keys_of(Settings)]
    parts = [
        "# Reference",
        "<!-- Generated from the code by `python -m tests.generated`. Change the docstrings, not this page. -->",
        "Every step and setting. `fast-browser-scenario steps [VERB]` prints the same in a terminal. "
        "If you are new, start with the [tutorial](guide/tutorial.md).",
        "\n".join(
            f"- {title}: {', '.join(f'[`{verb.name}`](#{verb.name})' for verb in group)}"
            for title, group in verbs.items()
        )
        + "\n- [Targets](#targets), [shared options](#shared-options), [settings](#settings), [flows](#flows)",
    ]
    for title, group in verbs.items():
        parts.append(f"## {title}")
        for verb in group:
            parts += [f"### {verb.name}", _escaped(verb.meaning), f"```yaml\n{verb.example}\n```", _table(verb.keys)]
            parts.append(f"Also takes {', '.join(f'`{name}`' for name in verb.shared)}.")
    parts += ["## Targets", "A target is the words that a person sees, or a mapping with one of these keys."]
    parts += [_table(target_keys()), "## Shared options"]
    for title, base in _SHARED.items():
        parts += [f"### {title}", _table([key for key in keys_of(base) if base is Step or key not in keys_of(Step)])]
    parts += ["## Settings", "These stand in a scenario only.", _table(own_settings)]
    parts += ["These stand in a scenario or in the nearest `fast-browser.yaml`. A flag beats both."]
    parts += [_table(keys_of(Settings)), "This stands in `fast-browser.yaml` only."]
    parts += [
        _table([key for key in keys_of(ProjectSettings) if key not in keys_of(Settings)]),
        "## Flows",
        _escaped(Flow.__doc__ or ""),
        _table(keys_of(Flow)),
    ]
    return "\n\n".join(parts) + "\n"


def _table(keys: list[Key]) -> str:
    rows = (f"| `{key.name}` | {_escaped(key.meaning)} |" for key in keys)
    return "\n".join(["| Key | Meaning |", "|---|---|", *rows])


def _escaped(text: str) -> str:
    """Docstrings are plain text, apart from what stands between backticks."""
    pieces = text.split("`")
    pieces[::2] = [re.sub(r"[*<$\\]", r"\\\g<0>", piece) for piece in pieces[::2]]
    return "`".join(pieces).replace("|", r"\|")
