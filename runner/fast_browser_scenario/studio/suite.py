"""The list of scenarios with their last results, and new ones."""

import asyncio
import re
from collections import defaultdict
from pathlib import Path

from ..authoring.draft import Draft, unused
from ..authoring.editor import schema_line
from ..authoring.projects import detect
from ..authoring.yaml_writer import literal
from ..core.files import file_name, shown_path
from ..core.results import Report, RunResult
from ..report import digest
from ..spec.discovery import ENDINGS, SETTINGS_FILES, scenario_files
from ..spec.plan import Plan, PlannedRun
from ..spec.planner import make_plan
from .checking import shown
from .kept_runs import KeptRuns
from .project import Project
from .protocol import File, LastResult, Refused, Suite, SuiteEntry

Latest = dict[str, tuple[Path, Report, RunResult]]


async def plan_suite(project: Project, files: list[Path] | None = None) -> Plan:
    def planned() -> Plan:
        found = scenario_files([project.scenarios], project.output)[0] if files is None else files
        return make_plan([file for file in found if project.may_open(file)], output=project.output)

    plan = await asyncio.to_thread(planned)
    project.learn_secrets(plan)
    project.has_learned_secrets |= files is None
    return plan


async def suite(project: Project, kept: KeptRuns) -> Suite:
    plan = await plan_suite(project)
    latest = await asyncio.to_thread(kept.latest)
    runs: dict[str, list[PlannedRun]] = defaultdict(list)
    for run in plan.runs:
        runs[run.file].append(run)
    errors = [each for each in shown(project, plan.diagnostics) if each.severity == "error"]
    mistakes = {each.file: f"Line {each.line}: {each.message}" for each in reversed(errors)}
    names = [shown_path(file) for file in plan.files if project.may_open(file)]
    is_set_up = bool(names or project.settings)
    detected = None if is_set_up else detect(project.folder)
    entries = [
        SuiteEntry(
            file=name,
            name=runs[name][0].name if runs[name] else Path(name).name,
            tags=runs[name][0].settings.tags if runs[name] else [],
            runs=len(runs[name]),
            mistake=mistakes.get(name),
            last=_last_result(runs[name], latest),
        )
        for name in names
    ]
    return Suite(
        project=project.folder.name,
        scenarios=[project.redactor.scrub(entry) for entry in entries],
        other_files=_other_files(project, plan),
        problems=[each for each in errors if each.file not in names],
        first_page=project.redactor.text(_usual_first_page(plan)),
        is_set_up=is_set_up,
        detected=detected.kind if detected else None,
    )


def worst_of(runs: list[PlannedRun], latest: Latest) -> tuple[Path, Report, RunResult] | None:
    """The last result of a file's runs that most needs a look."""
    results = digest.by_urgency([latest[run.id][2] for run in runs if run.id in latest])
    return latest[results[0].id] if results else None


def edited_since(run: PlannedRun, report: Report) -> bool:
    return any(file.exists() and file.stat().st_mtime > report.started_at.timestamp() for file in run.sources)


def _last_result(runs: list[PlannedRun], latest: Latest) -> LastResult | None:
    if (worst := worst_of(runs, latest)) is None:
        return None
    _, report, result = worst
    known = [run for run in runs if run.id in latest]
    reason = digest.reason_for(result).partition("\n")[0]
    if result.status == "passed" and len(known) < len(runs):
        reason = f"Only {len(known):,} of its {len(runs):,} runs were done."
    is_outdated = any(edited_since(run, latest[run.id][1]) for run in known)
    return LastResult(status=result.status, reason=reason, started_at=report.started_at, is_outdated=is_outdated)


def _usual_first_page(plan: Plan) -> str:
    opened = (step.data.get("open") for run in plan.runs for step in run.phases["steps"][:1])
    paths = [each for each in opened if isinstance(each, str) and re.fullmatch(r"/[\w./-]*", each)]
    return "/" if "/" in paths or not paths else min(paths, key=len)


def _other_files(project: Project, plan: Plan) -> list[str]:
    used = {step.document.path for run in plan.runs for step in run.all_steps if step.call}
    settings = {file for run in plan.runs for file in run.sources if file.name in SETTINGS_FILES}
    flows = {file for file in project.scenarios.glob("_flows/**/*") if file.suffix in ENDINGS}
    files = [*filter(None, [project.settings]), *sorted(settings), *sorted(used | flows)]
    return list(dict.fromkeys(shown_path(file) for file in files if project.may_open(file)))


def create(project: Project, name: str, address: str) -> File:
    """A scenario that opens this page, in a file that is named after it."""
    if not (name := " ".join(name.split())):
        raise Refused("Give the scenario a name, such as: A visitor can sign in")
    taken = {path.stem.lower() for path in project.scenarios.iterdir()} | {Path(SETTINGS_FILES[0]).stem}
    stem = file_name(name.lower().replace("_", " "))
    path = project.scenarios / f"{unused(stem, taken, '-')}.yaml"
    draft = Draft(name)
    draft.add({"open": literal(address.strip() or "/")})
    return project.save(shown_path(path), draft.yaml(schema_line(path)), None).file
