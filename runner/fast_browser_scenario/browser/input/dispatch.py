"""Sending real mouse and keyboard input, and waiting for the page to take it."""

from collections.abc import Awaitable
from contextlib import suppress

from playwright.async_api import Error, Frame

from ...core.codes import Code
from ...core.diagnostics import Problem
from ..backends.errors import was_given_up
from ..reading import protocol
from ..reading.finder import Finder
from ..reading.questions import Element, PageChanged
from ..session.navigation import not_loaded

NAVIGATION_START_SECONDS = 0.5
"""How long after a page says that it is leaving we may hear of the request."""


class Dispatcher:
    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self.session = finder.session
        self.last_filled: Element | None = None
        """The field that the last action filled. Any other action clears it."""
        self.address_acted_on: str | None = None
        """Of the page that the last action was sent to, or that it opened."""

    async def dispatch(self, action: Awaitable[object], frame: Frame | None = None) -> None:
        """Send one piece of an action, and wait only until the page has taken it."""
        frame = frame or self.session.page.main_frame
        self.session.tabs.add(frame.page).was_used = True
        self.address_acted_on = frame.page.url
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

    async def send(self, action: Awaitable[object], element: Element | None = None) -> bool:
        """Send the input that completes an action, and wait for any page that it leads to.

        False means that a press was about to land on the wrong element, and the page's guard swallowed it.
        """
        page = element.frame.page if element else self.session.page
        frame = element.frame if element else page.main_frame
        clock, documents = self.session.clock, self.session.traffic.documents
        document = documents.get(page.main_frame)
        self.last_filled = None
        await self.dispatch(action, frame)
        outcomes = []
        for each in _frames_around(element) or [frame]:
            with suppress(PageChanged):
                outcomes.append(await self.finder.run(protocol.aftermath(), each))
        if any(outcome["verdict"] == "missed" for outcome in outcomes):
            return False
        if any(outcome["verdict"] == "lost" for outcome in outcomes):
            raise Problem(
                Code.NOT_ACTIONABLE,
                f"{element} moved or was drawn anew between the press and the release, so it was not clicked",
                hint="leaving the field before it changes the page, and a person's first click is lost too. "
                "Fix the page, or put press: Tab before this step",
            )
        if any(outcome["leaving"] for outcome in outcomes) and frame is page.main_frame:
            await clock.until(lambda: documents.get(frame) is not document, NAVIGATION_START_SECONDS)
        await self.session.finish_navigation(frame)
        arrived = documents.get(page.main_frame)
        if arrived and arrived is not document and arrived.failure and not was_given_up(arrived.failure):
            clock.raise_problem()
            raise not_loaded(arrived.request.url, arrived.failure)
        if arrived is not document:
            clock.arrived()
        clock.restart()
        return True

    async def grant_user_activation(self, frame: Frame) -> None:
        """Tell the page that a person acts, for a list or picker that the browser draws where no input reaches."""
        await frame.evaluate("0")  # Playwright's evaluate counts as a user's gesture.


def _frames_around(element: Element | None) -> list[Frame]:
    return [element.frame, *_frames_around(element.outer)] if element else []
