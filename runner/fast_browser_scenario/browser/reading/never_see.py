# mypy: disable-error-code="empty-body"
"""`never_see`: each page watches itself for the words, and calls out when it shows them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypedDict

from playwright.async_api import Error, Frame, Request

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.fields import Matches, quoted
from ...core.page_scripts import bundle, call_script
from ...core.text import clip
from ...core.words import holds_text
from .calls import Script
from .finder import Finder
from .questions import PageChanged, text_for_page
from .shapes import Wanted

script = Script("never-see")
_BINDING = "fastBrowserSaw"
_IS_SHOWN = "frame => frame.offsetWidth > 1 && frame.checkVisibility({opacityProperty: true, visibilityProperty: true})"


class Sighting(TypedDict):
    index: int
    """Of the words in the list."""
    line: str | None
    """The line that they stood in. Null for a pattern that the browser cannot read."""


@script.command
def watch_for_words(*, words: list[Wanted]) -> None:
    """Before the page's own scripts run."""


@script.command
def look_for_words() -> Sighting | None:
    """What the page has shown so far, or shows now."""


@script.command
def tabs_asked_for() -> int:
    """How many times a link of this page has been followed into a new tab."""


class NeverSee:
    """For one browser session. It fails the run at most once."""

    def __init__(self, finder: Finder, words: Sequence[str | Matches]) -> None:
        self._finder, self._words = finder, words
        self._has_started = self._has_stopped = False

    async def start(self) -> None:
        """Before the session's first page opens. Later calls do nothing."""
        if self._has_started or self._has_stopped:
            return
        self._has_started = True
        context = self._finder.session.context
        watch = watch_for_words(words=[text_for_page(each) for each in self._words])
        await context.expose_binding(_BINDING, self._page_called)
        await context.add_init_script(f"{bundle('never-see')};{call_script(watch.name, watch.args)}")
        context.on("dialog", lambda dialog: self._check_dialog(dialog.message))

    def stop(self) -> None:
        self._has_stopped = True

    async def look(self) -> None:
        """At a step's end, since the next step could leave the page before that has called out."""
        if not self._has_stopped and self._finder.session.tabs.open:
            with suppress(PageChanged):
                if sighting := await self._finder.run(look_for_words()):
                    self._fail(sighting)

    async def look_in_other_tabs(self) -> None:
        """At the run's end. A tab that the last action opened gets its time to settle, as the current one has had."""
        session, clock = self._finder.session, self._finder.session.clock

        def left() -> float:
            return max(clock.last_action + session.options.settle - time.monotonic(), 0.001)

        # On a busy machine the page knows of a new tab well before the browser tells of it.
        with suppress(PageChanged):
            asked_for = await self._finder.run(tabs_asked_for()) if session.tabs.open and not self._has_stopped else 0
            await clock.until(lambda: len(session.tabs.all) > asked_for, left())
        await clock.until(lambda: not any(_opens_a_tab(sent.request) for sent in session.traffic.sent), left())
        for page in (tab.page for tab in session.tabs.open if tab.page is not session.page and not self._has_stopped):
            with suppress(PageChanged, Error):
                await page.wait_for_load_state(timeout=left() * 1000)
                if sighting := await self._finder.run(look_for_words(), page.main_frame):
                    self._fail(sighting)

    async def _page_called(self, source: dict[str, Any], index: object, line: object) -> bool:
        """False tells a frame that it is hidden, so that it goes on watching."""
        if not await _is_shown(source["frame"]):
            return False
        if isinstance(index, int) and 0 <= index < len(self._words):
            self._fail({"index": index, "line": None if line is None else str(line)})
        return True

    def _check_dialog(self, message: str) -> None:
        for index, words in enumerate(self._words):
            if holds_text(message, words):
                self._fail({"index": index, "line": message})

    def _fail(self, sighting: Sighting) -> None:
        if self._has_stopped:
            return
        self.stop()
        session, words, line = self._finder.session, quoted(self._words[sighting["index"]]), sighting["line"]
        if line is None:
            hint = "on a page it runs as JavaScript, which has no ++, *+ or (?>...), and flags only at the start"
            session.clock.fail(Problem(Code.BAD_VALUE, f"in never_see, the browser cannot read {words}", hint=hint))
            return
        problem = Problem(
            Code.NEVER_SEE,
            f"the page showed {words}, which is listed under never_see",
            expected=f"never {words}",
            actual=f'"{clip(session.redactor.text(line[:4000]), 200)}"' if line else None,
            hint="it may have gone again before the screenshot; if this scenario should show it, give it never_see: []",
        )
        session.clock.fail(problem)


def _opens_a_tab(request: Request) -> bool:
    """A new tab's first request has no frame until that tab is there."""
    try:
        return request.is_navigation_request() and request.frame is None
    except Error:
        return request.failure is None


async def _is_shown(frame: Frame) -> bool:
    if frame.parent_frame is None:
        return True
    try:
        return bool(await (await frame.frame_element()).evaluate(_IS_SHOWN)) and await _is_shown(frame.parent_frame)
    except Error:  # It has left the page.
        return False
