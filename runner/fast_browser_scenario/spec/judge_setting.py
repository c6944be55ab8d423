"""The `judge` setting alone, for grading without a plan. Nothing else in the files needs a value."""

from collections.abc import Callable
from pathlib import Path

from ..core.codes import Code
from ..core.diagnostics import InvalidInput, Problem
from ..core.templates import variable_name
from .blocks import Judge, Secret
from .discovery import is_scenario_file, settings_file
from .files import SettingsFile
from .settings import ProjectSettings, Scenario, Settings
from .step_lists import StepReader
from .variables import Variables


def read_judge(path: Path, secret: Callable[[str, Secret], str]) -> Judge | None:
    """The model that a scenario or a folder names. Raises InvalidInput, or a Problem when a value is missing."""
    project = settings_file(path if path.is_dir() else path.parent)
    files = [SettingsFile.read(project, ProjectSettings, StepReader())] if project else []
    if is_scenario_file(path):
        files.append(SettingsFile.read(path, Scenario, StepReader()))
    if mistakes := [found for file in files for found in file.document.problems if found.severity == "error"]:
        raise InvalidInput(*mistakes)

    written = {variable_name(name): text for file in files for name, text in file.layer.data.get("vars", {}).items()}
    secrets = {
        name: each for file in files for name, each in _only(file, "secrets", Variables(written)).secrets.items()
    }

    def value(name: str) -> str:
        if name not in secrets:
            raise Problem(Code.SECRET_MISSING, f'there is no secret "{name}"', hint="list it under secrets:")
        return secret(name, secrets[name])

    naming = next((file for file in reversed(files) if "judge" in file.layer.data), None)
    if naming is None:
        return None
    _only(naming, "judge", Variables(written, lenient=True))
    if naming.document.mistakes:
        raise InvalidInput(*naming.document.problems)
    return _only(naming, "judge", Variables(written, secret=value, checking=False)).judge


def _only(file: SettingsFile, key: str, variables: Variables) -> Settings:
    return file.layer.without(file.layer.data.keys() - {key}).settings(variables)
