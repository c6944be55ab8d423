"""Asking the page a question until it holds. The questions are declared in `protocol.py`."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from playwright.async_api import ElementHandle, Error, Frame

from ...core.page_scripts import bundle, call_script, reader_script
from ...core.targets import Target
from ..session.browser_session import BrowserSession
from . import protocol
from .misses import Explainer, Miss, explain
from .questions import Answer, Command, Element, PageChanged, Question, for_page, kept_loading
from .shapes import Pace, Purpose

Reply = TypeVar("Reply")

LAST_CHANCE = 0.3
"""This long before a step's end, the page counts as settled whatever it does."""


class Finder:
    def __init__(self, session: BrowserSession, note: Callable[[str], None]) -> None:
        self.session = session
        self.note = note

    async def run(self, command: Command[Reply], frame: Frame | None = None) -> Reply:
        """Run a command once: in its element's frame, or the given one, or the tab's. Raises PageChanged."""
        frame = command.element.frame if command.element else frame or self.session.page.main_frame
        extension = command.extension

        async def evaluate(expression: str) -> Any:
            return await self.session.wait_for_page(self.session.backend.evaluate(frame, expression), frame)

        request = call_script(command.name, command.args)
        reply = await evaluate(request)
        if reply is None:
            for script in [reader_script(), *([bundle(extension)] if extension else [])]:
                await evaluate(script)
            reply = await evaluate(request)
        if reply is None:
            raise PageChanged
        value: Reply = json.loads(reply)[0]
        return value

    async def handle_of(self, element: Element) -> ElementHandle:
        command = protocol.element(element)
        request = call_script(command.name, command.args, as_element=True)
        try:
            handle = (await self.session.wait_for_page(element.frame.evaluate_handle(request))).as_element()
        except Error:
            handle = None
        if handle is None:
            raise PageChanged
        return handle

    async def find(self, target: Target, purpose: Purpose = "look") -> Element:
        """The one visible element that the target means. Raises a Problem that explains why there is none."""
        return (await self.ask(protocol.find(target, purpose=purpose))).element()

    async def ask(self, question: Question[Reply], explain_miss: Explainer | None = None) -> Answer[Reply]:
        """Ask until the question holds or the step's time is over. `explain_miss` words the step's own misses."""
        answer = await self.wait_for(question)
        if not isinstance(answer, Miss):
            return answer
        if answer.reason in ("missing", "absent"):
            answer.frame = await self._frame_that_has(answer.target)
        raise (explain_miss and explain_miss(answer)) or explain(answer)

    async def wait_for(self, question: Question[Reply]) -> Answer[Reply] | Miss:
        """As `ask`, but a miss is returned."""
        session, is_last = self.session, False
        while True:
            session.clock.raise_problem()
            if question.name != "settled":
                session.tabs.need_current()
            await session.finish_navigation(session.page.main_frame)
            session.allow_for_loading()
            is_last = is_last or session.clock.remaining <= 0
            try:
                answer = await self.once(question, explain_miss=is_last)
            except PageChanged:
                if isinstance(question.target, Element) and question.target.frame.page.is_closed():
                    raise
                if session.clock.remaining < -1:
                    raise kept_loading() from None
                await asyncio.sleep(0.005)
                continue
            if not isinstance(answer, Miss) or is_last:
                session.clock.raise_problem()
                return answer
            is_last = answer.is_hopeless

    async def once(self, question: Question[Reply], explain_miss: bool = False) -> Answer[Reply] | Miss:
        """One round of asking, which may wait a moment inside the page. Raises PageChanged."""
        subject, args = question.target or question.area, dict(question.args)
        key = "target" if question.target else "area"
        if isinstance(subject, Element):
            frame, outer, written = subject.frame, subject.outer, None
            args.update(target={"handle": subject.handle}, handle=subject.handle)
        else:
            written, frame_target = _split_at_frame(subject, is_area=key == "area")
            frame, outer = self.session.page.main_frame, None
            if frame_target:
                found = await self.once(protocol.find(frame_target, purpose="look"), explain_miss)
                if isinstance(found, Miss):
                    found.is_area = True
                    return found
                outer = found.element()
                frame = await self._content_of(outer)
            args[key] = written and for_page(written)
        pace = self._pace(frame, explain_miss)
        asked = time.monotonic()
        carrier = protocol.ask(name=question.name, args=args, pace=pace)
        reply = await self.run(replace(carrier, extension=question.extension), frame)
        if reply.get("didNotWait"):
            await asyncio.sleep(0.03)
        if "miss" in reply:
            miss = Miss.of(reply["miss"], subject, key == "area", self.session, outer)
            return replace(miss, is_hopeless=bool(reply.get("hopeless")))
        if reply.get("reliedOnQuiet") and self.session.traffic.last_change > asked:
            return Miss.of({"reason": "unsettled"}, subject, False, self.session)
        if choice := reply.get("choice"):
            self.note(f"first_of found its choice number {choice + 1}, not the first")
        return Answer(reply["value"], frame, outer)

    async def settle(self) -> None:
        """Wait until the page has settled, or has had its time to."""
        await self.ask(protocol.settled())

    def _pace(self, frame: Frame, explain_miss: bool) -> Pace:
        session, now = self.session, time.monotonic()
        since = now - session.options.settle
        return {
            "overdue": session.clock.last_action < since
            or session.clock.remaining < min(LAST_CHANCE, session.clock.step_seconds / 4),
            "networkIdle": not session.traffic.open_requests(frame.page, since)
            and now - session.traffic.last_change > 0.02,
            "loadingCode": session.traffic.is_loading_code(frame.page, since),
            "sinceActionMs": (now - session.clock.last_action) * 1000,
            "settleMs": session.options.settle * 1000,
            "waitMs": max(0, min(250, session.clock.remaining * 1000 - 100)),
            "explain": explain_miss,
        }

    async def _content_of(self, iframe: Element) -> Frame:
        handle = await self.handle_of(iframe)
        try:
            frame = await self.session.wait_for_page(handle.content_frame())
        except Error:
            frame = None
        if frame is None:
            raise PageChanged
        # A lazy frame loads only once it is near, and until then answers nothing.
        if not frame.url and await self.run(protocol.bring_near_if_lazy(iframe)):
            await self.session.clock.until(lambda: frame.url or frame.is_detached())
        return frame

    async def _frame_that_has(self, target: Target | None) -> str | None:
        """For a hint only, so it gives up quickly."""
        page = self.session.page
        if target is None or target.within or not page.main_frame.child_frames:
            return None
        question = protocol.is_there(target)
        try:
            async with asyncio.timeout(0.4):
                for frame in page.main_frame.child_frames[:8]:
                    pace = self._pace(frame, explain_miss=True)
                    pace["overdue"] = True
                    is_there = protocol.ask(name=question.name, args={"target": for_page(target)}, pace=pace)
                    if (await self.run(is_there, frame)).get("value"):
                        element = await frame.frame_element()
                        return (
                            await element.get_attribute("title")
                            or frame.name
                            or await element.get_attribute("id")
                            or ""
                        )
        except (TimeoutError, PageChanged, Error):
            pass
        return None


def _split_at_frame(target: Target | None, is_area: bool) -> tuple[Target | None, Target | None]:
    """The part of a target that is sought inside a frame, and that frame."""
    if target is None or (is_area and target.kind == "frame"):
        return None, target
    inner, frame = _split_at_frame(target.within, is_area=True)
    return target.model_copy(update={"within": inner}) if frame else target, frame
