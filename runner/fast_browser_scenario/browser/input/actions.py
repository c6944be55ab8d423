"""Real mouse and keyboard input. An action reaches the page at most once."""

from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from playwright.async_api import Error, Frame

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.targets import Target
from ..reading.finder import Finder
from ..reading.misses import explain
from ..reading.questions import Answer, Element, PageChanged, Question
from ..session.navigation import Go, navigate, not_loaded
from .lists import Explainer, finish_choice

Grip = Literal["press", "hover", "edit", "use"]


@dataclass(frozen=True)
class Reached:
    element: Element
    x: float
    y: float


class Input:
    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self.session = finder.session
        self.last_filled: Element | None = None
        self.typed_in_list: str | None = None
        """What `last_filled` was given, when it is a list that may still be waiting for a choice."""

    async def reach(
        self, target: Target | Element | Question, purpose: str, grip: Grip, explain_miss: Explainer | None = None
    ) -> Reached:
        """Wait until the element is enabled, at rest and not covered, and say where on the tab it is."""
        control, typed = self.last_filled, self.typed_in_list
        if control and typed and isinstance(target, Target):
            self.typed_in_list = None
            await finish_choice(self, control, typed, await self.finder.find(target, purpose))
        question = (
            target if isinstance(target, Question) else Question("reach", {"purpose": purpose, "grip": grip}, target)
        )
        while True:
            answer = await self.finder.ask(question, explain_miss)
            with suppress(PageChanged):
                if reached := await self.on_tab(answer, guarded=grip == "press"):
                    return reached

    async def on_tab(self, answer: Answer, guarded: bool | None) -> Reached | None:
        """Carry a point out through the frames around it. None means that a frame is not ready yet."""
        element, spot = answer.element(), answer.value
        outer = element.outer if "x" in spot else None
        while outer:
            is_last = self.session.clock.remaining <= 0
            args = {"x": spot["x"], "y": spot["y"], "guarded": guarded}
            moved = await self.finder.once(Question("throughFrame", args, outer), explain_miss=is_last)
            if moved.miss:
                if is_last:
                    raise explain(moved.miss)
                return None
            spot, outer = moved.value, outer.outer
        return Reached(element, spot.get("x", 0), spot.get("y", 0))

    async def click(
        self,
        target: Target | Element | Question,
        purpose: str = "press",
        *,
        button: Literal["left", "right"] = "left",
        count: int = 1,
        explain_miss: Explainer | None = None,
    ) -> Element:
        """A press that would land on something else is swallowed before the page hears it, and aimed again."""
        while True:
            reached, before = await self.reach(target, purpose, "press", explain_miss), self.session.clock.mutation
            mouse = reached.element.frame.page.mouse
            if await self.send(mouse.click(reached.x, reached.y, button=button, click_count=count), reached.element):
                return reached.element
            self.session.clock.mutation = before
            if self.session.clock.remaining < 0:
                raise Problem(
                    Code.NOT_ACTIONABLE,
                    f"{reached.element} moves away, or is covered, whenever the pointer comes to it",
                    hint="look at what appears on hover",
                )

    async def gesture(self, frame: Frame) -> None:
        """For a list or picker that the browser draws where no input reaches: the page learns that a person acts."""
        await frame.evaluate("0")  # Playwright's evaluate counts as a user's gesture.

    async def navigate(self, go: Go, status: int | None = None) -> None:
        self.last_filled = None
        self.session.tabs.current.was_used = True
        await navigate(self.session, go, status)

    async def send(self, action: Awaitable[object], element: Element | None = None) -> bool:
        """Send input, and wait for a page that it leads to. False means that a guard swallowed it."""
        page = element.frame.page if element else self.session.page
        frame = element.frame if element else page.main_frame
        document = self.session.traffic.documents.get(page.main_frame)
        self.last_filled = None
        await self.input(action, frame)
        outcomes = []
        for each in _frames_around(element) or [frame]:
            with suppress(PageChanged):
                outcomes.append(await self.finder.call(each, "aftermath"))
        if any(outcome["verdict"] == "missed" for outcome in outcomes):
            return False
        if any(outcome["leaving"] for outcome in outcomes) and frame is page.main_frame:
            await self.session.clock.until(lambda: self.session.traffic.documents.get(frame) is not document, 0.5)
        await self.session.finish_navigation(frame)
        arrived = self.session.traffic.documents.get(page.main_frame)
        if arrived and arrived is not document and arrived.failure not in (None, "net::ERR_ABORTED"):
            self.session.clock.raise_problem()
            raise not_loaded(arrived.request.url, arrived.failure or "")
        if arrived is not document:
            self.session.clock.arrived()
        self.session.clock.restart()
        return True

    async def input(self, action: Awaitable[object], frame: Frame | None = None) -> None:
        """Send input, and wait only until the page has taken it."""
        frame = frame or self.session.page.main_frame
        self.session.tabs.add(frame.page).was_used = True
        with self.session.clock.acting():
            try:
                await self.session.wait_for_page(action, frame)
            except Error as error:
                # Closing its own window is a fine thing for a button to do.
                browser = self.session.context.browser
                if "has been closed" not in error.message or (browser and not browser.is_connected()):
                    raise
                if not await self.session.clock.until(frame.page.is_closed, 1):
                    raise


def _frames_around(element: Element | None) -> list[Frame]:
    return [element.frame, *_frames_around(element.outer)] if element else []
