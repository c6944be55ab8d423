"""What an agent may not write. A page can put words into its mouth, so it gets no program and no environment."""

from typing import Any

from ..core.templates import references, templates_in
from ..core.text import clip
from ..spec.step_lists import PlannedStep
from ..studio.protocol import Refused

SETTINGS = (
    *("name", "description", "tags", "vars", "session", "people", "viewport", "theme", "locale", "timezone"),
    *("permissions", "geolocation", "fail_on", "ignore", "timeouts"),
)


def check_settings(settings: Any) -> None:
    if not isinstance(settings, dict):
        raise Refused("Write settings as YAML keys and values, such as: viewport: phone")
    if refused := next((key for key in settings if key not in SETTINGS), None):
        raise Refused(f'"{clip(refused, 60)}" cannot be set here, only in a file. These can: {", ".join(SETTINGS)}.')
    check_variables(settings)


def check_variables(written: Any) -> None:
    if any(name.startswith("env.") for _, text in templates_in(written) for name in references(text)):
        raise Refused(
            "The environment cannot be read from here. Use a name from vars or secrets in fast-browser.yaml instead."
        )


def check_steps(steps: list[PlannedStep]) -> None:
    """A flow may run a program, since it is one of the project's own files."""
    if any(step.kind.verb == "run" and step.call is None for step in steps):
        raise Refused("A run step cannot be tried from here. Put it in a flow file, and name that with use.")
