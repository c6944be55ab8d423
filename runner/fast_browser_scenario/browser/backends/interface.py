"""What a browser must be able to do beyond what Playwright offers in the same way for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from playwright.async_api import Browser, BrowserContext, Frame, Page, Request

from ...core.diagnostics import Problem
from ...core.origins import OriginRules


class BrowserBackend(ABC):
    """One running browser."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    @abstractmethod
    async def process_id(self) -> int | None:
        """Of the browser's main process, where that can be known."""

    @abstractmethod
    async def ping(self) -> None:
        """Returns when the browser answers. Raises Playwright's Error when it, or the driver, has ended."""

    @abstractmethod
    def guard(self, rules: OriginRules, on_rejection: Callable[[Problem], None]) -> "RequestGuard":
        """For one run, which has the browser to itself."""

    @abstractmethod
    def for_context(self, context: BrowserContext, reads_bodies: bool) -> "ContextBackend":
        """Call it before the context opens a tab. Only with `reads_bodies` is `request_body` complete."""


class ContextBackend(ABC):
    """The tabs of one browser context."""

    @abstractmethod
    async def prepare(self, page: Page) -> None:
        """Returns when a new tab is ready for its first navigation."""

    @abstractmethod
    async def evaluate(self, frame: Frame, expression: str) -> Any:
        """The expression's value, which must be text or null. A promise is awaited. Raises PageChanged."""

    @abstractmethod
    async def ping(self, page: Page) -> None:
        """Returns when the page's script is free to answer."""

    @abstractmethod
    async def stop_loading(self, page: Page) -> None:
        """Give up the navigation that is under way, as the browser's Stop button does."""

    @abstractmethod
    async def stop_script(self, page: Page) -> None:
        """End a script that is stuck in a loop."""

    @abstractmethod
    async def has_history(self, page: Page, steps: int) -> bool:
        """Whether the tab has a page one step back (-1) or forward (1). The blank one that it began with is none."""

    @abstractmethod
    def request_body(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        """As far as it is known by now. `all_requests` are the context's, oldest first."""

    @abstractmethod
    async def watch_person(self, page: Page, listener: "PersonListener") -> None:
        """Report what a person does with the browser's own controls, which no script in the page can see."""


@dataclass(frozen=True)
class PersonListener:
    opened: Callable[[str], None]
    """Gets an address that was typed into the address bar."""
    reloaded: Callable[[], None]
    answered_dialog: Callable[[bool, str], None]
    """Gets whether the dialog was accepted, and the text that was typed into it."""


class RequestGuard(ABC):
    """Holds a browser's requests to one run's `allowed_origins` and `headers`."""

    def __init__(self, rules: OriginRules, on_rejection: Callable[[Problem], None]) -> None:
        self.rules, self.on_rejection = rules, on_rejection

    @abstractmethod
    async def start(self) -> None:
        """Before any of the run's contexts is watched."""

    @abstractmethod
    async def stop(self) -> None:
        """Close the run's pages first: requests that are still held go out now."""

    async def watch(self, context: BrowserContext) -> None:
        """Pages that come from a cache or a service worker send no request. They still fail the run."""

        def arrived(frame: Frame) -> None:
            if not self.rules.allows(frame.url):
                self.on_rejection(self.rules.rejection(frame.url, was_stopped=False))

        context.on("page", lambda page: page.on("framenavigated", arrived))
