"""YAML text to nodes, within the limits, and with YAML's own errors put in an author's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from .nodes import (
    MAX_CHARACTERS,
    MAX_NESTING,
    MAX_VALUES,
    Entry,
    Items,
    Node,
    Pairs,
    Scalar,
    Unreadable,
    too_deep,
    too_many,
)

SLOW_PARSER_CHARACTERS = 100_000
ADD_QUOTES = "put the text in quotes: {line}"


def read_yaml(text: str, lines: list[str]) -> Node | None:
    """Raises Unreadable. A file with nothing in it gives None."""
    if odd := re.search(r"^[ -]*([\u00a0\u2000-\u200b\u3000\ufeff])", text, re.MULTILINE):
        raise Unreadable(
            text.count("\n", 0, odd.start(1)) + 1,
            odd.start(1) - odd.start() + 1,
            "this line is indented with a special space, such as a no-break space copied from a web page",
            "delete the spaces at its start and type them again",
        )
    try:
        return _parsed(text)
    except ReaderError:
        control = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]|\Z", text)
        before = text[: control.start() if control else 0].split("\n")
        raise Unreadable(
            len(before), len(before[-1]) + 1, "there is an invisible control character here", "delete it"
        ) from None
    except MarkedYAMLError as error:
        raise _explained(error, lines) from None


def _parsed(text: str) -> Node | None:
    try:
        return _Builder(YAML(typ="safe").parse(text)).document()
    except MarkedYAMLError as error:
        # The quick parser follows YAML 1.1, which refuses {url: http://x} and {dialog: Sure?}. The slow one takes them.
        if len(text) > SLOW_PARSER_CHARACTERS or not re.search("flow|plain scalar", str(error.context)):
            raise
    return _Builder(YAML(typ="safe", pure=True).parse(text)).document()


@dataclass
class _Anchored:
    node: Node
    values: int
    characters: int
    height: int
    used: bool = False


class _Builder:
    """Works from the parser's events, so that a file past a limit is refused before it is built."""

    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: dict[str, _Anchored] = {}
        self.values = self.characters = self.deepest = 0

    def document(self) -> Node | None:
        root = None
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                node = self.node(next(self.stream), 1)
                if isinstance(node, Scalar) and node.is_empty:
                    continue
                if root is not None:
                    raise Unreadable(
                        *_start(event), "a file holds one scenario, and a second starts here", "move it to its own file"
                    )
                root = node
        for anchored in self.anchors.values():
            if isinstance(anchored.node, Scalar) and not anchored.used:
                node = anchored.node
                raise Unreadable(node.line, node.column, "YAML drops a first word that starts with &", ADD_QUOTES)
        return root

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, events.AliasEvent):
            return self.alias(event, depth)
        if event.ctag is not None:
            raise Unreadable(*_start(event), "YAML reads a word that starts with ! as a tag, not as text", ADD_QUOTES)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth - 1
        node: Node
        if isinstance(event, events.ScalarEvent):
            end, bare = event.end_mark, not event.style
            node = Scalar(*_start(event), event.value, bare, end.line + 1, end.column + 1, bare and not event.value)
            self.count(event, 1, len(event.value), depth - 1)
        else:
            self.count(event, 1, 0, depth)
            node = (
                self.items(event, depth) if isinstance(event, events.SequenceStartEvent) else self.pairs(event, depth)
            )
        if event.anchor:
            height = self.deepest - depth + 1
            self.anchors[event.anchor] = _Anchored(node, self.values - values, self.characters - characters, height)
        self.deepest = max(self.deepest, deepest)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        anchored = self.anchors.get(event.anchor)
        if anchored is None:
            raise Unreadable(
                *_start(event),
                "YAML reads a word that starts with * as an alias, and this one has no anchor",
                ADD_QUOTES,
            )
        anchored.used = True
        self.count(event, anchored.values, anchored.characters, depth - 1 + anchored.height)
        return anchored.node

    def count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_NESTING:
            raise too_deep(*_start(event))
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            raise too_many(*_start(event))

    def items(self, start: Any, depth: int) -> Items:
        node = Items(*_start(start))
        while not isinstance(event := next(self.stream), events.SequenceEndEvent):
            node.items.append(self.node(event, depth + 1))
        return node

    def pairs(self, start: Any, depth: int) -> Pairs:
        node = Pairs(*_start(start), inline=bool(start.flow_style))
        merged: list[Entry] = []
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(next(self.stream), depth + 1)
            if not isinstance(key, Scalar):
                raise Unreadable(
                    key.line, key.column, "YAML reads this as a list or mapping where a name should be", _BRACES
                )
            sources = value.items if isinstance(value, Items) else [value]
            if key.bare and key.text == "<<" and all(isinstance(source, Pairs) for source in sources):
                merged += [entry for source in sources if isinstance(source, Pairs) for entry in source.entries]
            else:
                node.entries.append(Entry(key, value, key.text))
        if merged:
            own = {entry.key.text for entry in node.entries}
            first = {entry.key.text: entry for entry in reversed(merged) if entry.key.text not in own}
            node.entries[:0] = reversed(first.values())
        return node


