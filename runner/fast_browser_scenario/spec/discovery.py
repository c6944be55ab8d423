"""Which files a command line means."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core.diagnostics import Diagnostic
from ..core.text import closest

SETTINGS_FILES = ("fast-browser.yaml", "fast-browser.yml")
ENDINGS = (".yaml", ".yml", ".json")


def scenario_files(paths: list[Path], output: Path) -> tuple[list[Path], list[Diagnostic]]:
    """The files in a stable order, each once, and a message for each path that gives none."""
    files: dict[Path, Path] = {}
    problems = []
    for path in paths:
        found = list(_in_folder(path, output.resolve())) if path.is_dir() else [path] if is_scenario_file(path) else []
        if not found and not (path.name in SETTINGS_FILES and len(paths) > 1):  # *.yaml takes it along
            problems.append(_nothing_at(path))
        for file in found:
            files.setdefault(file.resolve(), Path(os.path.normpath(file.absolute())))
    return list(files.values()), problems or ([] if files else list(map(_nothing_at, paths)))


def is_scenario_file(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS and path.name not in SETTINGS_FILES and path.is_file()


def settings_file(folder: Path) -> Path | None:
    """The nearest `fast-browser.yaml` at or above the folder."""
    candidates = (above / name for above in (folder, *folder.parents) for name in SETTINGS_FILES)
    return next((path for path in candidates if path.is_file()), None)


def _in_folder(folder: Path, output: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "_")) and name != "node_modules" and Path(parent, name).resolve() != output
        )
        visible = (Path(parent, name) for name in sorted(names) if not name.startswith((".", "_")))
        yield from (path for path in visible if is_scenario_file(path) and not _is_report(path))


def _is_report(path: Path) -> bool:
    """`--report out.json` beside the scenarios must not break the next command. No scenario starts like this."""
    with suppress(OSError), path.open("rb") as file:
        return bool(re.match(rb'\{\s*"version": \d+,\s*"status": "\w+",\s*"exit_code"', file.read(100)))
    return False


def _nothing_at(path: Path) -> Diagnostic:
    if path.is_dir():
        hint = "a scenario ends in .yaml, .yml or .json; `fast-browser-scenario init` writes a first one"
        return Diagnostic(message=f"there is no scenario in the folder {path}", hint=hint)
    if path.name in SETTINGS_FILES and path.exists():
        return Diagnostic(message=f"{path} holds settings, not a scenario", hint="name a scenario or its folder")
    if path.exists():
        return Diagnostic(message=f"{path} is not a scenario file", hint="its name must end in .yaml, .yml or .json")
    near = closest(path.name, [each.name for each in path.parent.glob("*")])
    return Diagnostic(
        message=f"there is no file or folder {path}",
        hint=f'did you mean "{path.with_name(near)}"?' if near else "check the spelling, and the folder you are in",
    )
