"""The step that checks an order."""

import asyncio
from typing import Literal

from pydantic import Field

from ..browser.reading import columns
from ..browser.reading.misses import Miss, Missed
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.results import Outline
from ..core.targets import Target
from ..core.text import clip, counted, listing
from ..core.totals import names_a_total
from ..sorting.order import Cell, Kind, Verdict, judge_order
from .base import Step, step
from .scene import Scene

SECONDS_BETWEEN_LOOKS = 0.1
LISTED_CELLS = 6
_ORDER_IN_WORDS = {
    "number": ("the smallest number first", "the largest number first"),
    "date": ("the earliest date first", "the latest date first"),
    "text": ("from A to Z", "from Z to A"),
}


@step
class SeeSorted(Step):
    """Check that a table's column, or a list, is in order: by number, amount, date or text, as its cells read. It
    fails with fewer than two rows, which prove nothing.

    Example:
        - see_sorted: Price
          order: descending
    """

    see_sorted: Target
    """The column's heading. For a list or cards, a target mapping that finds each value, such as {role: listitem}."""
    order: Literal["ascending", "descending"] = "ascending"
    """By default ascending: the smallest, the earliest or A comes first. descending is the other way round."""
    by: Kind | None = None
    """How to read the cells: number, date or text. By default, as most of them read."""
    within: Target | None = Field(None, alias="in")
    """Look only inside this."""

    async def perform(self, scene: Scene) -> None:
        target = self.see_sorted
        if target.kind == "words" and isinstance(target.text, str):
            question = columns.columns(area=self.within, heading=target.text)
        else:
            question = columns.as_column(target.narrowed(self.within))
        while True:
            is_last = scene.clock.remaining <= 0
            answer = await scene.finder.ask(question, self._no_column)
            verdicts = [self._judged(column, scene) for column in answer.value]
            if not any(verdict.fault for verdict in verdicts):
                break
            if is_last:
                raise self._problem(scene, answer.value, verdicts, is_in_frame=answer.outer is not None)
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        if all(verdict.are_all_equal for verdict in verdicts):
            scene.note(f"every row of {target} has the same value, so any order would have passed")

    def _judged(self, column: columns.Column, scene: Scene) -> Verdict:
        cells = [Cell(row, cell["text"], cell["ranks"]) for row, cell in enumerate(column["cells"], 1)]
        if names_a_total(column["lastRowStartsWith"]):
            cells.pop()
        return judge_order(cells, self.order == "descending", self.by, scene.run.calendar)

    def _no_column(self, miss: Miss) -> Problem | None:
        if miss.reason != "table":
            return None
        if not miss.facts["tables"]:
            hint = "for a list or cards, write a target that finds each value, like see_sorted: {role: listitem}"
            return miss.problem(Code.UNMET, f"found no table in {miss.waited}", hint=hint)
        return miss.problem(
            Code.UNMET,
            f"no table has the column {self.see_sorted}",
            actual="the columns are " + listing(f'"{miss.quote(header, 40)}"' for header in miss.facts["headers"]),
            hint="write the heading as the table shows it",
        )

    def _problem(
        self, scene: Scene, found: list[columns.Column], verdicts: list[Verdict], is_in_frame: bool
    ) -> Problem:
        column, verdict = next(pair for pair in zip(found, verdicts, strict=True) if pair[1].fault)
        cells = verdict.cells[:LISTED_CELLS]
        texts = [f'"{clip(scene.run.redactor.text(cell.text), 80)}" in row {cell.row}' for cell in cells]
        problem = self._worded(verdict, texts)
        if len(found) > 1:
            problem.hint = f"{len(found)} tables have this column; say which is meant, with in: and its heading"
        if not is_in_frame:
            boxes = (column["cells"][cell.row - 1]["box"] for cell in cells)
            problem.outlines = tuple(Outline(label=text, **box) for text, box in zip(texts, boxes, strict=True))
        return problem

    def _worded(self, verdict: Verdict, texts: list[str]) -> Missed:
        name, as_text = self.see_sorted, "to go by the alphabet, add by: text"
        match verdict.fault:
            case "too_few":
                return Missed(
                    Code.UNMET,
                    f"{name} has {counted(len(texts), 'row')} with a value, and fewer than two prove no order",
                    expected="at least 2 rows",
                    actual=listing(texts) if texts else "none",
                    hint="add more rows first",
                )
            case "mixed_units":
                message = f"the amounts in {name} are in different units or currencies, so they cannot be compared"
                return Missed(Code.UNMET, message, actual=listing(texts), hint=as_text)
            case "unreadable" if texts:
                return Missed(Code.UNMET, f"a cell of {name} is not a {verdict.kind}", actual=texts[0], hint=as_text)
            case "unreadable":
                return Missed(Code.UNMET, f"the {verdict.kind}s in {name} are not all written alike", hint=as_text)
        return Missed(
            Code.UNMET,
            f"{name} is not in {self.order} order",
            expected=_ORDER_IN_WORDS[verdict.kind][self.order == "descending"],
            actual=" comes before ".join(texts),
            hint=None if "order" in self.model_fields_set else "for the other way round, add order: descending",
        )
