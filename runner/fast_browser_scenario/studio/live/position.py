"""How far an open run has come in its file, while that file is being edited."""

from collections.abc import Callable
from difflib import SequenceMatcher

from ...spec.step_lists import PlannedStep


def line_of(step: PlannedStep) -> int:
    """In the file whose list it belongs to. A flow's steps all stand at the `use` that led to them."""
    return (step.call.outermost if step.call else step).node.line


def line_map(old: str, new: str) -> Callable[[int], int]:
    """Where a line of `old` is in `new`. A rewritten line keeps its place, and a deleted one joins the one above."""
    changes = (
        SequenceMatcher(None, old.split("\n"), new.split("\n"), autojunk=False).get_opcodes() if old != new else []
    )

    def moved(line: int) -> int:
        for _, start, end, new_start, new_end in changes:
            if start < line <= end:
                return min(new_start + line - start, new_end)
        return line

    return moved


class Position:
    """It is kept as "after this line", so a step that is put in at a pause, or in place of a failed one, comes next."""

    def __init__(self) -> None:
        self.after_line = 0
        self._done_in_flow = 0

    def remaining(self, steps: list[PlannedStep]) -> list[PlannedStep]:
        later = [step for step in steps if line_of(step) > self.after_line]
        in_next_flow = sum(bool(step.call) and line_of(step) == line_of(later[0]) for step in later)
        return later[self._done_in_flow if self._done_in_flow < in_next_flow else 0 :]

    def move_before(self, index: int, steps: list[PlannedStep], moved: Callable[[int], int]) -> None:
        """`moved` gives the steps' lines in the file as it is now."""
        line = line_of(steps[index]) if index < len(steps) else None
        start = index
        while start and line_of(steps[start - 1]) == line:
            start -= 1
        self.after_line, self._done_in_flow = moved(line_of(steps[start - 1])) if start else 0, index - start

    def move_after(self, line: int) -> None:
        self.after_line, self._done_in_flow = line, 0
