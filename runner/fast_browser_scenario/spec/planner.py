"""From paths and flags to a plan. Every problem in every file is found in one go."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput, Problem
from ..core.files import shown_path
from ..visual.brief import Brief
from ..visual.source import Source
from .briefs import load_changes, load_design
from .discovery import scenario_files, settings_file
from .environments import no_project, with_environment
from .files import SettingsFile
from .layers import Layer
from .plan import Overrides, Plan, PlannedRun
from .runs import ScenarioRuns
from .settings import ProjectSettings, Scenario
from .step_lists import StepReader
from .variables import Variables


def make_plan(paths: list[Path], overrides: Overrides | None = None, output: Path = Path("reports")) -> Plan:
    """Starts nothing, reads no secret and never raises for a user's mistake: those are the plan's diagnostics."""
    return _plan(*scenario_files(paths, output), overrides or Overrides())


def plan_unsaved(path: Path, text: str, overrides: Overrides | None = None) -> Plan:
    """The plan that a scenario with this text would have, if it were saved at this path."""
    return _plan([path], [], overrides or Overrides(), text)


def _plan(files: list[Path], diagnostics: list[Diagnostic], overrides: Overrides, unsaved: str | None = None) -> Plan:
    flags = Layer(overrides.settings)
    try:
        flags.settings(Variables({}))
    except Problem as problem:
        return Plan(files, [], [Diagnostic(message=f"on the command line, {problem.message}", hint=problem.hint)])

    steps = StepReader()
    nearest = {folder: settings_file(folder) for folder in dict.fromkeys(file.parent for file in files)}
    read = {path: SettingsFile.read(path, ProjectSettings, steps) for path in dict.fromkeys(nearest.values()) if path}
    projects: dict[Path | None, list[SettingsFile]] = {
        path: with_environment(file, overrides.environment, steps) for path, file in read.items()
    }
    if overrides.environment is not None and None in nearest.values():
        folder = next(folder for folder, path in nearest.items() if path is None)
        return Plan(files, [], [*diagnostics, no_project(overrides.environment, shown_path(folder))])
    documents = [file.document for file in read.values()]
    runs: list[PlannedRun] = []
    for file in files:
        scenario = SettingsFile.read(file, Scenario, steps, unsaved)
        documents.append(scenario.document)
        runs += ScenarioRuns([*projects.get(nearest[file.parent], []), scenario], flags, overrides, steps).plan()
    for document in [*documents, *(flow.document for flow in steps.flows.values())]:
        diagnostics += sorted(document.problems, key=lambda found: (found.file or "", found.line or 0))
    # Scenarios that share a data file would each tell of its rows.
    return Plan(files, runs, list({each.model_dump_json(): each for each in diagnostics}.values()))


def briefed(plan: Plan, change_files: Sequence[Path], source: Path | None) -> Plan:
    """With `--change` and `--source`. Give it the selected runs: a contract must apply to one of them."""
    if not (change_files or source):
        return plan
    steps = {step for run in plan.runs if not run.settings.skip for step in run.all_steps}
    try:
        changes = load_changes(change_files, [step.data["capture"] for step in steps if "capture" in step.data])
    except InvalidInput as invalid:
        return replace(plan, diagnostics=[*plan.diagnostics, *invalid.diagnostics])
    brief = Brief(load_design, changes, Source(source) if source else None)
    contracts = {path.resolve() for path in change_files}
    return replace(plan, runs=[replace(run, brief=brief, sources=run.sources | contracts) for run in plan.runs])
