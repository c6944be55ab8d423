"""A scenario's text, cut into its steps, so that some can be added or dropped and all else stays as it was written."""

import re
import textwrap
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from ..authoring.yaml_writer import settings_yaml, step_yaml
from ..core.diagnostics import InvalidInput
from ..spec.document import Document
from ..spec.nodes import Items, Node, Pairs, Scalar

_DASH = re.compile(r"( *)-(\s|$)")
_NAME = re.compile(r"^name *:.*\n(?: .*\n)*", re.MULTILINE)
_NO_CONTENT = re.compile(r"\s*(#.*)?\s*")
_PLAIN_NUMBER = re.compile(r"0|-?[1-9]\d*|-?(0|[1-9]\d{0,5})\.\d{0,2}[1-9]")


@dataclass(frozen=True)
class ScenarioText:
    head: str
    """Up to and with `steps:`."""
    steps: tuple[str, ...] = ()
    """Each with the comments above it."""
    tail: str = ""
    indent: str = "  "

    def __str__(self) -> str:
        return self.head + "".join(self.steps) + self.tail

    @classmethod
    def new(cls, settings: dict[str, Any]) -> Self:
        return cls(f"{settings_yaml(settings)}steps:\n")

    @classmethod
    def parse(cls, path: Path, text: str) -> Self:
        """Of a valid scenario. JSON, and steps that do not each start a line with a dash, are written afresh."""
        root, lines = read_nodes(path, text), _lines(text)
        assert isinstance(root, Pairs)
        entry = next(each for each in root.entries if each.name.casefold() == "steps")
        assert isinstance(entry.value, Items)
        start = entry.key.line
        end = min((each.key.line - 1 for each in root.entries if each.key.line > start), default=len(lines))
        indent, steps = _cut(lines[start:end])
        if root.inline or len(steps) != len(entry.value.items):
            settings = {each.key.text: as_data(each.value) for each in root.entries if each is not entry}
            return cls.new(settings).inserted(0, [_written(item) for item in entry.value.items])
        head = "".join(lines[:start])
        return cls(head, tuple(steps), "".join(lines).removeprefix(head + "".join(steps)), indent)

    def named(self, name: str) -> Self:
        """The name goes first, after any comments, in place of the one it had."""
        head, tail = (_NAME.sub("", text) for text in (self.head, self.tail))
        lines = _lines(head)
        first = next(number for number, line in enumerate(lines) if not re.fullmatch(r"\s*(#.*|---)?\s*", line))
        lines.insert(first, settings_yaml({"name": name}))
        return replace(self, head="".join(lines), tail=tail)

    def inserted(self, position: int, steps: list[str]) -> Self:
        indented = [textwrap.indent(step, self.indent) for step in steps]
        return replace(self, steps=(*self.steps[:position], *indented, *self.steps[position:]))

    def without(self, indexes: set[int]) -> Self:
        return replace(self, steps=tuple(step for index, step in enumerate(self.steps) if index not in indexes))

    def step(self, index: int) -> str:
        """Without its indent and comments."""
        lines = _lines(self.steps[index])
        return textwrap.dedent("".join(line for line in lines if not _NO_CONTENT.fullmatch(line))).rstrip()


def read_nodes(path: Path, text: str) -> Node:
    """Raises InvalidInput."""
    document = Document.read(path, text)
    if document.root is None or document.problems:
        raise InvalidInput(*document.problems)
    return document.root


def separate_steps(text: str, root: Node) -> list[str]:
    """From a list or one step. What is JSON or in braces is written out as a person would."""
    items = root.items if isinstance(root, Items) else [root]
    indent, steps = _cut(_lines(text))
    if not isinstance(root, Items) or len(steps) != len(items):
        return [_written(item) for item in items]
    return [
        _written(item) if isinstance(item, Pairs) and item.inline else re.sub(f"(?m)^{indent}", "", step).lstrip("\n")
        for item, step in zip(items, steps, strict=True)
    ]


def as_data(node: Node) -> Any:
    """Data that is read the same once it is written again. So `007` and `1.50` stay text."""
    if isinstance(node, Items):
        return [as_data(item) for item in node.items]
    if isinstance(node, Pairs):
        return {entry.key.text: as_data(entry.value) for entry in node.entries}
    if node.bare and _PLAIN_NUMBER.fullmatch(node.text):
        return float(node.text) if "." in node.text else int(node.text)
    constants = {"true": True, "false": False, "null": None, "": None}
    return constants.get(node.text, node.text) if node.bare else node.text


def _written(step: Node) -> str:
    data = {step.text: None} if isinstance(step, Scalar) else as_data(step)
    return step_yaml(data) if data and isinstance(data, dict) else f"- {data}\n"


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")]


def _cut(lines: list[str]) -> tuple[str, list[str]]:
    """The indent of a list's dashes, and its items."""
    content = [number for number, line in enumerate(lines) if not _NO_CONTENT.fullmatch(line)]
    first = _DASH.match(lines[content[0]]) if content else None
    if first is None:
        return "", []
    starts = {number for number in content if (dash := _DASH.match(lines[number])) and dash[1] == first[1]}
    ends = [number + 1 for number, following in pairwise(content) if following in starts]
    return first[1], ["".join(lines[start:end]) for start, end in pairwise([0, *ends, content[-1] + 1])]
