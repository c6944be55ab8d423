"""Turns a declaration, such as those in `protocol.py`, into a function that builds the call as plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeVar

from pydantic.alias_generators import to_camel

from ...core.targets import Target
from .questions import Command, Question

Parameters = ParamSpec("Parameters")
Reply = TypeVar("Reply")


@dataclass
class Script:
    """The questions and commands of one script that runs in pages.

    A declaration is a function with no body. Its name and its parameters go to the page in camelCase, and it
    returns what the page replies. Every parameter is passed by keyword, except a first one named `target` or `element`.
    """

    extension: str | None = None
    """The bundle to load first, for a script that only some steps need."""
    questions: list[Callable[..., object]] = field(default_factory=list)
    commands: list[Callable[..., object]] = field(default_factory=list)

    def question(self, declared: Callable[Parameters, Reply]) -> Callable[Parameters, Question[Reply]]:
        self.questions.append(declared)
        name = to_camel(declared.__name__)

        def build(*subject: Any, area: Target | None = None, **args: Any) -> Question[Reply]:
            return Question(name, _in_camel_case(args), next(iter(subject), None), area, self.extension)

        return build  # type: ignore[return-value]

    def command(self, declared: Callable[Parameters, Reply]) -> Callable[Parameters, Command[Reply]]:
        self.commands.append(declared)
        name = to_camel(declared.__name__)

        def build(*subject: Any, **args: Any) -> Command[Reply]:
            element = next(iter(subject), None)
            held = {"handle": element.handle} if element else {}
            return Command(name, held | _in_camel_case(args), element, self.extension)

        return build


def _in_camel_case(args: dict[str, Any]) -> dict[str, Any]:
    return {to_camel(name): value for name, value in args.items()}
