"""A visit to the project's site that no file asked for, as `record` and `doctor` make. It opens like any run."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.diagnostics import InvalidInput, Problem
from ..core.redaction import Redactor
from ..core.results import RunResult
from ..engine.options import Options
from ..engine.racing import Interruption
from ..engine.secrets import Secrets
from ..spec.plan import Overrides, PlannedRun
from ..spec.planner import plan_unsaved
from ..spec.settings import Settings
from .draft import Draft, ProjectSecrets

if TYPE_CHECKING:
    from ..engine.run import Run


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


@asynccontextmanager
async def new_visit(
    planned: PlannedRun, options: Options, redactor: Redactor, interruption: Interruption
) -> AsyncIterator["Run"]:
    """A run that is still to be opened. It has no deadline, since a person takes their time, and keeps no evidence."""
    from ..engine.engine import Engine

    with tempfile.TemporaryDirectory() as folder:
        async with Engine(options, redactor, interruption) as engine, engine.new_run(planned, Path(folder)) as run:
            run.deadline.pause()
            yield run


def visit_result(run: "Run") -> RunResult:
    """Redacted, and pointing at no line of the visit's own scenario, which the user never wrote."""
    result = run.snapshot()
    if result.failure and result.failure.file == run.planned.file:
        result.failure.file = result.failure.line = result.failure.column = result.failure.excerpt = None
    return result
