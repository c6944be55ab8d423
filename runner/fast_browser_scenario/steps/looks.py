"""The part of `capture` that `looks_like` adds in the browser. The model is asked later, by the engine."""

from ..core.diagnostics import Problem
from ..core.looks import Look
from ..core.manifest import Box, Size
from ..judge.verdict import verdict_of
from .scene import Scene
from .slow import slowly


async def measured_look(scene: Scene, expectation: str, full_page: Size | None, masks: list[Box]) -> Look:
    from ..judge.measure import measure

    errors = scene.stage.troubles.console.entries
    findings = await slowly(scene, measure(scene.page, errors, scene.run.redactor, full_page, masks))
    look = Look(expectation=expectation, step=len(scene.run.result.steps), findings=findings)
    look.verdict = verdict_of(look)
    return look


def measured_problem(capture: str, look: Look) -> Problem:
    only_console = all(finding.check == "no_console_errors" for finding in look.findings)
    return Problem(
        "unmet",
        f"The capture “{capture}” does not look right.",
        expected=look.expectation,
        actual="\n".join(finding.message for finding in look.findings),
        hint="Fix it in the app. If the error is harmless, list some of its words under ignore:"
        if only_console
        else "This was measured in the browser. Fix the page, or cover a part that is meant to be so with mask:",
    )
