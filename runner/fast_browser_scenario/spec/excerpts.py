"""Source lines for messages, with the values that must not be shown masked."""

import re
from collections.abc import Iterator

from ..core.redaction import MASK
from ..steps import STEPS
from .nodes import Items, Node, Pairs, Scalar
from .spelling import guess, own_spelling, squashed

WIDTH = 140

_HOLD_VALUES = {
    *("fill", "with", "type", "value", "verify", "accept", "json", "seejson", "form", "body", "headers"),
    *("vars", "inputs", "data", "env", "httpauth", "key", "secrets", "password", "onetimecode"),
}
_KEY = re.compile(r"""\s*(?:-\s+)*[{\[\s]*["']?([^"':{}\[\],]+)["']?\s*:\s*""")
_ONLY_REFERENCES = re.compile(r"(\$\{[^{}]*\})+")

_KEPT_ALONE = re.compile(r"\$\{[\w. ]+\}")
_KEPT_IN_BRACES = re.compile(r"""\$\{[\w. ]+\}|(?:^\{|, )\s*["']?\w[\w ]*["']?: |\}[\]},\s]*$""")

Span = tuple[int, int]


def private_spans(root: Node | None, lines: list[str], number: int) -> list[Span]:
    """The stretches of a line that hold values. Without nodes, as after a syntax error, any value may be one."""
    line = lines[number - 1]
    if root is None:
        return _guessed_spans(lines, number)
    spans = []
    for scalar in _private_scalars(root, hidden=False, seen=set()):
        if scalar.line <= number <= scalar.end_line and not _ONLY_REFERENCES.fullmatch(scalar.text):
            start = scalar.column - 1 if scalar.line == number else 0
            end = scalar.end_column - 1 if scalar.end_line == number else len(line)
            start = len(line) - len(line[start:].lstrip())
            # What follows a # may be the rest of the value.
            spans.append((start, len(line) if re.match(r"\s*#", line[end:]) else end))
    return sorted({(start, end) for start, end in spans if end > start})


def excerpt(line: str, spans: list[Span], column: int) -> tuple[str, int]:
    """The masked line, cut to a readable width around the column, and where the column now is."""
    for start, end in reversed(spans):
        line = line[:start] + MASK + line[end:]
        if column > start:
            column = column - (end - start) + len(MASK) if column > end else start + 1
    return line.replace("\t", " ").rstrip(), column


def windowed(line: str, column: int) -> tuple[str, int]:
    """A long line is cut between values, so that no half of a secret or address stays."""
    if len(line) <= WIDTH:
        return line, column
    breaks = [0, *(match.end() for match in re.finditer(r"[{\[]|[\"'\]}],", line)), len(line)]
    start = max(at for at in breaks if at <= max(0, column - WIDTH // 3))
    end = min(at for at in breaks if at >= min(len(line), column + WIDTH // 2))
    return ("…" if start else "") + line[start:end] + ("…" if end < len(line) else ""), column - start + bool(start)


def _holds_values(key: str) -> bool:
    return squashed(key) in _HOLD_VALUES


def _private_scalars(node: Node, hidden: bool, seen: set[tuple[int, bool]], in_step: bool = False) -> Iterator[Scalar]:
    if (id(node), hidden) in seen:
        return
    seen.add((id(node), hidden))
    if isinstance(node, Scalar):
        if hidden:
            yield node
    elif isinstance(node, Items):
        for item in node.items:
            yield from _private_scalars(item, hidden, seen, in_step)
    else:
        for entry in node.entries:
            private = hidden or _holds_values(entry.name) or (in_step and _may_be_a_field(entry.name, node))
            names_a_field = in_step and entry.name == "fill" and node.get("with") is not None
            is_list = entry.name in ("reset", "setup", "steps", "cleanup")
            yield from _private_scalars(entry.value, private and not names_a_field, seen, is_list)
            if hidden and node.inline and isinstance(entry.value, Scalar) and entry.value.is_empty:
                yield entry.key  # the rest of a value that a comma cut short


def _may_be_a_field(key: str, step: Pairs) -> bool:
    """Whether an unknown key in a step may be a misspelt `fill`, or a label that lost its indent."""
    verbs = [STEPS[entry.name] for entry in step.entries if entry.name in STEPS]
    if key in STEPS or any(key in verb.known_keys() for verb in verbs):
        return False
    meant = guess(key, verbs[0].known_keys() if verbs else [*STEPS, "in", "nth", "timeout"])
    return meant is None or _holds_values(meant) or step.get("fill") is not None


def _guessed_spans(lines: list[str], number: int) -> list[Span]:
    line = lines[number - 1]
    key = _KEY.match(line)
    start = key.end() if key else len(line) - len(line.lstrip(" -\t"))
    keys = [squashed(word) for word in re.findall(r"""(\w+)["']?\s*:""", line[:2000])]
    harmless = key and (own_spelling(key[1], STEPS) or squashed(key[1]) in ("in", "name", "server", "command"))
    if harmless and not _HOLD_VALUES.intersection([*keys, *_keys_above(lines, number)]):
        return []
    if not line[start:].strip(" {}[],") or (key is None and line[start:].strip() in STEPS):
        return []
    kept = _KEPT_IN_BRACES if line[start] == "{" else _KEPT_ALONE
    edges = [start, *(start + at for match in kept.finditer(line[start:]) for at in match.span()), len(line)]
    return [(begin, end) for begin, end in zip(edges[::2], edges[1::2], strict=True) if line[begin:end].strip(" \"'")]


def _keys_above(lines: list[str], number: int) -> Iterator[str]:
    """The keys that a line stands under, going by indentation."""
    indent = len(lines[number - 1]) - len(lines[number - 1].lstrip())
    for line in reversed(lines[: number - 1]):
        if line.strip() and (own := len(line) - len(line.lstrip())) < indent:
            indent = own
            if key := _KEY.match(line):
                yield squashed(key[1])
