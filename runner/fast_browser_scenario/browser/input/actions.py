"""The mouse and keyboard, as steps use them."""

import time

from ...core.targets import Target
from ..reading import protocol
from ..reading.finder import Finder
from ..reading.questions import Element, Reached
from ..reading.shapes import Grip, Purpose
from ..session.navigation import Go, navigate
from . import lists, pointer, ticks
from .dispatch import Dispatcher


class Input(Dispatcher):
    """Each action on a target first completes what the last `fill` left open in a list."""

    def __init__(self, finder: Finder) -> None:
        super().__init__(finder)
        self.typed_in_list: str | None = None
        """What `last_filled` was given, when it is a list that may still be waiting for a choice."""
        self.used: list[Element] = []
        """What the current step has acted on, for the report."""

    async def reach(self, target: Target | Element, purpose: Purpose, grip: Grip, skips_ticks: bool = False) -> Reached:
        """Wait until the element is ready for use, and say where on the tab it is."""
        await self._finish_typed_choice(target, purpose)
        where = protocol.reach(target, purpose=purpose, grip=grip, skips_ticks=skips_ticks)
        element = await pointer.aim(self, where, guarded=grip == "press")
        self.used.append(element)
        return element

    async def click(
        self, target: Target | Element, purpose: Purpose = "press", *, button: pointer.Button = "left", count: int = 1
    ) -> Reached:
        await self._finish_typed_choice(target, purpose)
        where = protocol.reach(target, purpose=purpose, grip="press")
        element = await pointer.click(self, where, button=button, count=count)
        self.used.append(element)
        return element

    async def set_ticked(self, target: Target, wanted: bool) -> None:
        await self._finish_typed_choice(target, "tick")
        found = await self.finder.ask(protocol.tick_state(target))
        self.used.append(found.element())
        await ticks.set_ticked(self, target, found, wanted)

    async def navigate(self, go: Go, status: int | None = None) -> None:
        self.last_filled = None
        await self.wait_until_ready_to_leave()
        self.session.tabs.current.was_used = True
        await navigate(self.session, go, status)
        self.address_acted_on = self.session.page.url

    async def wait_until_ready_to_leave(self) -> None:
        clock = self.session.clock
        if time.monotonic() < clock.last_action + max(self.session.options.settle, clock.step_seconds):
            await self.finder.ask(protocol.ready_to_leave())

    async def _finish_typed_choice(self, target: Target | Element, purpose: Purpose) -> None:
        control, typed = self.last_filled, self.typed_in_list
        if control and typed and isinstance(target, Target):
            self.typed_in_list = None
            await lists.finish_choice(self, control, typed, await self.finder.find(target, purpose))
