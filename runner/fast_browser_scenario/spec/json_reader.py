"""JSON text to nodes. The standard library decides what is JSON; this only adds positions."""

import bisect
import json
import re

from .nodes import MAX_NESTING, MAX_VALUES, Entry, Items, Node, Pairs, Scalar, Unreadable, too_deep, too_many

_TOKEN = re.compile(r'"(?:[^"\\]+|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]"]+')


def read_json(text: str) -> Node | None:
    """Raises Unreadable. A file with nothing in it gives None."""
    if not text.strip():
        return None
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]

    def position(offset: int) -> tuple[int, int]:
        line = bisect.bisect_right(line_starts, offset)
        return line, offset - line_starts[line - 1] + 1

    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        offset, message, hint = _explained(error, text)
        raise Unreadable(*position(offset), message, hint) from None
    except RecursionError:
        raise too_deep(1, 1) from None

    root = Items(1, 1)
    open_nodes: list[Items | Pairs] = [root]
    key: Scalar | None = None
    for count, token in enumerate(_TOKEN.finditer(text)):
        if token[0] in "}]":
            open_nodes.pop()
            continue
        node, parent = _node(token[0], *position(token.start())), open_nodes[-1]
        if isinstance(parent, Items):
            parent.items.append(node)
        elif key:
            parent.entries.append(Entry(key, node, key.text))
            key = None
        elif isinstance(node, Scalar):
            key = node
        if not isinstance(node, Scalar):
            open_nodes.append(node)
        if len(open_nodes) > MAX_NESTING + 1:
            raise too_deep(node.line, node.column)
        if count > MAX_VALUES:
            raise too_many(node.line, node.column)
    return root.items[0]


def _node(token: str, line: int, column: int) -> Node:
    if token == "{":
        return Pairs(line, column)
    if token == "[":
        return Items(line, column)
    if token.lstrip("-") in ("NaN", "Infinity"):
        raise Unreadable(line, column, f"JSON has no {token}", "put it in double quotes")
    is_text = token.startswith('"')
    text = json.loads(token).encode(errors="replace").decode() if is_text else token
    return Scalar(line, column, text, not is_text, line, column + len(token), is_empty=token == "null")


def _explained(error: json.JSONDecodeError, text: str) -> tuple[int, str, str]:
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    if "trailing comma" in error.msg or (before.endswith(",") and rest[:1] in ("}", "]")):
        comma = error.pos if rest.startswith(",") else len(before) - 1
        return comma, "JSON allows no comma before a closing bracket", "remove this comma"
    if rest.startswith(("//", "/*", "#")):
        return error.pos, "JSON allows no comments", "remove it, or write the scenario as YAML"
    if rest.startswith(tuple("'“”‘’")):
        return error.pos, "JSON needs straight double quotes", 'write it like "this"'
    if not rest.strip():
        return len(before), "the file ends before every bracket is closed", "add the missing } or ]"
    if "','" in error.msg:
        return error.pos, "a comma is missing before this", 'add it; a quote inside a text is written \\"'
    return error.pos, f"this is not valid JSON: {error.msg.lower()}", "names and texts stand in double quotes"
