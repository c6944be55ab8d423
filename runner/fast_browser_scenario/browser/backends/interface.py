"""What a browser must be able to do beyond what Playwright offers in the same way for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol

from playwright.async_api import Browser, BrowserContext, Frame, Page, Request, Response

from ...core.diagnostics import Problem
from ...core.origins import OriginRules
from .tab_cleaner import TabCleaner

Button = Literal["left", "right"]
ReportedError = Literal["exception", "complaint", "blocked_request"]
"""A script's uncaught exception, or a line of the browser's own, such as about a request that it did not allow."""


@dataclass(frozen=True)
class Device:
    """The settings that some browsers take only as they start, and not for each context."""

    theme: str = "light"
    touch: bool = False
    permissions: frozenset[str] = frozenset()


class BrowserBackend(ABC):
    """One running browser."""

    cleans_tabs = False
    """Whether it has a `tab_cleaner`. Without one, every run gets a fresh context."""

    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    async def tab_cleaner(self, page: Page) -> TabCleaner:
        raise NotImplementedError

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

    logs_failed_requests: ClassVar[bool] = True
    """Whether the browser writes a console error for each failed request."""
    extra_answer_seconds: ClassVar[float] = 0.0
    """For a browser in which a sound page's answer can be held up when the machine is busy."""

    async def start(self) -> None:  # noqa: B027
        """Before the context's first tab opens."""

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

    async def set_drawing(self, page: Page, is_on: bool) -> None:  # noqa: B027
        """Off, the page is laid out, animated and pressed as ever, and no pixels are made. Pictures need it on."""

    async def stop_script(self, page: Page) -> bool:
        """End a script that is stuck in a loop. False when this browser cannot."""
        return False

    @abstractmethod
    async def has_history(self, page: Page, steps: int) -> bool:
        """Whether the tab has a page one step back (-1) or forward (1). The blank one that it began with is none."""

    async def travel(self, page: Page, steps: int, **options: Any) -> Response | None:
        """Press Back (-1) or Forward (1), with Playwright's options for a navigation."""
        return await (page.go_back if steps < 0 else page.go_forward)(**options)

    async def count_tabs(self, page: Page) -> int:
        """Of this tab's context. Where the browser tells, one that is still waiting for its first page counts."""
        return len(page.context.pages)

    async def keep_in_front(self, page: Page) -> None:  # noqa: B027
        """Before an action, for a browser in which only the newest window has the focus."""

    @contextmanager
    def next_download(self, context: BrowserContext) -> Iterator[Callable[[], "Download | None"]]:
        """Gives a way to ask for the first download that has begun since."""
        begun: list[Download] = []

        def keep(download: Download) -> None:
            begun.append(download)

        context.on("download", keep)
        try:
            yield lambda: next(iter(begun), None)
        finally:
            context.remove_listener("download", keep)

    async def click(self, frame: Frame, x: float, y: float, button: Button, count: int) -> None:
        """At a point of the tab, where this frame is."""
        await frame.page.mouse.click(x, y, button=button, click_count=count)

    async def insert_text(self, page: Page, text: str) -> bool:
        """Into the focused field, in one piece. False when this browser cannot."""
        await page.keyboard.insert_text(text)
        return True

    async def press_key(self, page: Page, key: str, held: list[str]) -> bool:
        """Press a key that the US keyboard lacks. False when this browser cannot."""
        return False

    @abstractmethod
    async def mock_redirects(self, mock: "RedirectMock") -> None:
        """From now on, also offer the mock each address that a server redirects to, or else refuse one that it fits."""

    def kind_of_error(self, text: str) -> ReportedError:
        """For what Playwright reports as a page's error."""
        return "exception"

    @abstractmethod
    def request_body(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        """As far as it is known by now. `all_requests` are the context's, oldest first."""

    @abstractmethod
    async def watch_person(self, page: Page, listener: "PersonListener") -> None:
        """Report what a person does with the browser's own controls, which no script in the page can see."""


class Download(Protocol):
    @property
    def suggested_filename(self) -> str: ...

    async def failure(self) -> str | None:
        """Returns when it has ended."""

    async def save_as(self, path: Path) -> None: ...


@dataclass(frozen=True)
class MockAnswer:
    status: int | None
    """None when the request is to fail as if the network were down."""
    headers: dict[str, str]
    body: bytes


@dataclass(frozen=True)
class RedirectMock:
    url_part: str
    """Plain letters that every address which fits has in it. They may be none."""
    answer: Callable[[str, str], Awaitable[MockAnswer | None]]
    """Gets the method and the address. None leaves the request to an older mock, or the server."""
    fits: Callable[[str, str], bool]
    """Whether `answer` would take it."""
    refuse: Callable[[Problem], None]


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
