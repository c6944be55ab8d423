"""One browser context during one run: its tabs, what its pages do, and the clock of the current step."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from playwright.async_api import BrowserContext, Frame, Page

from ..core.diagnostics import Problem
from ..core.origins import OriginRules
from ..core.redaction import Redactor
from ..core.results import MutationState
from ..core.text import duration
from .dialogs import Dialogs
from .lines import Lines
from .scripts import page_script
from .tabs import Tab, Tabs
from .traffic import Traffic
from .troubles import Troubles

Result = TypeVar("Result")

ANSWER_GRACE = 2.0
"""How long past a step's time a page may take to answer at all. A busy machine needs it."""


@dataclass(frozen=True)
class Rules:
    step: float
    settle: float
    navigation: float
    fail_on: Collection[str]
    ignore: list[str]
    own_clock: bool
    origins: OriginRules = field(default_factory=OriginRules)


class Stage:
    def __init__(self, context: BrowserContext, rules: Rules, redactor: Redactor) -> None:
        self.context, self.rules, self.redactor = context, rules, redactor
        self.tabs = Tabs()
        self.traffic = Traffic(context)
        self.troubles = Troubles(context, rules.fail_on, rules.ignore, redactor, self.fail)
        self.dialogs = Dialogs(context, redactor, self.fail)
        self.lines = Lines(context)
        self.mutation: MutationState = "not_attempted"
        self.last_action = self._arrived_at = 0.0
        self._last_effort = 0.0
        """When the step began or last acted, which is when a navigation's time starts."""
        self.step_seconds, self.navigation_seconds, self.deadline = rules.step, rules.navigation, 0.0
        self._problem: Problem | None = None
        context.on("page", self._watch)

    async def open(self) -> None:
        """Open the first tab."""
        await self.context.add_init_script(self.troubles.limiting_script() + page_script())
        if self.rules.own_clock:
            await self.context.clock.install()
        await self.new_tab("main")

    async def new_tab(self, name: str) -> Tab:
        tab = self.tabs.add(await self.context.new_page())
        tab.name = name
        self.tabs.select(tab)
        return tab

    @property
    def page(self) -> Page:
        return self.tabs.current.page

    def start_step(self, timeout: float | None) -> None:
        self.mutation = "not_attempted"
        self.dialogs.expected = None
        self.step_seconds = timeout or self.rules.step
        self.navigation_seconds = timeout or self.rules.navigation
        self._last_effort = time.monotonic()
        self.restart_clock()

    def restart_clock(self) -> None:
        """Give the next part of a step, such as its next field, the step's whole time."""
        self.deadline = time.monotonic() + self.step_seconds

    @property
    def remaining(self) -> float:
        return self.deadline - time.monotonic()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Around whatever sends an action. If it does not finish, nobody knows whether the action arrived."""
        self.mutation = "unknown"
        self.last_action = self._last_effort = time.monotonic()
        yield
        self.mutation = "applied"

    def fail(self, problem: Problem) -> None:
        """Note something that fails the run. The first one is raised at the next pause."""
        self._problem = self._problem or problem

    def raise_problem(self) -> None:
        problem, self._problem = self._problem, None
        if problem:
            raise problem

    def forget_problem(self) -> None:
        self._problem = None

    async def until(self, answer: Callable[[], Result | None], seconds: float | None = None) -> Result | None:
        """Wait for something that Python can see by itself. Gives None when the time is over."""
        deadline = self.deadline if seconds is None else time.monotonic() + seconds
        while not (result := answer()) and time.monotonic() < deadline:
            self.raise_problem()
            await asyncio.sleep(0.01)
        return result or None

    async def patiently(self, work: Awaitable[Result], frame: Frame | None = None) -> Result:
        """Wait for a page's answer. A page that is stuck never gives one, and one that is leaving gives it late."""
        task = asyncio.ensure_future(work)
        try:
            while not (await asyncio.wait([task], timeout=max(self.remaining, 0) + ANSWER_GRACE))[0]:
                if not (frame and await self.finish_navigation(frame)):
                    raise Problem(
                        "timeout",
                        f"the page did not answer within {duration(self.step_seconds)}",
                        hint="its script may be stuck in a loop",
                    )
            return task.result()
        finally:
            task.cancel()

    async def finish_navigation(self, frame: Frame) -> bool:
        """If another page is on its way, wait for it on the navigation's time, not the step's."""
        frames = {frame, frame.page.main_frame}
        if not any(map(self.traffic.is_navigating, frames)):
            return False
        left = self._last_effort + self.navigation_seconds - time.monotonic()
        if not await self.until(lambda: not any(map(self.traffic.is_navigating, frames)), max(left, 1)):
            raise self.slow_navigation()
        if left > 0:  # A page that keeps loading itself again must not keep the step alive.
            self.arrived()
        return True

    def arrived(self) -> None:
        """A new page is there. The step's time and the time to settle run from now, however long it took to come."""
        self.last_action = self._arrived_at = time.monotonic()
        self.restart_clock()

    def allow_for_loading(self) -> None:
        """While a new page still fetches its scripts, the time is the navigation's and not the step's."""
        is_new = time.monotonic() + self.step_seconds < self._arrived_at + self.navigation_seconds
        if is_new and self.traffic.is_loading_code(self.page, since=0):
            self.restart_clock()

    def slow_navigation(self) -> Problem:
        return Problem(
            "timeout",
            f"the page did not load within {duration(self.navigation_seconds)}",
            hint="look at the server's log; if it is only slow, raise timeouts: {navigation: ...}",
        )

    def _watch(self, page: Page) -> None:
        self.tabs.add(page)
        page.on("crash", lambda _: self.fail(page_crash()))


def page_crash() -> Problem:
    return Problem("browser_exit", "the page crashed", hint="it may have run out of memory")
