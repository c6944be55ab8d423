"""A scenario or a `fast-browser.yaml`, read as far as it is sound."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .document import Document
from .layers import Layer
from .nodes import Node, Pairs, follow
from .settings import STEP_LISTS, Scenario, Settings
from .spelling import guess
from .step_lists import PlannedStep, StepReader
from .validation import shaped_data

_DEFINE_VARIABLES = ("vars", "data", "matrix", "secrets", "server", "base_url", "people")


@dataclass(frozen=True)
class SettingsFile:
    document: Document
    root: Node
    layer: Layer
    lists: dict[str, list[PlannedStep]]
    hides_variables: bool
    """Whether a mistake in it may hide a variable or the server."""

    @classmethod
    def read(cls, path: Path, model: type[Settings], steps: StepReader, unsaved: str | None = None) -> "SettingsFile":
        document = Document.read(path, unsaved)
        only_comments = all(line.lstrip()[:1] in ("", "#") for line in document.lines) and len(document.lines) > 1
        if model is not Scenario and (only_comments or not path.stat().st_size):
            document.problems.clear()
        root = document.root or Pairs(1, 1)
        if model is Scenario and not isinstance(root, Pairs):
            document.complain(root, 'a scenario starts with "steps:"', "put the line steps: above the list of steps")
            root = Pairs(1, 1)
        data = shaped_data(document, root, model) if root is document.root else {}
        dropped = [entry.name for entry in root.entries if entry.name not in data] if isinstance(root, Pairs) else []
        hides = any(guess(name, _DEFINE_VARIABLES) for name in dropped) or bool(document.problems and not data)
        return cls._of(document, root, data, steps, hides)

    @classmethod
    def _of(
        cls, document: Document, root: Node, data: dict[str, Any], steps: StepReader, hides: bool
    ) -> "SettingsFile":
        lists = {name: steps.read(document, follow(root, (name,))[0]) for name in STEP_LISTS if name in data}
        return cls(document, root, Layer(data, document, root), lists, hides)

    def environment(self, name: str, steps: StepReader) -> "SettingsFile":
        data = self.layer.data["environments"][name]
        return self._of(self.document, self.node("environments", name), data, steps, hides=False)

    def node(self, *path: str | int) -> Node:
        return follow(self.root, path)[0]
