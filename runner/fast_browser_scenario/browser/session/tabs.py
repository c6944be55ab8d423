"""A run's tabs, by the names that the scenario gave them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.async_api import Page

from ...core.codes import Code
from ...core.diagnostics import Problem


@dataclass(eq=False)
class Tab:
    page: Page
    name: str | None = None
    opener: "Tab | None" = None
    was_used: bool = False
    """Whether an action was sent to it."""
    crashed: asyncio.Future[None] = field(default_factory=asyncio.Future)

    @property
    def is_only_a_download(self) -> bool:
        """A link opened it to save a file, so it never had a page. A person's browser would have closed it."""
        return not (self.name or self.page.url or self.page.is_closed())


class Tabs:
    """Collects every tab from the start, so that a popup which opens at once is not missed."""

    def __init__(self) -> None:
        self.all: list[Tab] = []
        self._selected: Tab | None = None
        self.lost: Tab | None = None
        """A selected tab that closed although nothing was done in it. Steps that were meant for it go to no other."""

    def add(self, page: Page) -> Tab:
        if known := next((tab for tab in self.all if tab.page is page), None):
            return known
        tab = Tab(page)
        self.all.append(tab)
        page.once("crash", lambda _: tab.crashed.set_result(None))
        page.on("popup", lambda popup: setattr(self.add(popup), "opener", tab))
        return tab

    @property
    def current(self) -> Tab:
        """The selected tab. Once that has closed, its opener, or else the oldest named tab that is open."""
        tab = self._selected
        if tab and tab.page.is_closed() and not tab.was_used:
            self.lost = tab
        while tab and tab.page.is_closed():
            tab = tab.opener
        tab = tab or next((each for each in self.open if each.name), None)
        if tab is None:
            raise Problem(Code.TAB_CLOSED, "every tab has been closed", hint="open another with new_tab")
        self._selected = tab
        return tab

    @property
    def open(self) -> list[Tab]:
        return [tab for tab in self.all if not (tab.page.is_closed() or tab.is_only_a_download)]

    def select(self, tab: Tab) -> None:
        self._selected, self.lost = tab, None

    @contextmanager
    def selected_meanwhile(self, tab: Tab) -> Iterator[None]:
        before = self._selected, self.lost
        self.select(tab)
        try:
            yield
        finally:
            self._selected, self.lost = before

    def need_current(self) -> None:
        """Raises a Problem, once, when the selected tab has closed by itself."""
        if self.current and (lost := self.lost):
            self.lost = None
            hint = "if it is meant to, go on with select_tab: and the name of another tab, such as main"
            raise Problem(Code.TAB_CLOSED, f'the tab "{lost.name}" closed by itself', hint=hint)

    def named(self, name: str) -> Tab:
        """The newest tab of that name, which may have closed."""
        tab = next((tab for tab in reversed(self.all) if tab.name == name), None)
        if tab is None:
            raise Problem(Code.NOT_FOUND, f'there is no tab "{name}"', hint="name it first, with wait_popup or new_tab")
        return tab

    def unnamed_popup(self) -> Tab | None:
        """A link that is clicked with Ctrl or Shift opens a tab that has no opener."""
        unnamed = [tab for tab in self.all if tab.name is None and not tab.is_only_a_download]
        current = self.current
        return next((tab for tab in unnamed if tab.opener in (current, None)), None)
