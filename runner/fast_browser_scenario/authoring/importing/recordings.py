"""Reading a recording in either format, and naming the files that come of it."""

import json
from pathlib import Path

from pydantic import ValidationError

from ...core.diagnostics import Diagnostic, InvalidInput
from ...core.files import file_name, shown_path
from ...spec.step_lists import MAX_STEPS
from ..draft import ProjectSecrets, unused
from . import chrome, selenium
from .conversion import Conversion, TooLong
from .selenium_project import Project

LARGEST_RECORDING = 10_000_000
_HOW_TO_EXPORT = "In Chrome's Recorder, choose Export, then JSON. In Selenium IDE, save the project as a .side file."


def convert(source: Path, project_secrets: ProjectSecrets) -> list[Conversion]:
    """One conversion for each recorded test. Raises InvalidInput when the file is not a recording."""
    document = _read(source)
    if not isinstance(document, dict) or not ("tests" in document or {"title", "steps"} <= document.keys()):
        raise _refusal(source, "this is neither a Chrome Recorder export nor a Selenium IDE project")
    try:
        if "tests" in document:
            return selenium.convert(Project.model_validate(document), project_secrets)
        return chrome.Recording.model_validate(document).convert(project_secrets)
    except ValidationError as error:
        problem = error.errors()[0]
        place = " > ".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"][:5])
        raise _refusal(source, f"this recording is damaged at {place}: {problem['msg'].lower()}") from None
    except TooLong:
        message = f"a recorded test has more than {MAX_STEPS:,} steps"
        raise _refusal(source, message, "Record several shorter journeys.") from None


def file_names(conversions: list[Conversion]) -> list[str]:
    # A folder run passes over the settings file and names that start with an underscore.
    names = ["fast-browser"]
    for conversion in conversions:
        names.append(unused(file_name(conversion.draft.name.replace("_", " ")).lower(), names, "-"))
    return [f"{name}.yaml" for name in names[1:]]


def _read(source: Path) -> object:
    try:
        if source.stat().st_size > LARGEST_RECORDING:
            raise _refusal(source, f"this file is larger than {LARGEST_RECORDING // 1_000_000} MB")
        return json.loads(source.read_bytes())
    except OSError as error:
        raise _refusal(source, f"cannot read this file: {error.strerror}", "Check its name and folder.") from None
    except json.JSONDecodeError as error:
        refusal = _refusal(source, f"this is not a recording, because it is not JSON: {error.msg.lower()}")
        refusal.diagnostics[0].line, refusal.diagnostics[0].column = error.lineno, error.colno
        raise refusal from None
    except (ValueError, RecursionError):
        raise _refusal(source, "this is not a recording, because it is not JSON text") from None


def _refusal(source: Path, message: str, hint: str = _HOW_TO_EXPORT) -> InvalidInput:
    return InvalidInput(Diagnostic(file=shown_path(source), message=message, hint=hint))
