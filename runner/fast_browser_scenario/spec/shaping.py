"""Nodes to plain data. The schema says what each value is meant as, so text stays as it was typed."""

import json
import re
from typing import Any

from ..core.fields import ANSWERS
from ..core.templates import has_unclosed_reference
from ..core.text import clip
from .document import Document
from .nodes import Items, Node, Pairs, Scalar
from .schema import Schema
from .spelling import own_spelling
from .yaml_reader import ADD_QUOTES

_NUMBER = re.compile(r"[-+]?(\d{1,300}(\.\d*)?|\.\d+)([eE][-+]?\d{1,2})?", re.ASCII)


def branches(schema: Schema, root: Schema) -> list[Schema]:
    """The alternatives that a schema allows, with references followed."""
    if "$ref" in schema:
        return branches(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "anyOf" in schema:
        return [branch for option in schema["anyOf"] for branch in branches(option, root)]
    return [schema]


def main_type(schema: Schema) -> str | None:
    written = schema.get("type")
    return str(written[0]) if isinstance(written, list) else written


class Shaper:
    """Complains to the document where YAML would have changed a value in silence."""

    def __init__(self, document: Document, root: Schema) -> None:
        self.document = document
        self.root = root

    def shape(self, node: Node, schema: Schema) -> Any:
        options = branches(schema, self.root)
        if isinstance(node, Scalar):
            return self._scalar(node, options)
        wanted = "array" if isinstance(node, Items) else "object"
        fitting = [option for option in options if main_type(option) == wanted] or [{}]
        if isinstance(node, Items):
            items = fitting[0].get("items", {})
            return [None if items.get("format") == "step" else self.shape(item, items) for item in node.items]
        return self._pairs(node, fitting)

    def _pairs(self, node: Pairs, options: list[Schema]) -> dict[str, Any]:
        schema = options[0]
        if len(options) > 1:
            schema = max(options, key=lambda option: _known_keys(node, option))
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        if "if" in schema:  # A key whose meaning depends on whether another is there.
            is_there = any(own_spelling(entry.name, schema["if"]["required"]) for entry in node.entries)
            known = {**known, **schema["then" if is_there else "else"]["properties"]}
        data: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for entry in node.entries:
            entry.name = entry.name if entry.name in known else own_spelling(entry.name, known) or entry.name
            value = entry.value
            if entry.name in lines:
                self.document.complain(
                    entry.key,
                    f'"{clip(entry.name, 60)}" is written twice, here and on line {lines[entry.name]}',
                    "keep one of them; each new step starts with its own dash",
                )
            elif node.inline and isinstance(value, Scalar) and value.is_empty and not self._has_colon(entry.key):
                self.document.complain(
                    entry.key,
                    "inside { }, a comma ends the text, and a colon needs a space after it",
                    'write it like {Name: "Bond, James"}, with quotes around text that has a comma',
                )
            else:
                lines[entry.name] = entry.key.line
                if entry.name in ("not_see", "never_see"):
                    self._guard_against_folding(value)
                data[entry.name] = self.shape(value, known.get(entry.name, others if isinstance(others, dict) else {}))
        return data

    def _guard_against_folding(self, node: Node) -> None:
        """Joined lines make a text that no page shows. Any other check would then fail, but this one would pass."""
        if not isinstance(node, Scalar):
            for inner in node.items if isinstance(node, Items) else (entry.value for entry in node.entries):
                self._guard_against_folding(inner)
        elif node.bare and node.end_line > node.line:
            self.document.complain(
                node,
                "YAML joins the next line to this text",
                "start each text with a dash and a space, in one column, and write an option as name: value\n"
                "if it is all one text, put it in quotes",
            )

    def _has_colon(self, key: Scalar) -> bool:
        return self._after(key).lstrip().startswith(":")

    def _after(self, node: Scalar) -> str:
        lines = self.document.lines
        return (
            lines[node.end_line - 1][node.end_column - 1 : node.end_column + 200] if node.end_line <= len(lines) else ""
        )

    def _scalar(self, node: Scalar, options: list[Schema]) -> Any:
        text, word = node.text, node.text.strip().lower()
        for option in options:
            if "enum" in option:
                choices = {json.dumps(choice).strip('"'): choice for choice in option["enum"]}
                if name := own_spelling("null" if node.is_empty else text[:60], choices):
                    return choices[name]
        kinds = {main_type(option) for option in options if "enum" not in option}
        # Where text is allowed too, only a bare true or false is an answer.
        is_answer = word in ANSWERS and ("string" not in kinds or (node.bare and word in ("true", "false")))
        if "boolean" in kinds and is_answer:
            return ANSWERS[word]
        if kinds & {"integer", "number"} and _NUMBER.fullmatch(word):
            return _number(word)
        if not any(option.get("format") == "time-span" for option in options):
            self._guard_text(node)
        if node.is_empty:
            if not any(_may_be_empty(option) for option in options) and not self._is_cut(node):
                self._complain_of_nothing(node, kinds)
            return None
        return _by_yaml_types(node) if None in kinds else text

    def _is_cut(self, node: Scalar) -> bool:
        return node.bare and bool(re.match(r"\s+#\S", self._after(node)))

    def _guard_text(self, node: Scalar) -> None:
        if self._is_cut(node):
            self.document.complain(
                node, "YAML reads # as the start of a comment, so this text would be cut short", _CUT_HINT
            )
        elif node.bare and re.fullmatch("[“„][^“”„]*[”“]|‘[^‘’]*’", node.text):
            self.document.complain(
                node,
                "these curly quotes would become part of the text",
                "use straight quotes instead; if the page really shows them, " + ADD_QUOTES,
            )
        elif has_unclosed_reference(node.text):
            self.document.complain(
                node, "this ${ is never closed", "write ${name} for a variable, or $${ for the signs"
            )

    def _complain_of_nothing(self, node: Scalar, kinds: set[str | None]) -> None:
        if kinds <= {"array", "object"}:
            self.document.complain(node, "nothing stands under this", "indent its lines below it, or remove it")
        else:
            self.document.complain(
                node, "a value is missing here", 'write it after the colon; for no text, use quotes: ""'
            )


_CUT_HINT = ADD_QUOTES + "\nif it is a comment, put a space after the #"


def _known_keys(node: Pairs, schema: Schema) -> float:
    if "properties" not in schema:
        return 0.5
    return sum(own_spelling(entry.name, schema["properties"]) is not None for entry in node.entries)


def _may_be_empty(schema: Schema) -> bool:
    return "enum" not in schema and ("type" not in schema or "null" in schema["type"])


def _number(word: str) -> int | float:
    return int(word) if word.lstrip("+-").isdigit() else float(word)


def _by_yaml_types(node: Scalar) -> Any:
    if not node.bare:
        return node.text
    if _NUMBER.fullmatch(node.text):
        return _number(node.text)
    return {"true": True, "false": False, "null": None, "~": None}.get(node.text.lower(), node.text)
