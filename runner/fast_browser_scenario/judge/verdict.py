"""Merges what was measured with what the model said."""

from ..core.looks import Grade, Look, Verdict

FAILS_FROM = 0.7
COUNTS_FROM = 0.4

_WORST_FIRST: tuple[Verdict, ...] = ("FAIL", "REVIEW", "WARN", "PASS")


def verdict_of_grade(grade: Grade) -> Verdict:
    if grade.passed:
        return "PASS" if grade.confidence >= COUNTS_FROM else "REVIEW"
    if grade.confidence == 0:
        return "REVIEW"
    return "FAIL" if grade.confidence >= FAILS_FROM else "WARN" if grade.confidence >= COUNTS_FROM else "PASS"


def verdict_of_model(grades: list[Grade]) -> Verdict:
    return min(map(verdict_of_grade, grades), key=_WORST_FIRST.index, default="REVIEW")


def verdict_of(look: Look) -> Verdict:
    """Both detectors must agree for a pass; either is enough to fail."""
    return "FAIL" if look.findings else verdict_of_model(look.grades)
