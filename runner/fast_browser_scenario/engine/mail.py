"""Which of a run's steps need the mail catcher, and for which addresses."""

from ..core.diagnostics import Problem
from ..core.templates import UNKNOWN, fill_text
from ..mail.catcher import ANY_ADDRESS
from ..spec.plan import PlannedRun
from ..spec.step_lists import PlannedStep
from ..spec.variables import Variables


def awaited_addresses(run: PlannedRun, variables: Variables) -> frozenset[str]:
    """Known before the first step, since the mail is sent earlier than it is opened."""
    trial = variables.for_tracing()

    def address(step: PlannedStep) -> str:
        try:
            written = fill_text(step.data["open_mail"], trial.lookup(step.call))
        except Problem:  # A step will save it.
            return ANY_ADDRESS
        return ANY_ADDRESS if UNKNOWN in written else written.strip().lower()

    return frozenset(address(step) for step in run.all_steps if step.kind.verb == "open_mail")
