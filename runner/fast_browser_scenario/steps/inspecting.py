"""Steps that look closely at one thing on the page."""

from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ..browser.reading import protocol
from ..browser.reading.misses import Miss, as_yaml
from ..browser.reading.questions import PageChanged, text_for_page
from ..browser.reading.shapes import Expected, Purpose
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches, Mistake, Regex, VariableName, Written, one_or_more, quoted
from ..core.targets import Target
from ..core.text import counted, listing
from .base import Aimed, Step, step
from .scene import Scene
from .values import compared

READ_CHARACTERS = 10_000
_PROPERTIES = ("text", "value", "count", "checked", "enabled", "focused", "attribute", "style")

Text = str | Matches


class Between(Written):
    """A range of counts."""

    min: int = Field(0, ge=0)
    """The fewest."""
    max: int | None = Field(None, ge=0)
    """The most."""

    @model_validator(mode="after")
    def _can_fail_and_hold(self) -> Self:
        if not self.min and self.max is None:
            raise Mistake("every count is in this range", "write it like {min: 1}, {max: 5} or {min: 1, max: 5}")
        if self.max is not None and self.min > self.max:
            raise Mistake("no count is in this range, since min is more than max", "swap them")
        return self

    def __str__(self) -> str:
        if self.max is None:
            return f"at least {self.min}"
        return f"from {self.min} to {self.max}" if self.min else f"at most {self.max}"


@step
class Expect(Aimed):
    """Check the state of one thing on the page.

    Example:
        - expect: Save
          enabled: false
        - expect: {role: listitem}
          count: 3
    """

    expect: Target
    """What to look at."""
    text: Text | None = None
    """Words that it shows."""
    exact: bool = False
    """With true, text must be all that it shows."""
    value: Text | None = None
    """All that the field holds, or a list's chosen option."""
    count: Annotated[int, Field(ge=0)] | Between | None = None
    """How many visible matches there are, once the page has settled: a number, or a range such as {min: 1, max: 5}.
    The other checks then hold for each."""
    checked: bool | None = None
    """Whether it is ticked."""
    enabled: bool | None = None
    """Whether it can be used."""
    focused: bool | None = None
    """Whether the keyboard's focus is in it."""
    attribute: dict[str, Text] = {}
    """HTML attributes and their whole values."""
    style: dict[str, Text] = {}
    """CSS properties and their computed values."""

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if all(getattr(self, name) in (None, {}) for name in _PROPERTIES):
            raise Mistake(
                "expect says nothing to check", f"add {listing(_PROPERTIES, 'or')}; to check that it is there, use see"
            )
        return self

    async def perform(self, scene: Scene) -> None:
        count = Between(min=self.count, max=self.count) if isinstance(self.count, int) else self.count
        wanted: Expected = {
            "count": {"min": count.min, "max": count.max} if count else None,
            "checked": self.checked,
            "enabled": self.enabled,
            "focused": self.focused,
            "exact": self.exact,
            "text": text_for_page(self.text),
            "value": text_for_page(self.value),
            "attribute": {name: text_for_page(value) for name, value in self.attribute.items()},
            "style": {name: text_for_page(value) for name, value in self.style.items()},
        }
        purpose: Purpose = "tick" if self.checked is not None else "fill" if self.value is not None else "look"
        question = protocol.expect(self.aimed(self.expect), purpose=purpose, wanted=wanted)
        await scene.finder.ask(question, lambda miss: self._differs(miss) if miss.reason == "differs" else None)

    def _differs(self, miss: Miss) -> Problem:
        name, key, actual = miss.facts["property"], miss.facts.get("name"), miss.facts["actual"]
        wanted = getattr(self, name)[key] if key else getattr(self, name)
        label = miss.quote(miss.facts.get("label", miss.target))
        if name == "count":
            return miss.problem(
                Code.UNMET, f"the page has {actual} of {label}", expected=str(wanted), actual=str(actual)
            )
        if isinstance(wanted, bool):
            state = name if actual is True else "partly checked" if actual == "mixed" else f"not {name}"
            return miss.problem(
                Code.UNMET, f"{label} is {state}", expected=name if wanted else f"not {name}", actual=state
            )
        if name == "value" or (name == "attribute" and str(key).lower() == "value"):
            texts = compared(str(wanted), str(actual or ""), miss.session.redactor, miss.facts["secret"])
            if isinstance(wanted, Matches):
                texts = {
                    "expected": "a value that fits the pattern",
                    "actual": texts["actual"].partition(", different")[0],
                }
            return miss.problem(Code.UNMET, f"{label} holds another value", **texts, hint="--show-values shows both")
        return miss.problem(
            Code.UNMET,
            f"{label} has another {f'{name} {key}' if key else name}",
            expected=quoted(wanted),
            actual="none" if actual is None else f'"{miss.quote(actual, 200)}"',
        )


