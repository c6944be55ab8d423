"""The plan: every run that the files ask for, checked and ready to start."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from ..browser.session.features import SessionFeature
from ..core.diagnostics import Diagnostic, Place
from ..core.results import Phase
from ..core.templates import UNKNOWN
from ..visual.brief import Brief
from .briefs import load_design
from .layers import Layer, merged_settings
from .nodes import follow
from .settings import Settings
from .step_lists import PlannedStep
from .variables import BUILT_IN, Variables


@dataclass(frozen=True)
class Overrides:
    """What the command line says, which beats every file."""

    settings: dict[str, Any] = field(default_factory=dict)
    """As they would be written in a file, such as `{"base_url": ...}`."""
    vars: dict[str, str] = field(default_factory=dict)
    repeat: int = 1
    environment: str | None = None


@dataclass(frozen=True, eq=False)
class PlannedRun:
    id: str
    name: str
    file: str
    path: Path
    description: str | None
    cell: dict[str, str]
    settings: Settings
    """With the values that are known before the run. `settings_with` gives the final ones."""
    phases: dict[Phase, list[PlannedStep]]
    sources: frozenset[Path]
    """The scenario, its settings file, its flows, its data and its designs."""
    layers: list[Layer]
    variables: Variables
    brief: Brief = field(default=Brief(load_design), kw_only=True)
    first_person: str | None = field(default=None, kw_only=True)
    """Whom the run starts as. Their sign-in is the phase `session`."""
    people: dict[str, list[PlannedStep]] = field(default_factory=dict, kw_only=True)
    """The others whom its steps name, each with the steps that sign them in."""
    needs_same_data: bool = field(default=False, kw_only=True)
    """It has its server to itself, and a fresh one unless it has a `reset`."""

    @property
    def all_steps(self) -> list[PlannedStep]:
        return [step for steps in (*self.phases.values(), *self.people.values()) for step in steps]

    @property
    def env_and_secrets(self) -> list[str]:
        """The `env.` and `secrets.` names that it reads, which must have values before it starts."""
        return sorted(name for name in self.variables.asked if name.startswith(("env.", "secrets.")))

    def new_variables(self, secret: Callable[[str], str]) -> Variables:
        """For one attempt at this run. The engine adds the built-in values as it learns them."""
        planned = self.variables
        built_in = dict.fromkeys(BUILT_IN, UNKNOWN)
        variables = Variables(planned.written, planned.cells, planned.flags, built_in, secret=secret, checking=False)
        variables.calendar = replace(planned.calendar)
        return variables

    def settings_with(self, variables: Variables) -> Settings:
        """Also gives the variables their time zone and locale. Raises a Problem when a value is missing or unfit."""
        has_variables = any(layer.reads for layer in self.layers)
        settings = merged_settings(self.layers, variables) if has_variables else self.settings
        variables.calendar.timezone, variables.calendar.locale = settings.timezone, settings.locale
        return settings

    def place_of(self, *path: str) -> Place:
        """Where a setting was written, or else the start of the scenario."""
        for layer in reversed(self.layers):
            if layer.document and layer.root and path[0] in layer.data:
                value, key = follow(layer.root, path)
                return layer.document.place((key or value).line, (key or value).column)
        return Place(file=self.file, line=1, column=1)

    def keeps_to(self, verbs: Set[str], settings: Set[str]) -> bool:
        """Whether it has no other step, and leaves every other setting at its default."""
        others, defaults = Settings.model_fields.keys() - settings, _default_settings()
        has_defaults = all(getattr(self.settings, name) == getattr(defaults, name) for name in others)
        return has_defaults and all(step.kind.verb in verbs for step in self.all_steps)

    def reads(self, name: str) -> bool:
        return name in self.variables.asked

    @property
    def needs(self) -> set[SessionFeature]:
        return {need for step in self.all_steps for need in step.kind.needs(step.data)}


@cache
def _default_settings() -> Settings:
    return Settings()


@dataclass(frozen=True)
class Plan:
    files: list[Path]
    runs: list[PlannedRun]
    diagnostics: list[Diagnostic]
    """With any error here, nothing may be started."""

    @property
    def is_valid(self) -> bool:
        return not any(diagnostic.severity == "error" for diagnostic in self.diagnostics)
