"""One shape for every problem, whether it was found in a file or on a page."""

from typing import Literal

from .codes import Code
from .record import Record


class Place(Record):
    """A spot in a user's file. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    excerpt: str | None = None
    """The source line, with its values masked."""
    caret: int | None = None
    """Where in the excerpt to point, from 1. Masking can move it away from `column`."""


class Diagnostic(Place):
    """Something that is wrong, and what to do about it."""

    severity: Literal["error", "warning"] = "error"
    message: str
    hint: str | None = None


class InvalidInput(Exception):
    """A file or the command line is wrong, and nothing was started. The command exits with 2."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__("; ".join(diagnostic.message for diagnostic in diagnostics))
        self.diagnostics = list(diagnostics)


class Problem(Exception):
    """Why a run cannot go on. The engine adds the phase and the place, and redacts the texts."""

    def __init__(
        self,
        code: Code,
        message: str,
        *,
        expected: str | None = None,
        actual: str | None = None,
        hint: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.expected = expected
        self.actual = actual
        self.hint = hint


class Postponed(Exception):
    """A step has failed in a way that leaves the page as it was, so the steps after it can still be done."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem
