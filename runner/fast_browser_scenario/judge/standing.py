"""What the verdicts on a run's captures make of the run."""

from collections.abc import Callable

from ..core.captures import CaptureResult, Verdict
from ..core.codes import Code
from ..core.diagnostics import Place
from ..core.looks import Look
from ..core.results import Failure, RunResult, Standing, StepResult
from .verdict import verdict_of_grade

_WORSE: dict[str, Verdict] = {"FAIL": "failed", "REVIEW": "review"}


def looks_of(run: RunResult) -> list[tuple[CaptureResult, Look]]:
    return [(capture, capture.look) for capture in run.captures if capture.look]


def apply_verdicts(run: RunResult, place_of: Callable[[StepResult], Place], known_failure: str | None = None) -> None:
    """Make the run as bad as its worst verdict. It starts from how the steps ended, so it may be done again."""
    run.unjudged = run.unjudged or Standing(
        status=run.status, reason=run.reason, failure=run.failure, known_failure=known_failure
    )
    run.status, run.reason, run.failure = run.unjudged.status, run.unjudged.reason, run.unjudged.failure
    # A measured fault has failed its step already.
    judged = [(capture, look) for capture, look in looks_of(run) if not look.findings]
    for capture, look in judged:
        step = run.steps[look.step - 1]
        if look.unjudged is None and step.status in ("passed", "review"):
            look.unjudged = "review" if step.status == "review" else "passed"
        if look.unjudged:
            step.status = capture.status = _WORSE.get(look.verdict, look.unjudged)
            step.failure = _failure(capture, look, step, place_of(step)) if look.verdict == "FAIL" else None

    excuse = run.unjudged.known_failure if run.failure and run.failure.code == Code.UNEXPECTED_PASS else None
    if not excuse and run.status not in ("passed", "flaky", "review", "known_failure"):
        return
    failed = [(capture, look) for capture, look in judged if look.verdict == "FAIL"]
    undecided = [(capture, look) for capture, look in judged if look.verdict == "REVIEW"]
    if failed:
        # A known failure excuses one failed step, and no second one.
        capture, look = failed[1] if excuse and len(failed) > 1 else failed[0]
        step = run.steps[look.step - 1]
        run.failure, run.reason = _failure(capture, look, step, place_of(step)), None
        run.status = "failed" if step.phase == "steps" else "error"
        if excuse and len(failed) == 1 and step.phase == "steps":
            run.status, run.reason = "known_failure", excuse
    elif undecided and run.status not in ("review", "known_failure"):
        capture, look = undecided[0]
        run.status, run.failure = "review", None
        run.reason = f"The capture “{capture.name}” has no measured fault, but {look.reason}."


def _failure(capture: CaptureResult, look: Look, step: StepResult, place: Place) -> Failure:
    return Failure(
        **dict(place),
        phase=step.phase,
        code=Code.UNMET,
        message=f"The model says that the capture “{capture.name}” does not look right.",
        expected=look.expectation,
        actual="\n".join(str(grade) for grade in look.grades if verdict_of_grade(grade) == "FAIL"),
        hint="Look at the picture. If the model is wrong, say more exactly in looks_like what the screen shows.",
    )
