"""An event before and after each step of a run."""

from ..core.redaction import Redactor
from ..core.results import Failure, StepResult
from ..spec.step_lists import PlannedStep


class StepListener:
    """Override what you need. The run waits for each call, so a listener may use the page or hold the run."""

    async def before_step(self, step: PlannedStep, result: StepResult) -> None:
        """The step's own time has not begun. `result` has its phase, summary, file and line."""

    async def after_step(self, step: PlannedStep, result: StepResult) -> None:
        """However the step ended. After a failure the page may be stuck or gone, and this call must bound its time."""


class StepEvents:
    """Gives each listener a redacted copy of the step's result, in every phase."""

    def __init__(self, redactor: Redactor) -> None:
        self.listeners: list[StepListener] = []
        self._redactor = redactor
        self._under_way: tuple[PlannedStep, StepResult] | None = None

    async def started(self, step: PlannedStep, result: StepResult) -> None:
        self._under_way = step, result
        for listener in self.listeners:
            await listener.before_step(step, self._redactor.scrub(result.model_copy(deep=True)))

    async def ended(self, failure: Failure | None = None) -> None:
        """Does nothing when the run failed between two steps."""
        if self._under_way is None:
            return
        (step, result), self._under_way = self._under_way, None
        for listener in self.listeners:
            told = result.model_copy(update={"failure": failure or result.failure}).model_copy(deep=True)
            await listener.after_step(step, self._redactor.scrub(told))
