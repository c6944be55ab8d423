"""What a .side file holds."""

from collections.abc import Iterator

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from .selenium_locators import is_password_field


class Command(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)

    command: str
    target: str | None = ""
    value: str | None = ""
    comment: str | None = ""
    targets: list[list[str]] = []
    skip: bool = False
    opens_window: bool = False
    window_handle_name: str = "popup"
    window_timeout: int | None = Field(default=None, ge=0, le=86_400_000)

    @property
    def alternatives(self) -> list[str]:
        return [pair[0] for pair in self.targets if pair]

    @property
    def is_on_password(self) -> bool:
        return is_password_field([self.target or "", *self.alternatives])

    @property
    def is_disabled(self) -> bool:
        return self.skip or self.command.startswith("//")


class Test(BaseModel):
    id: str = ""
    name: str
    commands: list[Command]


class Suite(BaseModel):
    name: str
    tests: list[str] = []


class Project(BaseModel):
    url: str = ""
    tests: list[Test] = Field(min_length=1)
    suites: list[Suite] = []

    def commands_of(self, test: Test, callers: tuple[str, ...] = ()) -> Iterator[Command]:
        """`run` shares variables, windows and frames with its caller, so the other test's commands take its place."""
        callers = (*callers, test.name)
        for command in test.commands:
            runs = command.command == "run" and not command.is_disabled and len(callers) < 20
            called = next((other for other in self.tests if other.name == command.target), None) if runs else None
            if called and called.name not in callers:
                yield Command(command="", comment=f'From the test "{called.name}":')
                yield from self.commands_of(called, callers)
            else:
                yield command
