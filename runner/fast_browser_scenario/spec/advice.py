"""What `--check` says about scenarios that are valid, but would pass on a broken app."""

from ..core.diagnostics import Diagnostic
from ..steps.actions import Action
from .plan import PlannedRun
from .step_lists import PlannedStep


def unchecked_endings(runs: list[PlannedRun]) -> list[Diagnostic]:
    """One warning for each scenario that checks nothing after its last action."""
    endings = {run.path: _unchecked_action(run.phases["steps"]) for run in runs if not run.settings.skip}
    return [_warning(step) for step in endings.values() if step]


def _unchecked_action(steps: list[PlannedStep]) -> PlannedStep | None:
    for step in reversed(steps):
        if step.kind.checks(step.data):
            return None
        if issubclass(step.kind, Action):
            return step
    return None


def _warning(step: PlannedStep) -> Diagnostic:
    # A flow may be sound by itself, so the place is the scenario's own line that uses it.
    place = step.call.places()[-1] if step.call else step.place()
    return Diagnostic(
        **dict(place),
        severity="warning",
        message="this scenario checks nothing after its last action, so it cannot tell whether that worked",
        hint="end with what a person would look for, such as - see: Saved",
    )
