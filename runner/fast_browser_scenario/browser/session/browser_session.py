"""One browser context during one run: its tabs, what its pages do, and how long they are waited for."""

import asyncio
import time
from collections.abc import Awaitable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from playwright.async_api import BrowserContext, Error, Frame, Page

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.origins import OriginRules
from ...core.page_scripts import bundle, reader_script
from ...core.redaction import Redactor
from ...core.text import duration
from ..backends.interface import ContextBackend
from .dialogs import Dialogs
from .features import SessionFeature
from .page_errors import PageErrors
from .step_clock import StepClock
from .tabs import Tab, Tabs
from .traffic import Sent, Traffic

Result = TypeVar("Result")

ANSWER_SECONDS = 3.0
"""A page always gets this long to answer at all, however little time its step has left. A busy machine needs it."""
_LATE_SECONDS = 0.3
_LOOKS_AN_EXPLANATION = 10
"""On a huge page or a busy machine, the reader's own work must not pass for a stuck script."""


@dataclass(frozen=True)
class SessionOptions:
    step: float
    settle: float
    navigation: float
    fail_on: Collection[str]
    ignore: list[str]
    needs: Collection[SessionFeature]
    origins: OriginRules = field(default_factory=OriginRules)
    context_options: dict[str, Any] = field(default_factory=dict)
    """What the context was made with."""


class BrowserSession:
    def __init__(
        self, context: BrowserContext, backend: ContextBackend, options: SessionOptions, redactor: Redactor
    ) -> None:
        self.clock = StepClock(options.step, options.navigation)
        self.context, self.options, self.redactor = context, options, redactor
        self.backend = backend
        self.tabs = Tabs()
        self.traffic = Traffic(context, keeps_all="all_requests" in options.needs)
        self.errors = PageErrors(context, self.backend, options.fail_on, options.ignore, redactor, self.clock.fail)
        self.dialogs = Dialogs(context, redactor, self.clock.fail)
        self.look_seconds = 0.0
        """The longest that a look at the page has taken in this step, or may take."""
        self.is_unanswered = False
        """Whether the last wait for a page's answer was given up."""
        context.on("page", self._watch)

    async def open(self) -> None:
        """Open the first tab."""
        await self.install_scripts()
        await self.new_tab("main")

    async def install_scripts(self, unless: str = "false") -> None:
        """Once for a context. It may serve later runs with equal options, so nothing here may refer to this run."""
        await self.context.add_init_script(f"if (!({unless})) {{{reader_script()}{self.errors.limiting_script()}\n}}")
        if "own_clock" in self.options.needs:
            await self.context.clock.install()
            await self.context.add_init_script(bundle("own-clock"))
        await self.backend.start()

    async def new_tab(self, name: str) -> Tab:
        return await self.add_tab(await self.context.new_page(), name)

    async def add_tab(self, page: Page, name: str) -> Tab:
        tab = self.tabs.add(page)
        await self.backend.prepare(tab.page)
        tab.name = name
        self.tabs.select(tab)
        return tab

    @property
    def page(self) -> Page:
        return self.tabs.current.page

    async def keep_in_front(self) -> None:
        with suppress(Problem):  # The tab has closed. The step says so, if it needs the tab.
            await self.backend.keep_in_front(self.page)

    def request_body(self, sent: Sent) -> bytes:
        return self.backend.request_body(sent.request, (each.request for each in self.traffic.sent))

    def start_step(self, timeout: float | None) -> None:
        self.clock.start_step(timeout)
        self.look_seconds = 0.0
        self.dialogs.expected = None

    async def wait_for_page(self, work: Awaitable[Result], frame: Frame | None = None) -> Result:
        """Wait for a page's answer. A page that is stuck never gives one, and one that is leaving gives it late."""
        task = asyncio.ensure_future(work)
        endings: list[asyncio.Future[Any]] = [task, *([self.tabs.add(frame.page).crashed] if frame else [])]
        self.is_unanswered = False
        try:
            while True:
                least = ANSWER_SECONDS + _LOOKS_AN_EXPLANATION * self.look_seconds
                patience = max(self.clock.remaining + _LATE_SECONDS, least)
                patience += self.backend.extra_answer_seconds
                if (await asyncio.wait(endings, timeout=patience, return_when=asyncio.FIRST_COMPLETED))[0]:
                    break
                if not (frame and await self.finish_navigation(frame)):
                    self.is_unanswered = True
                    raise Problem(
                        Code.TIMEOUT,
                        f"the page did not answer within {duration(self.clock.step_seconds)}",
                        hint="its script may be stuck in a loop",
                    )
            if not task.done():
                raise page_crash()
            return task.result()
        finally:
            task.cancel()

    async def has_document(self, frame: Frame) -> bool:
        """A frame that has not begun to load would never answer. One that a script wrote has no address, yet does."""
        if frame.url or not frame.parent_frame:
            return bool(frame.url)
        with suppress(Error):  # The frame has gone.
            holder = await self.wait_for_page(frame.frame_element())
            return bool(await self.wait_for_page(holder.evaluate("each => !!each.contentDocument?.body?.firstChild")))
        return False

    async def documents_of(self, page: Page) -> list[Frame]:
        """The tab's own frame first."""
        return [frame for frame in page.frames if await self.has_document(frame)]

    async def finish_navigation(self, frame: Frame) -> bool:
        """If another page is on its way, wait for it on the navigation's time, not the step's."""
        frames = {frame, frame.page.main_frame}
        if not any(map(self.traffic.is_navigating, frames)):
            return False
        left = self.clock.navigation_remaining
        if not await self.clock.until(lambda: not any(map(self.traffic.is_navigating, frames)), max(left, 1)):
            raise self.clock.slow_navigation()
        if left > 0:  # A page that keeps loading itself again must not keep the step alive.
            self.clock.arrived()
        return True

    def allow_for_loading(self) -> None:
        """While a new page still fetches its scripts, the time is the navigation's and not the step's."""
        if self.clock.is_page_new and self.traffic.is_loading_code(self.page, since=0):
            self.clock.restart()

    def _watch(self, page: Page) -> None:
        if self.tabs.all:  # A popup has its time to settle, however long it took to come.
            self.clock.last_action = time.monotonic()
        self.tabs.add(page).crashed.add_done_callback(lambda _: self.clock.fail(page_crash()))


def page_crash() -> Problem:
    return Problem(Code.BROWSER_EXIT, "the page crashed", hint="it may have run out of memory")
