"""Steps for the mouse."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from ..browser.input.pointer import point_on_tab
from ..browser.input.tooltips import or_icon_with_tooltip
from ..browser.reading import protocol
from ..browser.reading.misses import Miss
from ..browser.reading.questions import PageChanged
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Mistake, Written
from ..core.targets import Target
from ..core.text import duration
from .actions import Action
from .base import Aimed, step
from .downloads import Downloaded
from .holding import Holding
from .scene import Scene

DRAG_START_PIXELS = 8


class Pressing(Holding, Aimed):
    button: ClassVar[Literal["left", "right"]] = "left"
    presses: ClassVar[int] = 1

    download: Downloaded | None = None
    """The file that this downloads: {name: ..., contains: ...}."""

    async def act(self, scene: Scene) -> None:
        if not self.download:
            return await self._press(scene)
        with scene.session.backend.next_download(scene.session.context) as begun:
            began = time.monotonic()
            await self._press(scene)
            # While the server is still making the file, the time is a navigation's.
            while not (download := await scene.clock.until(begun)):
                if scene.clock.navigation_remaining <= 0 or not scene.session.traffic.is_unanswered(began):
                    raise Problem(Code.TIMEOUT, f"no download began in {duration(scene.clock.step_seconds)}")
                scene.clock.restart()
        return await self.download.check(scene, download)

    async def _press(self, scene: Scene) -> None:
        target = self.aimed(self.targets()[0])
        click = partial(scene.input.click, button=self.button, count=self.presses)
        async with self.keys_held(scene):
            await or_icon_with_tooltip(scene.finder, target, click, self.optional)


@step
class Click(Pressing):
    """Click a button, a link, or anything else by the words on it.

    Example:
        - click: Sign in
        - click: Delete
          in: {row: Buy milk}
          dialog: accept
    """

    click: Target
    """What to click."""


@step
class DoubleClick(Pressing):
    """Click twice, quickly.

    Example:
        - double_click: Buy milk
    """

    presses: ClassVar[int] = 2
    double_click: Target
    """What to click."""


@step
class RightClick(Pressing):
    """Click with the right button, as for a context menu.

    Example:
        - right_click: report.pdf
    """

    button: ClassVar[Literal["left", "right"]] = "right"
    right_click: Target
    """What to click."""


@step
class Hover(Action, Aimed):
    """Move the pointer onto something, and leave it there.

    Example:
        - hover: Account
          then: {see: Sign out}
    """

    hover: Target
    """What to point at."""

    async def act(self, scene: Scene) -> None:
        reached = await scene.input.reach(self.aimed(self.hover), "press", "hover")
        await scene.input.send(scene.page.mouse.move(reached.x, reached.y), reached)


class Offset(Written):
    """How far to drag."""

    x: int = 0
    """Pixels to the right, or to the left when negative."""
    y: int = 0
    """Pixels downwards, or upwards when negative."""

    @model_validator(mode="after")
    def _moves(self) -> Self:
        if not (self.x or self.y):
            raise Mistake("a drag by nothing is a click", "write it like by: {x: 120}, or by: {y: -40} for upwards")
        return self


@step
class Drag(Holding, Aimed):
    """Drag something with the mouse: onto something else, or by a distance.

    Example:
        - drag: Paint the fence
          to: {region: Finished}
    """

    drag: Target
    """What to pick up."""
    to: Target | None = None
    """Where to drop it. A heading stands for the list under it."""
    by: Offset | None = None
    """Instead of to: how far to move it, such as {x: 120, y: -40}."""

    @model_validator(mode="after")
    def _has_one_end(self) -> Self:
        if (self.to is None) == (self.by is None):
            raise Mistake(
                "a drag needs either to or by", "write to: and where to drop it, or by: {x: 120, y: 0}", "drag"
            )
        return self

    async def act(self, scene: Scene) -> None:
        page_input, mouse = scene.input, scene.page.mouse
        goal = self.to and await scene.finder.find(self.aimed(self.to))
        start = await page_input.reach(self.aimed(self.drag), "press", "hover")
        await scene.finder.run(protocol.watch_drag(start))
        async with self.keys_held(scene):
            await page_input.dispatch(mouse.move(start.x, start.y))
            await page_input.dispatch(mouse.down())
            # Libraries tell a drag from a click by its first few pixels, and take a moment to start it.
            right, down = self._first_move()
            await page_input.dispatch(mouse.move(start.x + right, start.y + down, steps=3))
            await asyncio.sleep(0.05)
            if self.by:
                x, y = start.x + self.by.x, start.y + self.by.y
            else:
                assert self.to and goal
                x, y = await _drop_spot(scene, self.aimed(self.to), goal.handle)
            await page_input.dispatch(mouse.move(x, y - 1, steps=8))
            await asyncio.sleep(0.1)
            await page_input.dispatch(mouse.move(x, y))
            await page_input.send(mouse.up())
        with suppress(PageChanged):
            if await scene.finder.run(protocol.was_drop_refused(), start.frame):
                raise Problem(
                    Code.NOT_ACTIONABLE,
                    f"{start} was dragged, but {goal or 'the place where it was let go'} did not take it",
                    hint="name the drop zone itself in to:; if that is it, the zone is covered or broken",
                )

    def _first_move(self) -> tuple[float, float]:
        """By a distance it goes the way of the whole drag, since a page may lock a drag to its first direction."""
        if self.by is None:
            return DRAG_START_PIXELS, DRAG_START_PIXELS
        share = min(1, DRAG_START_PIXELS / max(abs(self.by.x), abs(self.by.y)))
        return self.by.x * share, self.by.y * share


async def _drop_spot(scene: Scene, target: Target, handle: str) -> tuple[float, float]:
    spot = await scene.finder.wait_for(protocol.drop_spot(target, goal=handle))
    end = None if isinstance(spot, Miss) else await point_on_tab(scene.input, spot, guarded=None)
    if end is None:
        raise Problem(Code.NOT_ACTIONABLE, f"{target} went away during the drag")
    scene.input.used.append(end)
    return end.x, end.y


class Distance(Written):
    """How far to scroll."""

    by: int
    """Pixels downwards, or upwards when negative."""


@step
class Scroll(Action, Aimed):
    """Scroll the page, or the area that `in` names. Other steps scroll by themselves; this is for pages that load more.

    Example:
        - scroll: bottom
        - scroll: {by: 600}
        - scroll: Terms of use
    """

    scroll: Distance | Target
    """top, bottom, {by: PIXELS}, or a target to bring into view."""

    async def act(self, scene: Scene) -> None:
        if isinstance(self.scroll, Distance):
            question = protocol.scroll(by=self.scroll.by, area=self.within)
        elif self.scroll.kind == "words" and (end := str(self.scroll.text).lower()) in ("top", "bottom"):
            question = protocol.scroll(by=-1e8 if end == "top" else 1e8, area=self.within)
        else:
            question = protocol.scroll(self.aimed(self.scroll))
        before = time.monotonic()
        await scene.finder.ask(question)
        scene.clock.mutation, scene.clock.last_action = "applied", before
