"""The part of `capture` that `looks_like` adds in the browser. The model is asked later, by the engine."""

from ..core.captures import CaptureResult
from ..core.diagnostics import Problem
from ..core.looks import Look
from ..judge.verdict import verdict_of
from .scene import Scene
from .slow import slowly


async def measure_look(scene: Scene, capture: CaptureResult, expectation: str, full_page: bool) -> Problem | None:
    """Record the measured checks on the capture. Gives the Problem that they make, if any."""
    from ..judge.measure import measure

    run = scene.run
    findings = await slowly(scene, measure(scene.page, scene.stage.troubles.console.entries, run.redactor, full_page))
    capture.look = Look(expectation=expectation, step=len(run.result.steps), findings=findings)
    capture.look.verdict = verdict_of(capture.look)
    if not findings:
        return None
    capture.status = "failed"
    only_console = all(finding.check == "no_console_errors" for finding in findings)
    return Problem(
        "unmet",
        f'the capture "{capture.name}" does not look right',
        expected=expectation,
        actual="\n".join(finding.message for finding in findings),
        hint="fix it in the app; if the error is harmless, list some of its words under ignore:"
        if only_console
        else "these faults were measured in the browser; fix them in the page",
    )
