"""The files that `init` adds to a project. One that is already there is never touched."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..report.run_folders import kept_runs
from ..spec.discovery import SETTINGS_FILES, is_scenario_file
from .draft import Draft
from .editor import SCHEMA_FOLDER, schema_line, schema_text
from .projects import Project
from .yaml_writer import comment, save, settings_yaml

_FAIL_ON = ["page_error", "server_error"]
_IGNORES_REPORTS = re.compile(rb"^(\*\*)?/?reports(/.*)?\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Outcome:
    path: Path
    action: Literal["wrote", "added to", "kept"]
    purpose: str


def start_project(folder: Path, project: Project) -> list[Outcome]:
    """Raises OSError."""
    scenarios = folder / "scenarios"
    schemas = [
        _create(folder / SCHEMA_FOLDER / f"{kind}.json", schema_text(kind), "completion and help in your editor")
        for kind in ("scenario", "settings")
    ]
    settings = next((folder / name for name in SETTINGS_FILES if (folder / name).exists()), folder / SETTINGS_FILES[0])
    heading = comment(f"{schema_line(settings, 'settings')}\n{project.explanation}")
    first = next(filter(is_scenario_file, sorted(scenarios.glob("[!._]*"))), scenarios / "first-page.yaml")
    return [
        _create(
            settings, heading + settings_yaml({"fail_on": _FAIL_ON, **project.settings}), "how your site is started"
        ),
        _create(first, _first_scenario(project).yaml(schema_line(first)), "a first scenario"),
        *schemas,
        _ignore_reports(folder),
    ]


def _first_scenario(project: Project) -> Draft:
    draft = Draft("The first page opens")
    draft.add({"open": project.first_page})
    if project.title:
        draft.add({"see_title": project.title})
    if project.shows_text:
        draft.remark("Any words will do for this check. Make it your own, like this:  - see: Welcome")
        draft.add({"see": {"matches": r"\S"}})
    if project.kind == "Vite":
        draft.remark("Vite shows its own errors as words on the page, which must not count.")
        draft.add({"not_see": {"css": "vite-error-overlay"}})
    next_steps = "- click: Sign in\n- fill:\n    Email: ada@example.test"
    draft.remark(f"Then do what a visitor does. `fast-browser-scenario steps` lists all steps.\n{next_steps}")
    return draft


def _create(path: Path, content: str, purpose: str) -> Outcome:
    if os.path.lexists(path):
        return Outcome(path, "kept", "it was already there")
    save(path, content)
    return Outcome(path, "wrote", purpose)


def _ignore_reports(folder: Path) -> Outcome:
    path, reports = folder / ".gitignore", folder / "reports"
    rules = path.read_bytes() if path.exists() else b""
    if _IGNORES_REPORTS.search(rules):
        return Outcome(path, "kept", "it already leaves out reports")
    # The project may have a folder of its own by that name. Then only our dated folders in it are left out.
    is_shared = set(reports.glob("[!.]*")) - set(kept_runs(reports))
    rule = "/reports/????-??-??_??-??-??_*/" if is_shared else "reports/"
    with path.open("a", newline="\r\n" if b"\r\n" in rules else "\n") as file:
        file.write("\n" * bool(rules) + f"# Reports of fast-browser-scenario\n{rule}\n")
    return Outcome(path, "added to" if rules else "wrote", "keeps reports out of git")
