"""A file as it was typed: every value is still text, and knows where it stands."""

from dataclasses import dataclass, field

MAX_FILE_BYTES = 1024 * 1024
MAX_NESTING = 20
MAX_VALUES = 150_000
MAX_CHARACTERS = 10 * MAX_FILE_BYTES

DataPath = tuple[str | int, ...]


@dataclass(slots=True, eq=False)
class Scalar:
    line: int
    column: int
    text: str
    bare: bool
    """Written without quotes, so it may mean a number, an answer or nothing."""
    end_line: int
    end_column: int
    is_empty: bool = False


@dataclass(slots=True, eq=False)
class Items:
    line: int
    column: int
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Entry:
    key: Scalar
    value: "Node"
    name: str
    """The key, in the format's own spelling once that is known."""


@dataclass(slots=True, eq=False)
class Pairs:
    line: int
    column: int
    entries: list[Entry] = field(default_factory=list)
    inline: bool = False

    def get(self, name: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.name == name), None)


Node = Scalar | Items | Pairs


class Unreadable(Exception):
    """The file cannot be turned into nodes. `{line}` in the hint stands for the line with quotes added."""

    def __init__(self, line: int, column: int, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.line, self.column, self.message, self.hint = line, column, message, hint


def too_deep(line: int, column: int) -> Unreadable:
    return Unreadable(line, column, f"this is nested more than {MAX_NESTING} levels deep", "flatten it")


def too_many(line: int, column: int) -> Unreadable:
    return Unreadable(
        line,
        column,
        f"this file is too large: with its aliases expanded it passes the limit of {MAX_VALUES:,} values or 10 MB",
        "split it into several files",
    )


def follow(node: Node, path: DataPath) -> tuple[Node, Scalar | None]:
    """The node at the path and its key. Steps of the path that the file does not have are passed over."""
    key = None
    for step in path:
        if isinstance(node, Pairs) and (entry := node.get(str(step))):
            node, key = entry.value, entry.key
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node.items):
            node, key = node.items[step], None
    return node, key
