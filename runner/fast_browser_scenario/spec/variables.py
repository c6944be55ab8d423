"""What `${name}` means in one run."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from ..core.codes import Code
from ..core.dates import Calendar, WrittenDate
from ..core.diagnostics import Place, Problem
from ..core.fields import Mistake
from ..core.sums import Sum
from ..core.templates import UNKNOWN, Lookup, fill_text
from ..processes.system import system
from .document import Document
from .nodes import Node

BUILT_IN = ("base_url", "port", "scratch", "mail_port", "unique")


@dataclass(frozen=True, eq=False)
class FlowCall:
    """One use of a flow."""

    document: Document
    node: Node
    given: Mapping[str, str]
    defaults: Mapping[str, str]
    caller: "FlowCall | None"

    @property
    def outermost(self) -> "FlowCall":
        """The use that stands in a scenario's or a project's own list of steps."""
        return self.caller.outermost if self.caller else self

    def places(self) -> list[Place]:
        """The `use` steps that led here, innermost first."""
        here = self.document.place(self.node.line, self.node.column)
        return [here, *(self.caller.places() if self.caller else [])]


class UndefinedVariable(Problem):
    def __init__(self, name: str, message: str | None = None) -> None:
        super().__init__(Code.VARIABLE_MISSING, message or f'the variable "{name}" has no value')
        self.name = name


@dataclass
class Variables:
    """`with` beats what steps saved, then `--var`, a flow's default, the row or matrix, and `vars`."""

    written: Mapping[str, str]
    """From `vars`, the matrix and rows in the file. These may use other variables."""
    cells: Mapping[str, str] = field(default_factory=dict)
    """From a CSV row. A cell is only ever text."""
    flags: Mapping[str, str] = field(default_factory=dict)
    built_in: dict[str, str] = field(default_factory=dict)
    saved: dict[str, str] = field(default_factory=dict)
    secret: Callable[[str], str] = lambda name: UNKNOWN
    checking: bool = True
    lenient: bool = False
    """Set when a file's other mistakes may hide where a variable is defined."""
    doubtful: set[str] = field(default_factory=set)
    """Words that an unreadable step may define. One may be a typed value, so no hint names them."""
    asked: set[str] = field(default_factory=set)
    """The names that have been read."""
    calendar: Calendar = field(default_factory=Calendar)
    _inputs: dict[tuple[FlowCall, str], str] = field(default_factory=dict)
    _reading: list[str] = field(default_factory=list)

    def lookup(self, call: FlowCall | None = None) -> Lookup:
        return lambda name: self.value(name, call)

    def for_tracing(self) -> "Variables":
        """A copy whose `asked` will hold all that a value is made from. It reads no secret."""
        return replace(self, asked=set(), secret=lambda name: UNKNOWN, _inputs={}, _reading=[])

    def with_saved(self, more: Mapping[str, str]) -> "Variables":
        """A copy that has saved these too. Nothing that it works out is remembered here."""
        return replace(self, saved={**self.saved, **more}, _inputs={})

    def names(self, call: FlowCall | None) -> list[str]:
        inputs = [*call.given, *call.defaults] if call else []
        return [*inputs, *self.saved, *self.flags, *self.cells, *self.written, *self.built_in]

    def value(self, name: str, call: FlowCall | None = None) -> str:
        """Raises a Problem when there is none."""
        self.asked.add(name)
        if name.startswith("env."):
            return self._environment(name.removeprefix("env."))
        if name.startswith("secrets."):
            return self.secret(name.removeprefix("secrets."))
        if (value := self._defined(name, call)) is not None:
            return value
        try:
            if (value := self._computed(name, call)) is not None:
                return value
        except Mistake as mistake:
            raise Problem(Code.BAD_VALUE, str(mistake), hint=mistake.hint) from None
        if self.lenient or variable_in(name) in self.doubtful or name in self.doubtful:
            return UNKNOWN
        raise UndefinedVariable(name, f'the variable "{variable_in(name)}" has no value' if "+" in name else None)

    def _defined(self, name: str, call: FlowCall | None) -> str | None:
        if call and name in call.given:
            if (call, name) not in self._inputs:
                self._inputs[call, name] = str(fill_text(call.given[name], self.lookup(call.caller)))
            return self._inputs[call, name]
        for source in (self.saved, self.flags):
            if name in source:
                return source[name]
        if call and name in call.defaults:
            return self._expanded(
                f"{name} ", call.defaults[name], None if f"${{{name}}}" in call.defaults[name] else call
            )
        if name in self.cells:
            return self.cells[name]
        if name in self.written:
            return self._expanded(name, self.written[name], None)
        if name in self.built_in:
            return self.built_in[name]
        return self._defined(name, call.caller) if call and call.caller else None

    def _computed(self, name: str, call: FlowCall | None) -> str | None:
        """A sum or a date. None when the name is neither. Raises a Mistake."""
        locale = self.calendar.locale
        if (sum_ := Sum.parse(name)) and (number := self._defined(sum_.variable, call)) is not None:
            self.asked.add(sum_.variable)
            return UNKNOWN if UNKNOWN in number else sum_.added_to(number, locale)
        written = WrittenDate.parse(name)
        if written is None:
            return None
        own = self._defined("today", call)
        if own is not None:
            return UNKNOWN if UNKNOWN in own else written.counted_from(_own_today(own), locale)
        value = written.counted_from(self.calendar.now().date(), locale)
        return UNKNOWN if self.checking else value

    def _expanded(self, name: str, text: str, call: FlowCall | None) -> str:
        if "${" not in text:
            return text
        if name in self._reading or len(self._reading) > 20:
            raise UndefinedVariable(name, f'the variable "{name.strip()}" is made from itself')
        self._reading.append(name)
        try:
            value = str(fill_text(text, self.lookup(call)))
        finally:
            self._reading.pop()
        if len(value) > 1024 * 1024:
            raise UndefinedVariable(name, f'the variable "{name.strip()}" is larger than the limit of 1 MB')
        return value

    def _environment(self, name: str) -> str:
        if name in os.environ:
            return os.environ[name]
        if self.checking:
            return UNKNOWN
        hint = f"set it first: {system.set_variable(name, '...')}"
        raise Problem(Code.ENV_MISSING, f"the environment variable {name} is not set", hint=hint)


def variable_in(name: str) -> str:
    """`before` for `before+1`. Any other name is itself."""
    return sum_.variable if (sum_ := Sum.parse(name)) else name


def _own_today(value: str) -> date:
    try:
        return date.fromisoformat(value.strip())
    except ValueError:
        hint = "write its value like 2031-03-04, or give your variable another name"
        raise Mistake('your own variable "today" does not hold a date to count from', hint) from None
