"""Steps for the mouse."""

import asyncio
import re
import time
from typing import TYPE_CHECKING, ClassVar, Literal

from ..browser.input.pointer import point_on_tab
from ..browser.reading import protocol
from ..browser.reading.misses import Miss
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches, Words, Written, quoted
from ..core.targets import Target
from ..core.text import clip, counted, duration
from ..core.words import holds_text
from .actions import Action
from .base import Aimed, step
from .scene import Scene

if TYPE_CHECKING:
    from playwright.async_api import Download

SEARCHED_BYTES = 20 * 1024 * 1024


class Downloaded(Written):
    """The file that the action must download."""

    name: Words | Matches | None = None
    """Its whole name."""
    contains: Words | Matches | None = None
    """Text that it holds."""

    async def check(self, scene: Scene, download: "Download") -> None:
        name = download.suggested_filename
        if self.name and not (name == self.name if isinstance(self.name, str) else re.search(self.name.matches, name)):
            actual = f'"{clip(scene.run.redactor.text(name), 200)}"'
            raise Problem(Code.UNMET, "the downloaded file has another name", expected=quoted(self.name), actual=actual)
        try:
            failure = await asyncio.wait_for(download.failure(), scene.clock.navigation_seconds)
        except TimeoutError:
            raise Problem(
                Code.TIMEOUT, f"the download did not end within {duration(scene.clock.navigation_seconds)}"
            ) from None
        if failure:
            raise Problem(Code.UNMET, "the download failed", actual=failure)
        if self.contains:
            with (path := await download.path()).open("rb") as file:
                text = file.read(SEARCHED_BYTES).decode(errors="replace")
            if not holds_text(text, self.contains, has_cells=True):
                actual = f"a file of {counted(path.stat().st_size, 'byte')} without it"
                raise Problem(
                    Code.UNMET,
                    "the downloaded file does not hold the text",
                    expected=quoted(self.contains),
                    actual=actual,
                )


class Pressing(Action, Aimed):
    button: ClassVar[Literal["left", "right"]] = "left"
    presses: ClassVar[int] = 1

    download: Downloaded | None = None
    """The file that this downloads: {name: ..., contains: ...}."""

    async def act(self, scene: Scene) -> None:
        downloads: list[Download] = []

        def keep(download: "Download") -> None:
            downloads.append(download)

        if self.download:
            scene.session.context.on("download", keep)
        await scene.input.click(self.aimed(self.targets()[0]), button=self.button, count=self.presses)
        if self.download:
            arrived = await scene.clock.until(lambda: downloads)
            scene.session.context.remove_listener("download", keep)
            if not arrived:
                raise Problem(Code.TIMEOUT, f"no download began in {duration(scene.clock.step_seconds)}")
            await self.download.check(scene, downloads[0])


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


@step
class Drag(Action, Aimed):
    """Drag something with the mouse, and drop it on something else.

    Example:
        - drag: Paint the fence
          to: {region: Finished}
    """

    drag: Target
    """What to pick up."""
    to: Target
    """Where to drop it. A heading stands for the list under it."""

    async def act(self, scene: Scene) -> None:
        page_input, mouse = scene.input, scene.page.mouse
        goal = await scene.finder.find(self.aimed(self.to))
        start = await page_input.reach(self.aimed(self.drag), "press", "hover")
        await page_input.dispatch(mouse.move(start.x, start.y))
        await page_input.dispatch(mouse.down())
        # Libraries tell a drag from a click by its first few pixels, and take a moment to start it.
        await page_input.dispatch(mouse.move(start.x + 8, start.y + 8, steps=3))
        await asyncio.sleep(0.05)
        spot = await scene.finder.wait_for(protocol.drop_spot(self.aimed(self.to), goal=goal.handle))
        end = None if isinstance(spot, Miss) else await point_on_tab(page_input, spot, guarded=None)
        if end is None:
            raise Problem(Code.NOT_ACTIONABLE, f"{self.to} went away during the drag")
        page_input.used.append(end)
        await page_input.dispatch(mouse.move(end.x, end.y - 1, steps=8))
        await asyncio.sleep(0.1)
        await page_input.dispatch(mouse.move(end.x, end.y))
        await page_input.send(mouse.up())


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
