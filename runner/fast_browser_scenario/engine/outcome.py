"""From what happened in a run to its status."""

from ..core.codes import Code
from ..core.results import Failure, RunResult
from ..spec.plan import PlannedRun

# These fail wherever they happen, and `known_failure` excuses none of them.
_ALWAYS_FAIL = {Code.DEADLINE, Code.ORIGIN_REJECTED}
_ENVIRONMENT = {
    Code.DISK_ERROR,
    Code.SERVER_EXIT,
    Code.BROWSER_EXIT,
    Code.SECRET_MISSING,
    Code.ENV_MISSING,
    Code.INTERNAL_ERROR,
    Code.SYSTEM_ERROR,
    Code.UNSUPPORTED,
}
_NOT_THE_STEP = {Code.PAGE_ERROR, Code.CONSOLE_ERROR, Code.FAILED_REQUEST, Code.SERVER_ERROR}
LEAVE_NO_PAGE = {Code.INTERRUPTED, Code.SERVER_EXIT, Code.BROWSER_EXIT}
"""After these, a run that is held open cannot go on."""


def blank_result(run: PlannedRun) -> RunResult:
    return RunResult(
        id=run.id,
        name=run.name,
        file=run.file,
        status="passed",
        description=run.description,
        tags=run.settings.tags,
        cell=run.cell,
    )


def settle_status(result: RunResult, run: PlannedRun, is_complete: bool) -> None:
    """`is_complete` says that the scenario's own steps were each performed once, in order, and no others."""
    postponed = [step.failure for step in result.steps if step.failure]
    result.failure = result.failure or next(iter(postponed), None)
    failure, known = result.failure, run.settings.known_failure
    if failure is None:
        _settle_without_failure(result, run, is_complete)
    elif failure.code == Code.INTERRUPTED:
        result.status = "interrupted"
    elif failure.code in (Code.BROWSER_MISSING, Code.UNSUPPORTED) and "browser" in run.cell:
        result.status, result.reason = "skipped", failure.message
    elif failure.code in _ALWAYS_FAIL:
        result.status = "failed"
    elif failure.phase != "steps" or failure.code in _ENVIRONMENT:
        result.status = "error"
    elif known and failure.code not in _NOT_THE_STEP and all(each is failure for each in postponed):
        result.status, result.reason = "known_failure", known
    else:
        result.status = "failed"


def _settle_without_failure(result: RunResult, run: PlannedRun, is_complete: bool) -> None:
    if result.cleanup.status == "interrupted":
        result.status = "interrupted"
    elif result.cleanup.failures:
        result.status, result.failure = "error", result.cleanup.failures[0]
    elif not is_complete:
        result.status, result.reason = "interrupted", "its steps were not done from start to end as they are written"
    elif run.settings.known_failure:
        result.status = "failed"
        result.failure = Failure(
            **dict(run.place_of("known_failure")),
            phase="steps",
            code=Code.UNEXPECTED_PASS,
            message="this scenario is marked as a known failure, but it passed",
            hint="remove known_failure, so that it guards the fix from now on",
        )
    elif review := next((step for step in result.steps if step.status == "review"), None):
        result.status, result.reason = "review", next(iter(review.notes), None)


def may_retry(result: RunResult) -> bool:
    """Not after an action whose fate is unknown, which a second attempt could do twice."""
    failure = result.failure
    if failure is None or result.status not in ("failed", "error") or result.cleanup.failures:
        return False
    hopeless = failure.phase in ("server", "browser") or failure.code in (
        Code.SECRET_MISSING,
        Code.ENV_MISSING,
        Code.UNEXPECTED_PASS,
    )
    return failure.mutation_state != "unknown" and not hopeless
