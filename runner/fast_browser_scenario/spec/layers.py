"""Settings come in layers: `fast-browser.yaml`, the scenario, its matrix cell, the flags. A later one wins."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.templates import fill, references, templates_in
from .document import Document
from .nodes import Node
from .settings import STEP_LISTS, Settings
from .validation import model_mistakes
from .variables import Variables

_NOT_SETTINGS = {*STEP_LISTS, "name", "description", "data", "$schema", "environments"}
# These hold variables or steps, which are filled in where they are used.
_FILLED_LATER = {"vars", "matrix", "session", "people"}


@dataclass(eq=False)
class Layer:
    data: dict[str, Any]
    document: Document | None = None
    root: Node | None = None
    """Where in the document these settings stand."""
    _built: dict[tuple[str, ...], Settings] = field(default_factory=dict)

    @cached_property
    def written(self) -> dict[str, Any]:
        return {key: value for key, value in self.data.items() if key not in _NOT_SETTINGS | _FILLED_LATER}

    @cached_property
    def reads(self) -> tuple[str, ...]:
        return tuple({name: None for _, text in templates_in(self.written) for name in references(text)})

    def without(self, keys: set[str]) -> "Layer":
        kept = {key: value for key, value in self.data.items() if key not in keys}
        return self if len(kept) == len(self.data) else Layer(kept, self.document, self.root)

    def settings(self, variables: Variables) -> Settings:
        """While checking, a setting that does not hold is left out, and the document hears why."""
        values = tuple(variables.value(name) for name in self.reads)
        if not variables.checking:
            return self._build(variables)
        if values not in self._built:
            self._built[values] = self._build(variables)
        return self._built[values]

    def _build(self, variables: Variables) -> Settings:
        data = fill(self.written, variables.lookup())
        context = {"folder": self.document.folder if self.document else Path.cwd()}
        try:
            return Settings.model_validate(data, context=context)
        except ValidationError as error:
            for path, mistake in model_mistakes(error):
                if not variables.checking or self.document is None:
                    message = f"{path[0] if path else 'a setting'}: {mistake}"
                    raise Problem(Code.BAD_VALUE, message, hint=mistake.hint) from None
                self.document.complain_of(path, mistake, self.root)
            wrong = {detail["loc"][0] if detail["loc"] else "base_url" for detail in error.errors()}
            return Settings.model_validate({key: data[key] for key in data.keys() - wrong}, context=context)


def stacked(layers: list[Layer]) -> list[Layer]:
    """The layers without the servers that later ones replace, so that those are neither needed nor read."""
    result: list[Layer] = []
    for layer in layers:
        if layer.data.keys() & {"server", "base_url"}:
            result = [earlier.without({"server", "base_url"}) for earlier in result]
        result.append(layer)
    return result


def merged_settings(layers: list[Layer], variables: Variables) -> Settings:
    first, *later = (layer.settings(variables) for layer in layers)
    for settings in later:
        given = {name: getattr(settings, name) for name in settings.model_fields_set}
        if "secrets" in given:
            given["secrets"] = {**first.secrets, **settings.secrets}
        for name in ("whenever", "never_see"):
            if given.get(name):
                given[name] = [*getattr(first, name), *given[name]]
        if "prove" in given:
            given["prove"] = first.prove.joined(settings.prove)
        if "timeouts" in given:
            given["timeouts"] = first.timeouts.model_copy(
                update={name: getattr(settings.timeouts, name) for name in settings.timeouts.model_fields_set}
            )
        first = first.model_copy(update=given) if given else first
    return first
