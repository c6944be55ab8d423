"""Results as the editor shows them, whether they come from the open run or from a kept report."""

from pathlib import Path

from ...core.results import Failure, Report, RunResult, StepResult
from ...report import digest
from ..kept_runs import KeptRuns
from ..protocol import RunView, StepView


def step_view(result: StepResult, line: int | None, kept: KeptRuns) -> StepView:
    picture = result.picture
    return StepView(
        phase=result.phase,
        summary=result.summary,
        status=result.status,
        line=line,
        notes=result.notes,
        picture=kept.address_of(picture.path) if picture else None,
        outlines=picture.outlines if picture else [],
    )


def show_failure(view: RunView, failure: Failure | None) -> None:
    view.failure, view.suggestions = failure, []
    view.caution = digest.action_note(failure) if failure else None
    places = [failure, *failure.used_from] if failure else []
    view.failed_line = next((place.line for place in reversed(places) if place.file == view.file), None)


def kept_view(result: RunResult, report: Report, kept: KeptRuns) -> RunView:
    """Its steps have no lines once the file has been edited."""
    is_edited = Path(result.file).stat().st_mtime > report.started_at.timestamp()
    view = RunView(file=result.file, stage="ended", variant=result.id, verdict=result.status, reason=result.reason)
    view.steps = [
        step_view(step, step.line if step.file == result.file and not is_edited else None, kept)
        for step in result.steps
    ]
    for evidence in result.evidence:
        if evidence.kind == "screenshot" and evidence.step and evidence.step <= len(view.steps):
            shown = view.steps[evidence.step - 1]
            shown.picture = shown.picture or kept.address_of(evidence.path)
    show_failure(view, next(iter(digest.failures_of(result)), None))
    if is_edited:
        view.failed_line = None
    return view
