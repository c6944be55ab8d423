"""Steps for tabs and popups."""

from functools import partial
from typing import ClassVar

from ..core.addresses import Address, absolute
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Mistake, Nothing, Words
from ..core.text import duration
from .base import Step, step
from .rehearsal import Rehearsal
from .scene import Scene


@step
class WaitPopup(Step):
    """Wait for a tab or window that the page opens, and give it a name. It does not become the current tab.

    Example:
        - click: Help
        - wait_popup: help
        - select_tab: help
    """

    wait_popup: Words
    """A name for the oldest unnamed tab that the current tab opened."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.name_tab(self.wait_popup)

    async def perform(self, scene: Scene) -> None:
        tab = await scene.clock.until(scene.session.tabs.unnamed_popup)
        if tab is None:
            raise Problem(
                Code.TIMEOUT,
                f"the page opened no new tab in {duration(scene.clock.step_seconds)}",
                hint="a box that is drawn inside the page is not a tab; just click its buttons",
            )
        tab.name = self.wait_popup


@step
class NewTab(Step):
    """Open a tab, and make it the current one. It shares the cookies of the others.

    Example:
        - new_tab: second
          url: /tasks
    """

    is_check: ClassVar[bool] = False
    new_tab: Words
    """A name for the tab."""
    url: Address | None = None
    """The page to open in it."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        if rehearsal.is_open(self.new_tab):
            raise Mistake(f'a tab called "{self.new_tab}" is open already', "choose another name, or use select_tab")
        rehearsal.name_tab(self.new_tab)
        if self.url:
            rehearsal.visit(self.url)

    async def perform(self, scene: Scene) -> None:
        tab = await scene.session.new_tab(self.new_tab)
        if self.url:
            await scene.input.navigate(partial(tab.page.goto, absolute(self.url, scene.run.base_url)))


@step
class SelectTab(Step):
    """Make a tab the current one. The first tab is called main.

    Example:
        - select_tab: main
    """

    is_check: ClassVar[bool] = False
    select_tab: Words
    """The tab's name."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.need_tab(self.select_tab)

    async def perform(self, scene: Scene) -> None:
        tab = scene.session.tabs.named(self.select_tab)
        if tab.page.is_closed():
            raise Problem(Code.TAB_CLOSED, f'the tab "{self.select_tab}" has closed')
        scene.session.tabs.select(tab)
        await scene.session.wait_for_page(tab.page.bring_to_front())


@step
class CloseTab(Step):
    """Close a tab. If it was the current one, the tab that opened it becomes current.

    Example:
        - close_tab: help
    """

    is_check: ClassVar[bool] = False
    close_tab: Words
    """The tab's name."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.close_tab(self.close_tab)

    async def perform(self, scene: Scene) -> None:
        tab = scene.session.tabs.named(self.close_tab)
        tab.was_used = True
        with scene.clock.acting():
            await scene.session.wait_for_page(tab.page.close())


@step
class ListTabs(Step):
    """Write the open tabs into the report.

    Example:
        - list_tabs
    """

    stands_alone: ClassVar[bool] = True
    is_check: ClassVar[bool] = False
    list_tabs: Nothing = None
    """Takes no value."""

    async def perform(self, scene: Scene) -> None:
        tabs = scene.session.tabs
        for tab in tabs.open[:20]:
            current = " (current)" if tab is tabs.current else ""
            scene.note(f"{tab.name or 'unnamed'}{current}: {scene.run.redactor.text(tab.page.url[:4000])[:200]}")
