"""What the engine tells while it works."""

from .results import RunResult


class Listener:
    """Hears nothing until a method is overridden. Results arrive redacted."""

    def suite_started(self, runs: int, workers: int) -> None:
        """The plan is valid and the first runs are about to start."""

    def run_started(self, run_id: str) -> None:
        """A worker has taken this run."""

    def run_finished(self, result: RunResult) -> None:
        """The run has ended, cleanup included. Skipped runs arrive here without having started."""
