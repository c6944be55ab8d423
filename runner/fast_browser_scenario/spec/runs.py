"""One scenario file to its runs: one for each cell of its matrix and each row of its data."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ..core.codes import Code
from ..core.dates import Calendar
from ..core.diagnostics import Problem
from ..core.passwords import names_a_password
from ..core.results import Phase
from ..core.templates import UNKNOWN, fill_text, references, templates_in, variable_name
from .cells import MAX_RUNS, Cell, Rows, complain_of_size, data_rows, matrix_cells
from .files import SettingsFile
from .layers import Layer, merged_settings, stacked
from .plan import Overrides, PlannedRun
from .sense import SenseCheck, check_references
from .spelling import suggestion
from .step_lists import PlannedStep, StepReader
from .variables import Variables, variable_in

_PHASES: tuple[Phase, ...] = ("reset", "session", "setup", "steps", "cleanup")


class ScenarioRuns:
    """Mistakes go to the documents that hold them."""

    def __init__(self, files: list[SettingsFile], flags: Layer, overrides: Overrides, steps: StepReader) -> None:
        self.files = files
        self.scenario = files[-1]
        self.overrides = overrides
        *self.layers, self.flags = stacked([*(file.layer for file in files), flags])
        self.lenient = any(file.hides_variables for file in files)
        self.vars = {
            variable_name(name): text for file in files for name, text in file.layer.data.get("vars", {}).items()
        }
        self.secrets = [name for file in files for name in file.layer.data.get("secrets", {})]
        given = {key for layer in (*self.layers, self.flags) for key in layer.data}
        self.built_in = ["unique"]
        if given & {"server", "base_url"}:
            self.built_in += ["base_url", "port", "scratch", "mail_port"]
        steps.start_scenario()
        self.phases = {phase: self._steps_of(phase, steps) for phase in _PHASES}
        self.people = self._people(steps)
        self.first_person = None
        if "people" in self.scenario.layer.data and not self.phases["session"] and self.people:
            self.first_person = next(iter(self.people))
            self.phases["session"] = self.people[self.first_person]
        self.all_steps = [step for listed in (*self.phases.values(), *self.people.values()) for step in listed]
        doubtful = steps.doubtful([file.document for file in files])
        self.sense = SenseCheck(self.phases, "base_url" in self.built_in or self.lenient, doubtful)
        self.flow_paths = steps.used

    def plan(self) -> list[PlannedRun]:
        cells = matrix_cells(self._file_with("matrix"), set(self.flags.data))
        rows = self._rows
        if len(cells) * len(rows.rows) > MAX_RUNS:
            complain_of_size(self.scenario, "data")
            return []
        return [run for cell in cells for index in range(len(rows.rows)) for run in self._runs(cell, index)]

    def _file_with(self, key: str) -> SettingsFile | None:
        return next((file for file in reversed(self.files) if key in file.layer.data), None)

    def _steps_of(self, phase: Phase, steps: StepReader) -> list[PlannedStep]:
        file = self._file_with(phase)
        if file is None:
            return []
        if phase == "session":
            return steps.session(file.document, file.node(phase), file.layer.data[phase])
        return steps.expand(file.lists[phase])

    def _people(self, steps: StepReader) -> dict[str, list[PlannedStep]]:
        """Each with the steps that sign them in."""
        file = self._file_with("people")
        if file is None:
            return {}
        written = file.layer.data["people"]
        return {
            name: steps.session(file.document, file.node("people", name, "session"), (own or {}).get("session", False))
            for name, own in (dict.fromkeys(written) if isinstance(written, list) else written).items()
        }

    @cached_property
    def _rows(self) -> Rows:
        file = self.scenario
        if "data" not in file.layer.data:
            return Rows([{}])
        variables, data = self._variables({}, {}), file.layer.data["data"]
        rows = None
        if isinstance(data, list) or check_references(file.document, file.node("data"), data, variables):
            rows = data_rows(file, variables.lookup(), self._names_read())
        self.lenient |= rows is None
        return rows or Rows([{}])

    @cached_property
    def _passwords(self) -> set[str]:
        """The variables that are named like a password, or given to a field or an input that is."""
        steps = self.all_steps
        written = [*(step.data for step in steps), *(dict(step.call.given) for step in steps if step.call)]
        return {
            name
            for path, text in templates_in(written)
            for name in references(text)
            if names_a_password([name, str(path[-1])])
        }

    def _names_read(self) -> set[str]:
        steps = self.all_steps
        texts = [self.vars, *(layer.data for layer in self.layers), *(step.call.given for step in steps if step.call)]
        written = {name for _, text in templates_in(texts) for name in references(text)}
        names = written.union(*(step.reads for step in steps))
        return names | {variable_in(name) for name in names}

    def _variables(self, written: dict[str, str], cells: dict[str, str]) -> Variables:
        built_in = dict.fromkeys(self.built_in, UNKNOWN)
        return Variables(
            {**self.vars, **written}, cells, self.overrides.vars, built_in, secret=self._secret, lenient=self.lenient
        )

    def _secret(self, name: str) -> str:
        if name in self.secrets or self.lenient:
            return UNKNOWN
        hint = f"add it under secrets:, as {name}: {{env: NAME}}"
        raise Problem(Code.SECRET_MISSING, f'there is no secret "{name}"', hint=suggestion(name, self.secrets, hint))

    def _runs(self, cell: Cell, index: int) -> Iterator[PlannedRun]:
        row, document, data = self._rows.rows[index], self.scenario.document, self.scenario.layer.data
        in_file, in_csv = ({}, row) if self._rows.from_file else (row, {})
        variables = self._variables({**cell.choices, **in_file}, in_csv)
        layers = [*(self._checked(layer, variables) for layer in self.layers), cell.layer, self.flags]
        settings = merged_settings(layers, variables)
        variables.calendar = Calendar(settings.timezone, settings.locale)
        name = self._title(data.get("name", document.path.name), variables)
        # A scenario that reads mail must not stop the others from being run against another server.
        is_elsewhere = self.overrides.environment or "base_url" in self.flags.data
        has_mail_port = bool(settings.mail_port or is_elsewhere or self.lenient)
        named = self.sense.walk(variables, None if self.lenient else self.people, self.first_person, has_mail_port)
        labels = {**cell.labels(self._passwords), **({"row": str(index + 1)} if "data" in data else {})}
        sources = [*(file.document.path for file in self.files), *self.flow_paths, self._rows.from_file]
        sources += [*self.sense.designs, *self.sense.designs.values()]
        run = PlannedRun(
            id=document.name,
            name=name,
            file=document.name,
            path=document.path,
            description=data.get("description"),
            cell=labels,
            settings=settings,
            phases=self.phases,
            sources=frozenset(filter(None, sources)),
            layers=layers,
            variables=variables,
            first_person=self.first_person,
            people={name: steps for name, steps in self.people.items() if name in named - {self.first_person}},
        )
        for repeat in range(1, self.overrides.repeat + 1):
            parts = {**labels, "repeat": str(repeat)} if self.overrides.repeat > 1 else labels
            suffix = ",".join(f"{key}={value}" for key, value in parts.items())
            yield replace(run, id=f"{run.id}[{suffix}]", cell=parts) if parts else run

    def _checked(self, layer: Layer, variables: Variables) -> Layer:
        """The layer without the settings that name a variable with no value."""
        if not layer.reads or layer.document is None or layer.root is None:
            return layer
        document, root = layer.document, layer.root
        return layer.without(
            {
                key
                for key, value in layer.written.items()
                if not check_references(document, root, {key: value}, variables)
            }
        )

    def _title(self, written: str, variables: Variables) -> str:
        """A name may show a variable. One that only the run will know, or that may be private, stays as written."""

        def shown(name: str) -> str:
            try:
                is_private = name.startswith(("env.", "secrets.")) or name in self._passwords
                value = UNKNOWN if is_private else variables.value(name)
            except Problem:
                value = UNKNOWN
            return f"${{{name}}}" if UNKNOWN in value else value

        return str(fill_text(written, shown))
