"""Steps that reach outside the page: commands, flows and evidence."""

from typing import Any, ClassVar

from pydantic import Field

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Command, VariableName, Words
from ..core.text import duration
from .base import Step, step
from .scene import Scene


@step
class Run(Step):
    """Run a program in the folder of this file. It must exit with 0. No shell runs it.

    Example:
        - run: python seed.py --url ${base_url}
          as: order
    """

    run: Command
    """The command: a string or a list of words. It has as long as a navigation."""
    variable: VariableName | None = Field(None, alias="as")
    """A variable to keep what it prints in."""

    @classmethod
    def subject(cls, written: dict[str, Any]) -> str:
        command = written["run"]
        return " ".join((command.split() if isinstance(command, str) else command)[:2])

    async def perform(self, scene: Scene) -> None:
        from ..processes.child import ending
        from ..processes.commands import run_command

        clock, limit = scene.clock, scene.clock.navigation_seconds
        try:
            with clock.acting():
                finished = await run_command(
                    self.run, cwd=scene.step_folder, env={}, timeout=limit, owner=scene.run.exit_stack
                )
        except Problem:
            clock.mutation = "not_attempted"
            raise
        said = finished.tail.excerpt(scene.run.redactor)
        if finished.status is None:
            clock.mutation = "unknown"
            raise Problem(
                Code.TIMEOUT,
                f"the command did not end within {duration(limit)}",
                actual=said,
                hint="add a longer timeout:",
            )
        if finished.status:
            raise Problem(
                Code.COMMAND_FAILED, f"the command {ending(finished.status)}", expected="exit status 0", actual=said
            )
        if self.variable:
            if finished.output_was_cut:
                raise Problem(Code.COMMAND_FAILED, "the command printed more than the 1 MB that a variable holds")
            scene.run.saved[self.variable] = finished.output.strip()


@step
class Use(Step):
    """Do the steps of a flow: a file with `inputs` and `steps` that several scenarios share.

    Example:
        - use: _flows/sign-in.yaml
          with: {user: ada}
    """

    use: Words
    """The flow's file."""
    inputs: dict[str, str] = Field({}, alias="with")
    """Values for the flow's inputs."""


@step
class Evidence(Step):
    """Save a screenshot, the console's errors, the failed requests and the server's log now.

    Example:
        - evidence: after checkout
    """

    stands_alone: ClassVar[bool] = True
    is_check: ClassVar[bool] = False
    evidence: Words | None = None
    """A name for it."""

    async def perform(self, scene: Scene) -> None:
        await scene.save_evidence(self.evidence or "evidence")
