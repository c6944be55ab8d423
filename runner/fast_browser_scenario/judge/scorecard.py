"""What each detector caught, missed and wrongly flagged on the calibration set."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from ..core.looks import Look, Verdict
from ..core.record import Record
from ..core.text import counted, printable
from .calibration import Trial
from .verdict import verdict_of_model

SCORECARD_VERSION = 1


class Score(Record):
    caught: int
    """Broken pages that it failed."""
    missed: int
    """Broken pages that it let through, with a warning or without."""
    wrongly_failed: int
    """Sound pages that it failed."""
    undecided: int
    """Pages of either kind that it left for review."""

    @classmethod
    def of(cls, trials: Sequence[Trial], verdicts: Iterable[Verdict]) -> Self:
        seen = Counter((bool(trial.sample.fault), verdict) for trial, verdict in zip(trials, verdicts, strict=True))
        return cls(
            caught=seen[True, "FAIL"],
            missed=seen[True, "PASS"] + seen[True, "WARN"],
            wrongly_failed=seen[False, "FAIL"],
            undecided=seen[True, "REVIEW"] + seen[False, "REVIEW"],
        )


class PageScore(Record):
    name: str
    fault: str | None
    measured: Verdict
    model: Verdict | None
    look: Look


class Scorecard(Record):
    version: int = SCORECARD_VERSION
    model: str | None
    pages: list[PageScore]
    scores: dict[str, Score]
    """For `measured`, and with a model for `model` and `together`."""

    @classmethod
    def of(cls, trials: Sequence[Trial], model: str | None) -> Self:
        measured: list[Verdict] = ["FAIL" if trial.look.findings else "PASS" for trial in trials]
        judged = [verdict_of_model(trial.look.grades) for trial in trials]
        scores = {"measured": Score.of(trials, measured)}
        if model:
            scores["model"] = Score.of(trials, judged)
            scores["together"] = Score.of(trials, (trial.look.verdict for trial in trials))
        pages = [
            PageScore(
                name=trial.sample.name,
                fault=trial.sample.fault,
                measured=one,
                model=other if model else None,
                look=trial.look,
            )
            for trial, one, other in zip(trials, measured, judged, strict=True)
        ]
        return cls(model=model, pages=pages, scores=scores)

    def as_text(self) -> str:
        broken = sum(bool(page.fault) for page in self.pages)
        pages = [
            [page.name, page.fault or "none", _outcome(page, page.measured), _outcome(page, page.model)]
            for page in self.pages
        ]
        scores = [
            [
                name.capitalize(),
                f"{score.caught} of {broken}",
                str(score.missed),
                f"{score.wrongly_failed} of {len(self.pages) - broken}",
                str(score.undecided),
            ]
            for name, score in self.scores.items()
        ]
        reasons = Counter(page.look.reason for page in self.pages if page.look.reason)
        notes = [f"Undecided on {counted(count, 'page')}: {reason}" for reason, count in reasons.items()]
        closing = f"Model: {self.model}" if self.model else "No model was asked. Name one with --url and --model."
        blocks = [
            _table(["Page", "Fault", "Measured", "Model" if self.model else ""], pages),
            _table(["", "Caught", "Missed", "Wrongly failed", "Undecided"], scores),
            "\n".join([*notes, closing]),
        ]
        return printable("\n\n".join(blocks))


def _outcome(page: PageScore, verdict: Verdict | None) -> str:
    if verdict is None:
        return ""
    if page.fault:
        return {"FAIL": "caught", "WARN": "missed (warned)", "PASS": "missed", "REVIEW": "undecided"}[verdict]
    return {"FAIL": "wrongly failed", "WARN": "passed (warned)", "PASS": "passed", "REVIEW": "undecided"}[verdict]


def _table(header: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in [header, *rows])
