"""Asking the page a question until it holds. The questions are declared in `protocol.py`."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from playwright.async_api import ElementHandle, Error, Frame

from ...core.diagnostics import Problem
from ...core.page_scripts import bundle, call_script, reader_script
from ...core.patterns import slow_pattern
from ...core.targets import Target
from ..session.browser_session import ANSWER_SECONDS, BrowserSession
from . import protocol
from .frames import EDITED_TEXT, FrameFacts, combined, frames_to_ask
from .misses import Explainer, Miss, explain
from .questions import Answer, Command, Element, PageChanged, Question, for_page, kept_loading
from .shapes import Pace, Purpose

Reply = TypeVar("Reply")

LAST_CHANCE = 0.3
"""This long before a step's end, the page counts as settled whatever it does."""
_WAIT_MS = 250
"""How long a question may wait for a change inside the page, before Python has its turn."""
_WAIT_WITH_FRAMES_MS = 50
"""One document does not hear of a change in another, so each waits less."""


class Finder:
    def __init__(self, session: BrowserSession, note: Callable[[str], None]) -> None:
        self.session = session
        self.note = note
        self.after_answer: Callable[[Question[Any], Answer[Any] | Miss], Awaitable[bool]] | None = None
        """May change the page after each round of asking, and says whether it did. The round is then done again."""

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
            if self.after_answer and await self.after_answer(question, answer):
                is_last = False
                continue
            if not isinstance(answer, Miss) or is_last:
                session.clock.raise_problem()
                return answer
            if answer.reason == "starting":
                session.clock.arrived()
            is_last = answer.is_hopeless

    async def once(self, question: Question[Reply], explain_miss: bool = False) -> Answer[Reply] | Miss:
        """One round of asking, which may wait a moment inside the page. Raises PageChanged."""
        subject = question.target or question.area
        if isinstance(subject, Element):
            return await self._in_document(question, subject, subject.frame, subject.outer, explain_miss)
        written, frame_target = _split_at_frame(subject, is_area=question.target is None)
        frame, outer = self.session.page.main_frame, None
        if frame_target:
            found = await self.once(protocol.find(frame_target, purpose="look"), explain_miss)
            if isinstance(found, Miss):
                found.is_area = True
                return found
            outer = found.element()
            frame = await self._content_of(outer)
        if frame.child_frames and question.target:
            # What a frame has under this very name comes before a guess in the page around it.
            sure = replace(question, may_guess=False)
            answer = await self._in_document_or_frames(sure, written, frame, outer, explain_miss)
            if not isinstance(answer, Miss) or answer.reason != "missing":
                return answer
        return await self._in_document_or_frames(question, written, frame, outer, explain_miss)

    async def _in_document_or_frames(
        self, question: Question[Reply], written: Target | None, frame: Frame, outer: Element | None, explain_miss: bool
    ) -> Answer[Reply] | Miss:
        own = await self._in_document(question, written, frame, outer, explain_miss)
        listing = frames_to_ask(question, own) if frame.child_frames else None
        if listing is None:
            return own
        visible = await self._in_document(listing, written, frame, outer, explain_miss)
        if isinstance(visible, Miss):
            return own if isinstance(own, Miss) else visible
        if visible.value["hasArea"]:
            written = written.model_copy(update={"within": None}) if written and question.target else None

        async def reply_of(facts: FrameFacts) -> tuple[FrameFacts, Answer[Reply] | Miss] | None:
            iframe = Element(frame, facts, outer)
            inner = await self._content_of(iframe, loads_lazy=False)
            if self.session.traffic.is_navigating(inner) or not await self.session.has_document(inner):
                return None  # It shows nothing yet, and would answer nothing.
            try:
                async with asyncio.timeout(ANSWER_SECONDS + self.session.backend.extra_answer_seconds):
                    sought = EDITED_TEXT if facts["isNamedEditor"] else written
                    return facts, await self._in_document_or_frames(question, sought, inner, iframe, explain_miss)
            except TimeoutError:  # A stuck advert must not fail a step that is about something else.
                self.note(f"a frame did not answer, and was not read: {inner.url[:2000]}")
                return None

        replies = await asyncio.gather(*map(reply_of, visible.value["frames"]))
        return combined(question, own, [each for each in replies if each])

    async def _in_document(
        self,
        question: Question[Reply],
        written: Target | Element | None,
        frame: Frame,
        outer: Element | None,
        explain_miss: bool,
        is_warned: bool = False,
    ) -> Answer[Reply] | Miss:
        """`written` is the part of the question's target or area that is sought in this document."""
        subject, args = question.target or question.area, dict(question.args)
        key = "target" if question.target else "area"
        if isinstance(written, Element):
            args.update(target={"handle": written.handle}, handle=written.handle)
        else:
            args[key] = written and for_page(written)
        pace = self._pace(frame, explain_miss, question.may_guess)
        pace["warnsIfLarge"] = not is_warned
        asked = time.monotonic()
        carrier = protocol.ask(name=question.name, args=args, pace=pace)
        try:
            reply = await self.run(replace(carrier, extension=question.extension), frame)
        except Problem:
            if self.session.is_unanswered and _has_pattern(args) and (pattern := await self._stuck_pattern(frame)):
                raise slow_pattern(pattern) from None
            raise
        if "lookMs" in reply:
            self.session.look_seconds = max(self.session.look_seconds, reply["lookMs"] / 1000)
            if "miss" not in reply:
                return await self._in_document(question, written, frame, outer, explain_miss, is_warned=True)
        for address in reply.get("sharedWorkerScripts", []):
            self.session.traffic.stop_waiting_for(frame, address)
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

    async def _stuck_pattern(self, frame: Frame) -> str | None:
        """A page that does not answer may be busy with the scenario's own pattern. Only stopping it can tell."""
        with suppress(Error, Problem, PageChanged, TimeoutError):
            if await asyncio.wait_for(self.session.backend.stop_script(frame.page), ANSWER_SECONDS):
                return await self.run(protocol.unfinished_pattern(), frame)
        return None

    def _pace(self, frame: Frame, explain_miss: bool, may_guess: bool) -> Pace:
        session, now = self.session, time.monotonic()
        since = now - session.options.settle
        wait_ms = _WAIT_WITH_FRAMES_MS if frame.page.main_frame.child_frames else _WAIT_MS
        clock, traffic = session.clock, session.traffic
        is_last_chance = clock.remaining < min(LAST_CHANCE, clock.step_seconds / 4)
        return {
            "overdue": clock.last_action < since or is_last_chance,
            "isLastChance": is_last_chance,
            "isAfterLoad": clock.is_after_load,
            "isPageNew": not explain_miss
            and traffic.age_of_document(frame) < max(session.options.navigation, clock.navigation_seconds),
            "ownFiles": traffic.own_files(frame),
            "isAnswerArriving": traffic.is_answer_arriving(frame.page, clock.last_action),
            "hasEventStream": traffic.has_event_stream(frame.page),
            "stepMs": clock.step_seconds * 1000,
            "networkIdle": not session.traffic.open_requests(frame.page, since)
            and now - session.traffic.last_change > 0.02,
            "loadingCode": session.traffic.is_loading_code(frame.page, since),
            "loadsAnyCode": traffic.is_loading_code(frame.page, 0),
            "sinceActionMs": (now - session.clock.last_action) * 1000,
            "settleMs": session.options.settle * 1000,
            "waitMs": max(0, min(wait_ms, session.clock.remaining * 1000 - 100)),
            "warnsIfLarge": False,
            "explain": explain_miss,
            "mayGuess": may_guess,
        }

    async def _content_of(self, iframe: Element, loads_lazy: bool = True) -> Frame:
        handle = await self.handle_of(iframe)
        try:
            frame = await self.session.wait_for_page(handle.content_frame())
        except Error:
            frame = None
        if frame is None:
            raise PageChanged
        # A lazy frame loads only once it is near, and until then answers nothing.
        if loads_lazy and not frame.url and await self.run(protocol.bring_near_if_lazy(iframe)):
            await self.session.clock.until(lambda: frame.url or frame.is_detached())
        return frame


def _has_pattern(args: dict[str, Any]) -> bool:
    return bool(args.get("pattern")) or '{"matches": ' in json.dumps(args)


def _split_at_frame(target: Target | None, is_area: bool) -> tuple[Target | None, Target | None]:
    """The part of a target that is sought inside a frame, and that frame."""
    if target is None or (is_area and target.kind == "frame"):
        return None, target
    inner, frame = _split_at_frame(target.within, is_area=True)
    return target.model_copy(update={"within": inner}) if frame else target, frame
