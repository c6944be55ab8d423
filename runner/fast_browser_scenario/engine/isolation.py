"""Which runs may have the tab of the run before, and the tab that a worker keeps between two of them.

Both lists name what is known to be undone. A step or setting that is added later gives its run a fresh context, until
it is listed here and `tests/faults/test_hand_over.py` has tried to carry something across with it.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from ..browser.launch.running import RunningBrowser
from ..browser.session.browser_session import BrowserSession, SessionOptions
from ..browser.session.reusable_tab import IS_BETWEEN_RUNS, ReusableTab
from ..core.redaction import Redactor
from ..spec.plan import PlannedRun

RUNS_A_TAB = 20
"""A renderer's memory grows with use, so even a clean tab is replaced after this many."""

_UNDONE_STEPS = {
    *("open", "reload", "back", "forward", "wait", "scroll", "hover", "click", "double_click", "right_click", "drag"),
    *("fill", "select", "check", "uncheck", "type", "press", "request", "run", "evidence", "read", "expect"),
    *("see", "not_see", "see_url", "see_title", "see_table", "see_sorted", "see_layout", "see_request"),
}
_UNDONE_SETTINGS = {
    *("tags", "skip", "known_failure", "base_url", "server", "vars", "secrets", "matrix", "judge"),
    *("reset", "session", "setup", "cleanup", "browser", "viewport", "theme", "locale", "timezone", "geolocation"),
    *("fail_on", "ignore", "timeouts", "ignore_https_errors", "whenever", "prove"),
}


def may_share_a_tab(run: PlannedRun) -> bool:
    return run.keeps_to(_UNDONE_STEPS, _UNDONE_SETTINGS) and run.needs <= {"all_requests"}


class WorkerTab:
    """One worker's tab. Close it when the worker ends."""

    def __init__(self, is_wanted_again: Callable[[], bool]) -> None:
        self.tab: ReusableTab | None = None
        self.runs = 0
        """How many runs the tab has had, counting the one that has it now."""
        self._is_wanted_again = is_wanted_again
        self._made_for: object = None
        self._exit_stack = AsyncExitStack()

    @property
    def is_of_use(self) -> bool:
        """Not for a last run that has no tab to take over."""
        return self.tab is not None or self._is_wanted_again()

    @asynccontextmanager
    async def session(
        self,
        browser: RunningBrowser,
        context_options: dict[str, Any],
        options: SessionOptions,
        redactor: Redactor,
        went_well: Callable[[], bool],
        is_unwatched: bool,
    ) -> AsyncIterator[BrowserSession]:
        """In the kept tab if it was made for the same settings, or else in a new one. Leaving cleans or closes it."""
        made_for = browser, context_options, options
        if made_for != self._made_for:
            await self.aclose()
        is_clean = False
        try:
            tab = self.tab = self.tab or await ReusableTab.open(browser, context_options, self._exit_stack)
            self._made_for, self.runs = made_for, self.runs + 1
            session = BrowserSession(tab.page.context, tab.backend, options, redactor)
            if self.runs == 1:
                await session.install_scripts(unless=IS_BETWEEN_RUNS)
            await session.add_tab(tab.page, "main")
            # A phone zooms to fit its real window.
            if is_unwatched and not (context_options.get("is_mobile") or context_options.get("has_touch")):
                await tab.stop_drawing()
            yield session
            is_clean = went_well() and self.runs < RUNS_A_TAB and self._is_wanted_again() and await tab.clean()
        finally:
            if not is_clean:
                await self.aclose()

    async def aclose(self) -> None:
        self.tab, self._made_for, self.runs = None, None, 0
        await self._exit_stack.aclose()