_BRACES = "a variable is written ${name}; text that starts with { or [ needs quotes"


def _start(event: Any) -> tuple[int, int]:
    return event.start_mark.line + 1, event.start_mark.column + 1


def _explained(error: MarkedYAMLError, lines: list[str]) -> Unreadable:
    problem, context = str(error.problem), str(error.context)
    unclosed = "flow" in context or "end of stream" in problem or "simple key" in context
    mark: Any = error.context_mark if unclosed and error.context_mark else error.problem_mark
    if "flow" in context and re.search(r"\$$", _line(lines, error.problem_mark)[: error.problem_mark.column]):
        mark = error.problem_mark
    line, at = _line(lines, mark), (min(mark.line + 1, len(lines)), mark.column + 1)
    for number, earlier in enumerate(lines[: at[0]], 1):
        if earlier.startswith("```"):
            return Unreadable(number, 1, "this line is a code fence, copied along with the scenario", "delete it")
        if odd := re.match(r"[ -]*[\w -]+:\u00a0", earlier):
            return Unreadable(number, odd.end(), "this is a no-break space, not a plain one", "type the space again")
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return Unreadable(
            *at, "this line is indented with a tab, and YAML allows only spaces", "use two spaces for each tab"
        )
    if re.match(r"\s*[–—•]", line):
        return Unreadable(
            *at, "this line starts with a long dash or a bullet", "start each step with a plain - and a space"
        )
    if "flow" in context and "${" in line:
        return Unreadable(*at, "a variable inside { } or [ ] needs quotes", ADD_QUOTES)
    if "flow" in context:
        return Unreadable(
            *at, "this { or [ is not closed as YAML expects", "close it; if it is part of a text, " + ADD_QUOTES
        )
    if "end of stream" in problem:
        return Unreadable(*at, "this quote is never closed", "add the closing quote")
    if "escape" in problem or "hexdecimal" in problem:
        return Unreadable(*at, "inside double quotes, \\ starts an escape", "use single quotes, where \\ is itself")
    if "simple key" in context:
        return Unreadable(*at, "this line has no colon after its first word", "write it like click: Save, with a space")
    if "mapping values" in problem and re.search(r":\s", line[: mark.column]):
        return Unreadable(*at, "a colon and a space inside text confuse YAML", ADD_QUOTES)
    if "mapping values" in problem and (verb := re.fullmatch(r"\s*- +(\w+)\s*", lines[at[0] - 2])):
        return Unreadable(at[0] - 1, verb.end(1) + 1, "a step with options needs a colon", "put one after its verb")
    if re.search(r":\s", line[: mark.column]) or "cannot start any token" in problem:
        return Unreadable(*at, "YAML gives a sign in this text a meaning of its own", ADD_QUOTES)
    if "'-' indicator" in problem and not line.lstrip().startswith("-"):
        return Unreadable(
            *at,
            "this line is in a list but has no dash",
            "start a new step with - and a space, or indent an option under its verb",
        )
    return Unreadable(
        *at,
        "this line does not line up with the ones above it",
        "steps start with - in the same column, and a step's options start right under its verb",
    )


def _line(lines: list[str], mark: Any) -> str:
    return lines[mark.line] if mark.line < len(lines) else ""
