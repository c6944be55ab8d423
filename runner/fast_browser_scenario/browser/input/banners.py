"""`whenever`: clicking a banner away, between a step's questions to the page."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.targets import Target
from ...core.text import duration
from ..reading import banners, protocol
from ..reading.finder import Finder
from ..reading.misses import Miss
from ..reading.questions import Answer, Element, PageChanged, Question, for_page
from . import pointer
from .dispatch import Dispatcher

MOST_CLICKS_A_STEP = 5
_LOOK_SECONDS = 0.02
# A click would end the drag, or be the run's last deed.
_NEVER_INTERRUPTED = ("dropSpot", "settled")


class Banners:
    """For one browser session. Each banner is what it shows, and what to click."""

    def __init__(self, finder: Finder, listed: Sequence[tuple[Target, Target]]) -> None:
        self._listed, self._session = listed, finder.session
        self._for_page: list[banners.PageBanner] = [
            {"see": for_page(see), "click": for_page(click)} for see, click in listed
        ]
        # Its own, so that its questions look for no banner, and the step's last field stays the last.
        self._finder = Finder(finder.session, finder.note)
        self._sender = Dispatcher(self._finder)
        self._clicks: Counter[int] = Counter()
        self._action_before: float | None = None
        finder.after_answer = self._after_answer

    @property
    def has_just_clicked(self) -> bool:
        """From the click on a banner until it has gone. What the page does then is no step's doing."""
        return self._action_before not in (None, self._session.clock.last_action)

    async def before_step(self, acts: bool) -> None:
        """An action may ask nothing before it acts, as a key press does."""
        self._clicks.clear()
        if acts and self._session.tabs.open:
            await self._clear(in_frames=False)

    async def _after_answer(self, question: Question[Any], answer: Answer[Any] | Miss) -> bool:
        """Whether to ask again. Looking afterwards leaves no moment in which a banner could be taken for the page."""
        missed = answer.reason if isinstance(answer, Miss) else None
        # A question about an element comes in the middle of an action, such as with a list open.
        if question.name in _NEVER_INTERRUPTED or (isinstance(question.target, Element) and missed != "covered"):
            return False
        if question.name == "see" and not missed:  # What it saw may be gone by the time that the banner is.
            return False
        return await self._clear(in_frames=missed not in (None, "unsettled"))

    async def _clear(self, in_frames: bool) -> bool:
        has_clicked = False
        with suppress(PageChanged):
            while found := await self._find(in_frames):
                has_clicked = True
                await self._dismiss(*found)
        return has_clicked

    async def _find(self, in_frames: bool) -> tuple[int, Element] | None:
        """Frames take longer to ask, so a banner in one is sought only while a step is waiting anyway."""
        main = self._session.page.main_frame
        for shown in await self._finder.run(banners.shown_banners(banners=self._for_page)):
            if shown["button"]:
                return shown["index"], Element(main, shown["button"], None)
            if in_frames and self._session.clock.remaining <= 0:
                see, click = self._listed[shown["index"]]
                self._finder.note(f"whenever saw {see}, but found no {click} there to click")
        for index, (see, click) in enumerate(self._listed if in_frames and main.child_frames else []):
            answer = await self._finder.once(banners.banner_button(see, click=for_page(click)))
            if not isinstance(answer, Miss):
                return index, answer.element()
        return None

    async def _dismiss(self, index: int, button: Element) -> None:
        clock, (see, click) = self._session.clock, self._listed[index]
        self._clicks[index] += 1
        if self._clicks[index] > MOST_CLICKS_A_STEP:
            raise Problem(
                Code.NOT_ACTIONABLE,
                f"the banner {see} keeps coming back: whenever clicked {click} {MOST_CLICKS_A_STEP} times in this step",
                hint="check by hand that this click gets rid of it for good",
            )
        mutation, self._action_before = clock.mutation, clock.last_action
        clock.restart()
        try:
            await self._finder.run(banners.watch_button(button))
            if await self._click(index, button):
                self._finder.note(f"whenever saw {see}, and clicked {click}")
                await self._wait_until_gone(index, button)
                await self._finder.run(banners.give_focus_back())
        finally:
            clock.mutation, self._action_before = mutation, None  # The step's own action has yet to be sent.
            clock.restart()

    async def _click(self, index: int, button: Element) -> bool:
        """False when the banner went by itself first."""
        reach = protocol.reach(button, purpose="press", grip="press")
        while isinstance(miss := await self._finder.once(reach), Miss) and self._session.clock.remaining > 0:
            self._session.clock.raise_problem()
            if miss.reason == "gone" or not await self._is_shown(index, button):
                return False
        await pointer.click(self._sender, reach)
        return True

    async def _wait_until_gone(self, index: int, button: Element) -> None:
        clock, (see, click) = self._session.clock, self._listed[index]
        while await self._is_shown(index, button):
            clock.raise_problem()
            if clock.remaining <= 0:
                raise Problem(
                    Code.NOT_ACTIONABLE,
                    f"the banner {see} is still there {duration(clock.step_seconds)} after whenever clicked {click}",
                    hint="under whenever, see: must be words that only the banner shows, and click: what closes it",
                )
            await asyncio.sleep(_LOOK_SECONDS)

    async def _is_shown(self, index: int, button: Element) -> bool:
        if button.frame.is_detached() or await self._finder.run(banners.has_button_gone(), button.frame):
            return False
        if button.outer:  # Its frame may have been hidden.
            see, click = self._listed[index]
            return not isinstance(await self._finder.once(banners.banner_button(see, click=for_page(click))), Miss)
        shown = await self._finder.run(banners.shown_banners(banners=[self._for_page[index]]))
        return any(each["button"] for each in shown)
