"""`environments` in `fast-browser.yaml`: named settings that `--env` lays over the project's own."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..core.diagnostics import Diagnostic, Problem
from ..core.text import clip, listing
from .blocks import Secret
from .files import SettingsFile
from .layers import Layer
from .nodes import Pairs
from .plan import Plan
from .spelling import guess
from .step_lists import StepReader
from .variables import Variables


def with_environment(project: SettingsFile, name: str | None, steps: StepReader) -> list[SettingsFile]:
    """The project's settings, then those of the chosen environment. The document hears of a name that it lacks."""
    sound = {each: project.environment(each, steps) for each in project.layer.data.get("environments", {})}
    if name is None:
        return [project]
    if name in sound:
        return [project, sound[name]]
    listed = project.node("environments")
    known = [entry.name for entry in listed.entries] if isinstance(listed, Pairs) and listed is not project.root else []
    is_unreadable = project.document.root is None and bool(project.document.problems)
    if name not in known and not is_unreadable:  # Otherwise the mistake that hides it has been told already.
        near = guess(name, known)
        hint = f"the environments are {listing(known)}" if known else _how_to_add(name)
        project.document.complain(listed, _unknown(name), f'did you mean "{near}"? {hint}' if near else hint)
    return [replace(project, hides_variables=True)]


def secrets_of_environments(plan: Plan) -> Iterator[dict[str, Secret]]:
    """What each environment of the plan's projects declares, whether or not it was chosen."""
    for layer in {layer.root: layer for run in plan.runs for layer in run.layers}.values():
        for written in layer.data.get("environments", {}).values():
            own = Layer({"secrets": written.get("secrets", {})}, layer.document, layer.root)
            with suppress(Problem):  # It is told of when that environment is chosen.
                yield own.settings(Variables(layer.data.get("vars", {}), lenient=True)).secrets


def no_project(name: str, folder: str) -> Diagnostic:
    return Diagnostic(message=f"{_unknown(name)}: no fast-browser.yaml is in or above {folder}", hint=_how_to_add(name))


def _unknown(name: str) -> str:
    return f'there is no environment "{clip(name, 60)}"'


def _how_to_add(name: str) -> str:
    return f"add it to fast-browser.yaml, as environments: {{{clip(name, 60)}: {{base_url: ...}}}}"
