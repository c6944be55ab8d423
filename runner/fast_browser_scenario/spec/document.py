"""One file that a user wrote, and messages that point into it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput, Place
from ..core.fields import Mistake
from ..core.files import shown_path
from .excerpts import excerpt, private_spans, windowed
from .json_reader import read_json
from .nodes import MAX_FILE_BYTES, DataPath, Node, Unreadable, follow
from .yaml_reader import read_yaml

MAX_PROBLEMS_A_FILE = 50


def read_text(path: Path) -> str:
    """A user's file as text with plain line ends. Raises InvalidInput."""

    def refuse(message: str, hint: str, line: int = 1) -> InvalidInput:
        return InvalidInput(Diagnostic(file=shown_path(path), line=line, column=1, message=message, hint=hint))

    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise refuse("this file is larger than the limit of 1 MB", "split it into several files")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise refuse(f"this file cannot be read: {error.strerror}", "check its name and permissions") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refuse("this file is not saved as UTF-8", _SAVE_AGAIN, line) from None
    if "\0" in text:
        raise refuse("this file is not saved as UTF-8 text", _SAVE_AGAIN)
    return text


_SAVE_AGAIN = 'save it again and choose the encoding UTF-8 (in a spreadsheet: "CSV UTF-8")'


@dataclass(eq=False)
class Document:
    path: Path
    name: str
    """The path as messages show it."""
    lines: list[str]
    root: Node | None = None
    problems: list[Diagnostic] = field(default_factory=list)
    """What is wrong with the file, in the order it was found."""
    mistakes: int = 0
    """How often something was found wrong, counting repeats and what was past the limit."""

    @classmethod
    def read(cls, path: Path, unsaved: str | None = None) -> "Document":
        """Never raises: a file that cannot be read has no root, and says why in `problems`."""
        document = cls(path.absolute(), shown_path(path), [""])
        try:
            text = read_text(path) if unsaved is None else unsaved
            is_json = path.suffix.lower() == ".json"
            document.lines = text.split("\n") if is_json else re.split("[\n\x85\u2028\u2029]", text)
            document.root = read_json(text) if is_json else read_yaml(text, document.lines)
            if document.root is None:
                raise Unreadable(1, 1, "this file is empty", "a scenario needs steps: and under it a list of steps")
        except InvalidInput as error:
            document.problems += error.diagnostics
        except Unreadable as error:
            document.complain_at(error.line, error.column, error.message, error.hint)
        return document

    @property
    def folder(self) -> Path:
        return self.path.parent

    def place(self, line: int, column: int) -> Place:
        line = min(line, len(self.lines))
        text, caret = windowed(*excerpt(self.lines[line - 1], private_spans(self.root, self.lines, line), column))
        return Place(file=self.name, line=line, column=column, excerpt=text, caret=caret)

    def complain(self, node: Node, message: str, hint: str | None = None) -> None:
        """Record a mistake. `{line}` in the hint becomes the line as it should be, with quotes."""
        self.complain_at(node.line, node.column, message, hint)

    def complain_of(self, path: DataPath, mistake: Mistake, start: Node | None = None) -> None:
        """Record what a model said of the value at this path, from the root or from `start`."""
        if start := start or self.root:
            value, key = follow(start, (*path, mistake.key) if mistake.key else path)
            self.complain(key if mistake.key and key else value, str(mistake), mistake.hint)

    def complain_at(self, line: int, column: int, message: str, hint: str | None) -> None:
        self.mistakes += 1
        known = any((found.line, found.column, found.message) == (line, column, message) for found in self.problems)
        if known or len(self.problems) > MAX_PROBLEMS_A_FILE:
            return
        if len(self.problems) == MAX_PROBLEMS_A_FILE:
            message, hint = "this file has more problems than are listed", "fix these, then check it again"
        place = self.place(line, column)
        hint = hint and hint.replace("{line}", _with_quotes(place.excerpt or ""))
        self.problems.append(Diagnostic(**dict(place), message=message, hint=hint))


def _with_quotes(line: str) -> str:
    def quote(text: str) -> str:
        return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'

    start, value = re.fullmatch(r"\s*((?:- +)*(?:[^:]*?: +)?)(.*)", line, re.DOTALL).groups()  # type: ignore[union-attr]
    value = re.sub(r"\s+# .*", "", value)
    if re.fullmatch(r"[{\[].*\$\{.*[}\]]", value):
        word = r"""[^\s,:{}\[\]"'$]"""
        piece = rf"(?:{word}[^,:{{}}\[\]\"'$]*|\$\{{[^{{}}]*\}}[^,:{{}}\[\]\"'$]*)+"
        return start + re.sub(
            rf""""[^"]*"|'[^']*'|{piece}""",
            lambda text: quote(text[0].strip()) if "${" in text[0] and text[0][0] not in "\"'" else text[0],
            value,
        )
    return start + quote(value)
