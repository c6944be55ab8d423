"""What the tools say, in the terminal's own words wherever it has some."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.diagnostics import Diagnostic
from ..core.redaction import Redactor
from ..core.results import Evidence, StepResult
from ..core.text import clip, counted
from ..report import digest
from ..report.text import diagnostic_lines, failure_lines, plain
from .open_scenario import OpenScenario, Progress

_LONGEST_LOG = 1500
_MOST_STEPS_SHOWN = 40


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text.rstrip() for text in texts if text.strip())


def of_diagnostics(diagnostics: Iterable[Diagnostic]) -> str:
    return paragraphs(*(plain(diagnostic_lines(each)) for each in diagnostics))


def of_progress(progress: Progress) -> str:
    # How the project resets and signs in is no news while it works.
    steps = [step for step in progress.steps if step.phase == "steps" or step.status != "passed"]
    earlier = [f"({counted(len(steps) - _MOST_STEPS_SHOWN, 'earlier step')})"] * (len(steps) > _MOST_STEPS_SHOWN)
    lines = [*earlier, *(line for step in steps[-_MOST_STEPS_SHOWN:] for line in _step_lines(step))]
    failure = plain(failure_lines(progress.failure, [])) if progress.failure else ""
    logs = [_log(item) for item in progress.evidence if item.kind != "screenshot" and item.path]
    return paragraphs(of_diagnostics(progress.warnings), "\n".join(lines), failure, *logs)


def of_position(scenario: OpenScenario, redactor: Redactor) -> str:
    waiting = len(scenario.text.steps) - scenario.position
    kept = f"Kept: {counted(scenario.position, 'step')}."
    if not waiting:
        return kept
    return f"{kept} Waiting: {waiting}, from\n{_numbered(scenario, scenario.position, redactor)}"


def of_steps(scenario: OpenScenario, redactor: Redactor) -> str:
    lines = [_numbered(scenario, index, redactor) for index in range(len(scenario.text.steps))]
    if scenario.position < len(lines):
        lines.insert(scenario.position, "(new steps go here; the ones below wait for go_on)")
    return "\n".join(lines) or "There are no steps."


def _numbered(scenario: OpenScenario, index: int, redactor: Redactor) -> str:
    number = f"{index + 1:>3}. "
    return number + textwrap.indent(redactor.text(scenario.text.step(index)), " " * len(number)).lstrip()


def _step_lines(step: StepResult) -> Iterator[str]:
    acted_on = f"  ({'; '.join(step.acted_on)})" if step.acted_on else ""
    yield f"{digest.STATUS_MARKS[step.status]} {step.summary}{acted_on}"
    yield from (f"  Note: {note}" for note in step.notes)


def _log(item: Evidence) -> str:
    """A server's news is at the end of its log. In the others, the first entry is the cause."""
    text = Path(item.path or "").read_text(encoding="utf-8").strip()
    if item.kind == "server_log" and item.phase != "server":
        return ""
    text = text[-_LONGEST_LOG:] if item.kind == "server_log" else clip(text, _LONGEST_LOG)
    return f"{digest.evidence_title(item)}:\n{textwrap.indent(text, '  ')}" if text else ""
