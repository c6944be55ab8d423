"""The browser's own alert, confirm and prompt boxes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from playwright.async_api import BrowserContext, Dialog, Error

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.redaction import Redactor
from ...core.text import clip


@dataclass
class Expected:
    accept: bool
    answer: str | None = None
    said: str | None = None
    """The dialog's message, once it has come."""
    kept_the_page: bool = False
    """Whether it asked about leaving the page, and was told no."""


class Dialogs:
    def __init__(self, context: BrowserContext, redactor: Redactor, fail: Callable[[Problem], None]) -> None:
        self.expected: Expected | None = None
        self.left_to_person = False
        self.leaves_unasked = False
        """For cleanup, which a half-filled form that a failed step left behind must not hold up."""
        self._redactor, self._fail = redactor, fail
        context.on("dialog", self._answer)

    def expect(self, accept: bool, answer: str | None) -> Expected:
        self.expected = Expected(accept, answer)
        return self.expected

    async def _answer(self, dialog: Dialog) -> None:
        if self.left_to_person:
            return
        expected, self.expected = self.expected, None
        if expected is None and self.leaves_unasked and dialog.type == "beforeunload":
            expected = Expected(accept=True)
        if expected is None:
            self._fail(
                Problem(
                    Code.UNEXPECTED_DIALOG,
                    f"the page opened a dialog ({dialog.type}) that no step expected",
                    actual=clip(self._redactor.text(dialog.message[:4000]), 300) or None,
                    hint="add dialog: accept or dialog: dismiss to the step that opens it",
                )
            )
        with suppress(Error):
            if expected and expected.accept:
                await dialog.accept(dialog.default_value if expected.answer is None else expected.answer)
            else:
                await dialog.dismiss()
        if expected:
            expected.said = dialog.message
            expected.kept_the_page = dialog.type == "beforeunload" and not expected.accept
