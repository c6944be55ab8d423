"""A click goes one way: find the element, aim at it, press, and let the page settle."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, Literal

from ...core.codes import Code
from ...core.diagnostics import Problem
from ..reading import protocol
from ..reading.misses import Explainer, Miss, explain
from ..reading.questions import Answer, PageChanged, Question, Reached
from ..reading.shapes import ReachedFacts

if TYPE_CHECKING:
    from .dispatch import Dispatcher

Button = Literal["left", "right"]

on_aimed: ContextVar[Callable[[Reached, bool], Awaitable[None]] | None] = ContextVar("on_aimed", default=None)
"""Awaited when the current step has an element ready for use, with whether it is about to press it."""


async def click(
    sender: "Dispatcher",
    where: Question[ReachedFacts],
    *,
    button: Button = "left",
    count: int = 1,
    explain_miss: Explainer | None = None,
) -> Reached:
    """The page hears the click at most once: a press that would land elsewhere is swallowed, and aimed again."""
    clock = sender.session.clock
    while True:
        element = await aim(sender, where, guarded=True, explain_miss=explain_miss)
        mutation_before = clock.mutation
        press = sender.session.backend.click(element.frame, element.x, element.y, button, count)
        if await sender.send(press, element):
            return element
        clock.mutation = mutation_before
        if clock.remaining < 0:
            raise Problem(
                Code.NOT_ACTIONABLE,
                f"{element} moves away, or is covered, whenever the pointer comes to it",
                hint="look at what appears on hover",
            )


async def aim(
    sender: "Dispatcher", where: Question[ReachedFacts], guarded: bool, explain_miss: Explainer | None = None
) -> Reached:
    """Wait until the element is enabled, at rest and not covered, and so are the frames around it."""
    while True:
        answer = await sender.finder.ask(where, explain_miss)
        with suppress(PageChanged):
            if reached := await point_on_tab(sender, answer, guarded):
                if watcher := on_aimed.get():
                    await watcher(reached, guarded)
                return reached


async def point_on_tab(sender: "Dispatcher", answer: Answer[ReachedFacts], guarded: bool | None) -> Reached | None:
    """Turn a point in a frame into a point on the tab. None means that a frame around it is not ready yet."""
    facts = answer.value
    x, y = facts.get("x", 0), facts.get("y", 0)
    outer = answer.outer if "x" in facts else None
    while outer:
        is_last = sender.session.clock.remaining <= 0
        moved = await sender.finder.once(protocol.through_frame(outer, x=x, y=y, guarded=guarded), is_last)
        if isinstance(moved, Miss):
            if is_last:
                raise explain(moved)
            return None
        x, y, outer = moved.value["x"], moved.value["y"], outer.outer
    return Reached(answer.frame, facts, answer.outer, x, y)
