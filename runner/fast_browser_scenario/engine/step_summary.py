"""A step as reports name it, with the values of its variables wherever a report may hold them."""

from ..core.diagnostics import Problem
from ..core.passwords import names_a_password
from ..core.redaction import Redactor
from ..core.templates import UNKNOWN, fill_text, references
from ..core.text import clip
from ..spec.plan import PlannedRun
from ..spec.step_lists import PlannedStep
from ..spec.variables import Variables

LONGEST_SUMMARY = 200
# Their names say more than their values, and a base URL may come from the environment.
_SHOWN_BY_NAME = {"base_url", "port", "scratch"}


def written_summary(step: PlannedStep, redactor: Redactor) -> str:
    return clip(redactor.text(step.kind.summary(step.data)), LONGEST_SUMMARY)


class Summaries:
    """For the steps of one run."""

    def __init__(self, run: PlannedRun, variables: Variables, redactor: Redactor) -> None:
        self._variables, self._redactor = variables, redactor
        self._steps = [step for step in run.all_steps if step.reads]
        self._typed: set[str] | None = None

    def of(self, step: PlannedStep) -> str:
        """A variable stays as `${name}` if its value is or holds a secret, an environment value or a typed one."""
        if not step.reads:
            return written_summary(step, self._redactor)
        # Redacted first as well, so that no value is put into a query, where a space would end the mask.
        written = self._redactor.text(step.kind.summary(step.data))
        filled = fill_text(written, lambda name: self._showable(name, step) or f"${{{name}}}")
        return clip(self._redactor.text(filled), LONGEST_SUMMARY)

    def _showable(self, name: str, step: PlannedStep) -> str | None:
        value, sources = self._traced(name, step)
        is_private = (
            any(source.startswith(("env.", "secrets.")) for source in sources)
            or names_a_password(sources)
            or (not self._redactor.show_values and sources & self._typed_names())
        )
        if is_private or name in _SHOWN_BY_NAME or UNKNOWN in value:
            return None
        shown = self._redactor.text(value)
        is_safe = shown == self._redactor.log(value) and (shown == value or len(value.split()) == 1)
        return " ".join(shown.split()) if is_safe else None

    def _typed_names(self) -> set[str]:
        """The variables that some step reads and keeps out of its summary, as `fill` does with what it types."""
        if self._typed is None:
            self._typed = {
                source
                for step in self._steps
                for name in set(step.reads) - set(references(f"{step.kind.summary(step.data)} {_subject(step)}"))
                for source in self._traced(name, step)[1]
            } - _SHOWN_BY_NAME
        return self._typed

    def _traced(self, name: str, step: PlannedStep) -> tuple[str, set[str]]:
        """The value, and every variable that it is made from."""
        variables = self._variables.for_tracing()
        try:
            return variables.value(name, step.call), variables.asked
        except Problem:
            return UNKNOWN, variables.asked


def _subject(step: PlannedStep) -> str:
    """A step with a `name` has that for its summary, which does not make its subject private."""
    return step.kind.subject(step.data)
