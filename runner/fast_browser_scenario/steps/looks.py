"""The part of `capture` that `looks_like` adds in the browser. The model is asked later, by the engine."""

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.looks import Look
from ..core.manifest import Box, Size
from ..judge.verdict import verdict_of
from .scene import Scene
from .slow import slowly

_ADVICE = {
    "no_console_errors": "If a console error is harmless, list some of its words under ignore:",
    "blank": "If the page is only slow, put a step such as see: before the capture.",
    **dict.fromkeys(["contrast", "overlap"], "Fix the page. If a part is meant to look like that, name it in mask:"),
}


async def measured_look(scene: Scene, expectation: str, full_page: Size | None, masks: list[Box]) -> Look:
    from ..judge.measure import measure

    errors = scene.session.errors.console.entries
    findings = await slowly(scene, measure(scene.page, errors, scene.run.redactor, full_page, masks))
    look = Look(expectation=expectation, step=len(scene.run.result.steps), findings=findings)
    look.verdict = verdict_of(look)
    return look


def measured_problem(capture: str, look: Look) -> Problem:
    advice = dict.fromkeys(_ADVICE[finding.check] for finding in look.findings if finding.check in _ADVICE)
    return Problem(
        Code.UNMET,
        f"The capture “{capture}” does not look right.",
        expected=look.expectation,
        actual="\n".join(finding.message for finding in look.findings),
        hint="\n".join(advice) or "Look at the picture, and fix the page.",
    )
