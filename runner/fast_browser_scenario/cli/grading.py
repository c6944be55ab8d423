"""What both uses of the `judge` command work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.diagnostics import Diagnostic, InvalidInput, Problem
from ..core.redaction import Redactor
from ..core.verdict import Policy, conclude, new_report
from ..engine.judging import Judging
from ..engine.racing import Interruption, race
from ..spec.blocks import Judge
from .output import invalid_report, show


@dataclass(frozen=True)
class Grading:
    judging: Judging
    judge_for: Callable[[Path], Judge | None]
    """The model for a scenario or a folder. Raises InvalidInput or a Problem."""
    redactor: Redactor
    wants_json: bool
    allow_review: bool

    async def outcome_of(self, work: Awaitable[int], interruption: Interruption) -> int:
        """However the work ends, there is an outcome to print. After a signal, no report has been changed."""
        try:
            return await race(work, interruption.first())
        except InvalidInput as error:
            return show(invalid_report(error.diagnostics, self.redactor), self.wants_json)
        except Problem as problem:
            report = new_report("error", [Diagnostic(message=problem.message, hint=problem.hint)])
            conclude(report, Policy(), interruption.signal)
            return show(self.redactor.scrub(report), self.wants_json)
        finally:
            await self.judging.close()
