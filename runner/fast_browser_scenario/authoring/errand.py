"""One visit to the project's site that no file asked for. It gets its server and browser as any scenario does."""

import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from ..core.diagnostics import InvalidInput, Problem
from ..core.redaction import Redactor
from ..core.results import RunResult
from ..engine.options import Options
from ..engine.racing import Interruption
from ..engine.secrets import Secrets
from ..spec.plan import Overrides, PlannedRun
from ..spec.planner import plan_unsaved
from ..spec.settings import Settings
from ..spec.variables import Variables
from ..steps import Scene
from ..steps.navigating import Open
from .draft import Draft, ProjectSecrets

Errand = Callable[[Scene, Callable[[], Awaitable[None]]], Awaitable[None]]
"""Gets the scene, and a function that opens the first page."""

_A_WEEK = 7 * 86400.0


@dataclass(frozen=True, eq=False)
class _Unhurried(PlannedRun):
    """A person takes as long as they like."""

    def settings_with(self, variables: Variables) -> Settings:
        settings = super().settings_with(variables)
        return settings.model_copy(update={"timeouts": settings.timeouts.model_copy(update={"scenario": _A_WEEK})})


def plan_visit(file: Path, address: str, settings: dict[str, Any] | None = None) -> PlannedRun:
    """As a scenario at `file` that opens this address would run. Raises InvalidInput."""
    draft = Draft("visit", {"fail_on": []})
    draft.add({"open": address})
    plan = plan_unsaved(file.absolute(), draft.yaml(), Overrides(settings or {}))
    if not plan.is_valid:
        for diagnostic in plan.diagnostics:
            if diagnostic.file and Path(diagnostic.file).resolve() == file.resolve():
                diagnostic.file = diagnostic.line = diagnostic.column = diagnostic.excerpt = None
        raise InvalidInput(*plan.diagnostics)
    return plan.runs[0]


def project_settings(file: Path) -> Settings:
    """What `fast-browser.yaml` would give a scenario saved at `file`. Raises InvalidInput."""
    return plan_visit(file, "http://localhost/").settings


def readable_secrets(settings: Settings) -> ProjectSecrets:
    def value(name: str) -> str | None:
        try:
            return Secrets(Redactor()).value(name, settings.secrets[name])
        except Problem:
            return None

    return {name: value(name) for name in settings.secrets}


async def run_errand(
    run: PlannedRun, errand: Errand, options: Options, redactor: Redactor, interruption: Interruption
) -> RunResult:
    """The result holds what went wrong, if anything. It keeps no evidence."""
    from ..engine.engine import Engine

    class Visit(Open):
        async def perform(self, scene: Scene) -> None:
            await errand(scene, lambda: self.act(scene))

    parts = {field.name: getattr(run, field.name) for field in fields(run)}
    parts["phases"] = {**run.phases, "steps": [replace(run.phases["steps"][0], kind=Visit)]}
    parts["settings"] = run.settings.model_copy(update={"skip": None, "known_failure": None})
    with tempfile.TemporaryDirectory() as folder:
        async with Engine(options, redactor, interruption) as engine:
            (result,) = await engine.run([_Unhurried(**parts)], Path(folder))
    if result.failure and result.failure.file == run.file:
        result.failure.file = result.failure.line = result.failure.column = result.failure.excerpt = None
    return result
