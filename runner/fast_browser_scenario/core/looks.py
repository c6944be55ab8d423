"""What is known about whether a captured screen looks right."""

from typing import Literal

from pydantic import Field

from .record import Record

Check = Literal["no_console_errors", "contrast", "blank", "broken_images", "overlap", "overflow"]
Dimension = Literal["renders_correctly", "no_error_state", "flow_completes", "theme_legible"]
Verdict = Literal["PASS", "WARN", "FAIL", "REVIEW"]


class Finding(Record):
    """A fault that was measured in the browser. No model can overrule it."""

    check: Check
    message: str


class Grade(Record):
    """A model's opinion on one dimension."""

    dimension: Dimension
    passed: bool
    confidence: float
    """From 0 to 1."""
    note: str
    """What the model says it saw."""

    def __str__(self) -> str:
        return f"{self.dimension}: {'pass' if self.passed else 'fail'}, confidence {self.confidence:g}. {self.note}"


class Look(Record):
    """A `looks_like` expectation, with what each detector made of it."""

    expectation: str
    step: int = 0
    """The capture's place in the run's `steps`, from 1."""
    verdict: Verdict = "REVIEW"
    findings: list[Finding] = Field(default_factory=list)
    grades: list[Grade] = Field(default_factory=list)
    model: str | None = None
    cached: bool = False
    reason: str | None = None
    """Why the model's opinion is missing or does not count."""
    unjudged: Literal["passed", "review"] | None = None
    """The step's status before any model was asked, unless it had failed."""