@step
class Read(Aimed):
    """Keep what something shows in a variable, for later steps.

    Example:
        - read: {test_id: order}
          matches: 'Order (\\d+)'
          as: number
    """

    read: Target
    """What to read: its visible text, or a field's value."""
    variable: VariableName = Field(alias="as")
    """The name of the variable to keep it in."""
    matches: Regex | None = None
    """A regular expression. Only its first group, or else its whole match, is kept."""
    count: bool = False
    """With true, keep how many visible matches there are, which may be 0. Later, ${name+1} is one more."""

    @model_validator(mode="after")
    def _keeps_one_thing(self) -> Self:
        if self.count and self.matches:
            hint = "to count the texts that fit a pattern, write read: {matches: ...}"
            raise Mistake("count and matches cannot be used together", hint, "matches")
        return self

    async def perform(self, scene: Scene) -> None:
        if self.count:
            scene.run.saved[self.variable] = str(await self._count(scene))
            return
        question = protocol.read(self.aimed(self.read), pattern=self.matches, limit=READ_CHARACTERS)
        found = (await scene.finder.ask(question, self._unreadable)).value
        if found["secret"]:
            scene.run.redactor.add_secret(found["value"])
        elif found["isValue"]:
            scene.run.redactor.add_typed(found["value"])
        scene.run.saved[self.variable] = found["value"]

    async def _count(self, scene: Scene) -> int:
        target = self.aimed(self.read)
        number = (await scene.finder.ask(protocol.count(target, at_least=0))).value
        if not number and scene.page.main_frame.child_frames:  # Only a question that misses goes on into frames.
            with suppress(PageChanged):
                in_frame = await scene.finder.once(protocol.count(target, at_least=1))
                return 0 if isinstance(in_frame, Miss) else in_frame.value
        return number

    def _unreadable(self, miss: Miss) -> Problem | None:
        if miss.reason != "unreadable":
            return None
        if miss.facts["length"]:
            message = f"{miss.target} shows more than the {READ_CHARACTERS:,} characters that read keeps"
            return miss.problem(Code.UNMET, message, hint="read a smaller part, or add matches:")
        shown = miss.facts["shown"]
        return miss.problem(
            Code.UNMET,
            f"the text of {miss.target} does not fit the pattern" if self.matches else f"{miss.target} shows no text",
            expected=self.matches and f"text like /{self.matches}/",
            actual=f'"{miss.quote(shown, 200)}"' if shown else None,
        )


Row = Annotated[dict[str, Text], Field(min_length=1)]


@step
class SeeTable(Step):
    """Check that one table has these rows. It may have other rows and columns too.

    Example:
        - see_table:
            - {Book: Emma, State: Due}
            - {Book: Persuasion, State: Renewed}
          ordered: true
    """

    see_table: Annotated[list[Row], one_or_more(Row)]
    """The rows, each as a column's heading and the whole text of its cell. A picture counts as its alt text."""
    ordered: bool = False
    """With true, the rows must come in this order."""
    within: Target | None = Field(None, alias="in")
    """Look only inside this."""

    @classmethod
    def subject(cls, written: dict[str, Any]) -> str:
        return f"with {counted(len(rows) if isinstance(rows := written['see_table'], list) else 1, 'row')}"

    async def perform(self, scene: Scene) -> None:
        rows = [{name: text_for_page(text) for name, text in row.items()} for row in self.see_table]
        question = protocol.table(rows=rows, ordered=self.ordered, area=self.within)
        await scene.finder.ask(question, lambda miss: self._differs(miss) if miss.reason == "table" else None)

    def _differs(self, miss: Miss) -> Problem:
        facts = miss.facts
        if not facts["tables"] and facts["inCanvas"]:
            hint = "the page draws words into a canvas, which no step can read; check that with capture"
            return miss.problem(Code.UNMET, f"found no table in {miss.waited}", hint=hint)
        if not facts["tables"]:
            return miss.problem(
                Code.UNMET, f"found no table in {miss.waited}", hint="for a list or cards, use see with in: {row: ...}"
            )
        if facts["missing"]:
            return miss.problem(
                Code.UNMET,
                f"no table has the column {listing(map(quoted, facts['missing']))}",
                actual="its columns are " + listing(f'"{miss.quote(header, 40)}"' for header in facts["headers"]),
                hint="write each heading as the table shows it",
            )
        shown = "\n".join(as_yaml({name: miss.quote(text, 80) for name, text in row.items()}) for row in facts["rows"])
        if facts["isOutOfOrder"]:
            expected = "\n".join(map(as_yaml, self.see_table[:6]))
            return miss.problem(
                Code.UNMET, "the table has these rows, but in another order", expected=expected, actual=shown
            )
        return miss.problem(
            Code.UNMET,
            f"row {facts['placed'] + 1} of this step is not among the table's {counted(facts['total'] or 0, 'row')}",
            expected=as_yaml(self.see_table[facts["placed"]]),
            actual=shown or "no rows",
            hint="a cell is compared whole; for a part of one, write {matches: ...}",
        )
