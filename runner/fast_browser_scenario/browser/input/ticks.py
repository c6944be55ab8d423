"""Ticking and unticking boxes, switches and radio buttons."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.targets import Target
from ..reading import protocol
from ..reading.misses import Miss
from ..reading.questions import Answer, Element, PageChanged
from ..reading.shapes import TickFacts
from .pointer import click

if TYPE_CHECKING:
    from .dispatch import Dispatcher


async def set_ticked(sender: "Dispatcher", target: Target | Element, found: Answer[TickFacts], wanted: bool) -> None:
    """Click unless it is as wanted already, and see that it then is. `found` is the target as it is now."""
    finder = sender.finder
    box, state = found.element(), found.value["state"]
    if state is wanted:
        return
    if found.value["isRadio"] and not wanted:
        hint = "check another button of its group instead"
        raise Problem(Code.NOT_ACTIONABLE, f"{box} cannot be unticked", hint=hint)
    # A box that is known only by its place could be another one by the time that the server has answered.
    waits = isinstance(target, Target) and not target.nth
    # One that is partly ticked may need a second click, which is then another change, not the same one again.
    for _ in range(2 if state == "mixed" else 1):
        box = await click(sender, protocol.reach(target, purpose="tick", grip="press"))
        with suppress(PageChanged):
            if await finder.run(protocol.checked(box, waits=waits)) is wanted:
                return

    def explain(miss: Miss) -> Problem | None:
        if miss.reason != "unmet":
            return None
        expected = "ticked" if wanted else "unticked"
        hint = "if the page first asks a question, use click; otherwise the box is broken"
        message = f"{box} was clicked, but did not become {expected}"
        return miss.problem(Code.UNMET, message, expected=expected, hint=hint)

    again = target if isinstance(target, Target) else box
    await finder.ask(protocol.ticked(again, clicked=box.handle, wanted=wanted), explain)
