"""Uncaught errors, console errors and failed requests: kept for evidence, and fatal where `fail_on` says so."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from playwright.async_api import BrowserContext, ConsoleMessage, Request, Response, WebError

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.page_scripts import bundle
from ...core.patterns import with_wildcards
from ...core.redaction import Redactor, cut_margin
from ...core.text import clip
from ..backends.errors import was_given_up
from ..backends.interface import ContextBackend
from .listeners import with_signature

KEPT_ENTRIES = 100
ENTRY_CHARACTERS = 1000
_RAW_CHARACTERS = 32_000
_PASTED_CHARACTERS = 80
_FLOOD = 5000

_MESSAGES = {
    Code.PAGE_ERROR: "the page's script threw an error that nothing caught",
    Code.CONSOLE_ERROR: "the page wrote an error to its console",
    Code.FAILED_REQUEST: "one of the page's requests failed",
    Code.SERVER_ERROR: "the server answered one of the page's requests with an error",
}


@dataclass
class Log:
    """The first entries of one kind. They are redacted when read, since a password may be learnt later."""

    entries: list[str] = field(default_factory=list)
    total: int = 0

    def add(self, text: str) -> None:
        self.total += 1
        if len(self.entries) < KEPT_ENTRIES:
            self.entries.append(text)

    def lines(self, redactor: Redactor) -> list[str]:
        return [_shown(entry, redactor, ENTRY_CHARACTERS) for entry in self.entries]

    @property
    def is_whole(self) -> bool:
        return self.total == len(self.entries) and all(len(entry) <= ENTRY_CHARACTERS for entry in self.entries)


class PageErrors:
    def __init__(
        self,
        context: BrowserContext,
        backend: ContextBackend,
        fail_on: Collection[str],
        ignore: list[str],
        redactor: Redactor,
        fail: Callable[[Problem], None],
    ) -> None:
        self.console = Log()
        """Console errors and uncaught errors that `ignore` does not cover."""
        self.requests = Log()
        self._server_errors = Log()
        self._missing_script: str | None = None
        self._expected_redirects: Counter[int | None] = Counter()
        self._expected: set[Request] = set()
        self._expected_urls: Counter[str] = Counter()
        self.expected_status: int | None = None
        """Of the page that is being opened."""
        self._context, self._fail_on, self._redactor, self._fail = context, fail_on, redactor, fail
        self._backend = backend
        self._counts: Counter[str] = Counter()
        self._ignore = [re.compile(_ignore_pattern(text), re.IGNORECASE) for text in ignore]
        context.on("weberror", self._uncaught)
        context.on("console", self._logged)
        context.on("response", with_signature(self._answered))
        context.on("requestfailed", self._failed)

    def expect_to_fail(self, request: Request) -> None:
        """The scenario asked for it, with `status` or a mock. The browser's one line about it is excused too."""
        self._expected.add(request)
        self._expected_urls[request.url] += 1

    def expect_redirect_to_fail(self, url: str, status: int | None) -> None:
        """Playwright puts a mock's answer down to the request before the redirect, so it is known by its status."""
        self._expected_redirects[status] += 1
        self._expected_urls[url] += 1

    def take_warnings(self) -> list[str]:
        """The answers of 500 and above that have come since the last call, unless they fail the run anyway."""
        log, self._server_errors = self._server_errors, Log()
        is_fatal = Code.SERVER_ERROR in self._fail_on or Code.FAILED_REQUEST in self._fail_on
        return [] if is_fatal else log.lines(self._redactor)

    def limiting_script(self) -> str:
        """For every page, after the reader. Errors that can fail the run are never dropped."""
        return "" if Code.CONSOLE_ERROR in self._fail_on else bundle("limit-errors")

    def _uncaught(self, web_error: WebError) -> None:
        error = web_error.error
        first = f"{error.name}: {error.message}" if error.name else error.message
        frames = [line for line in (error.stack or "").splitlines() if line.lstrip().startswith("at ")]
        kind = self._backend.kind_of_error(first)
        if kind == "exception":
            self._note(Code.PAGE_ERROR, self.console, "\n".join([f"Uncaught {first}", *frames[:3]]))
            return
        self._note(Code.CONSOLE_ERROR, self.console, first)
        if kind == "blocked_request":
            self._note(Code.FAILED_REQUEST, self.requests, first)

    def _logged(self, message: ConsoleMessage) -> None:
        if message.type not in ("error", "assert"):
            return
        url = message.location["url"]
        if self._expected_urls[url] and message.text.startswith("Failed to load resource"):
            self._expected_urls[url] -= 1
            return
        self._note(Code.CONSOLE_ERROR, self.console, f"{message.text} ({url})" if url else message.text)
        if self._counts["console_error"] >= _FLOOD:
            self._context.remove_listener("console", self._logged)

    def _answered(self, response: Response) -> None:
        if response.status == self.expected_status and response.request.is_navigation_request():
            self.expect_to_fail(response.request)
        elif response.status >= 400:
            self._request_failed(response.request, f"HTTP {response.status}", response.status)

    def _failed(self, request: Request) -> None:
        if not was_given_up(request.failure or ""):
            self._request_failed(request, request.failure or "failed")

    def _request_failed(self, request: Request, outcome: str, status: int | None = None) -> None:
        if request in self._expected:
            return
        if self._expected_redirects[status]:
            self._expected_redirects[status] -= 1
        else:
            line = f"{request.method} {request.url} → {outcome}"
            if request.resource_type == "script":
                self._missing_script = line
            if status and status >= 500:
                self._note(Code.SERVER_ERROR, self._server_errors, line)
            self._note(Code.FAILED_REQUEST, self.requests, line)
            if not self._backend.logs_failed_requests:  # `fail_on: console_error` means the same in every browser.
                self._note(Code.CONSOLE_ERROR, self.console, f"Failed to load resource: {outcome} ({request.url})")

    def _note(self, code: Code, log: Log, text: str) -> None:
        text = text[:_RAW_CHARACTERS]
        # The default is about a missing icon, not about a script that has the word in it.
        if any(each.search(text) for each in self._ignore if (code, each.pattern) != (Code.PAGE_ERROR, "favicon")):
            return
        log.add(text)
        self._counts[code] += 1
        if code in self._fail_on and self._counts[code] <= KEPT_ENTRIES:
            actual = _shown(text, self._redactor, 400)
            hint = f"fix it in the app; if it is harmless, {_way_to_ignore(code, text, actual)}"
            if code == Code.PAGE_ERROR and self._missing_script:
                hint = f"before it, a script did not load: {_shown(self._missing_script, self._redactor, 400)}\n{hint}"
            self._fail(Problem(code, _MESSAGES[code], actual=actual, hint=hint))


def _shown(entry: str, redactor: Redactor, limit: int) -> str:
    text = redactor.log(entry)
    if len(entry) >= _RAW_CHARACTERS:  # It was cut, perhaps in the middle of a secret.
        text = text[: -cut_margin(redactor)] + "…"
    return clip(text, limit)


def _way_to_ignore(code: Code, text: str, shown: str) -> str:
    """A line to paste, unless the error's words hold a secret or would be read as a variable."""
    words = shown.partition("\n")[0].removeprefix("Uncaught ")[:_PASTED_CHARACTERS].strip()
    if code != Code.PAGE_ERROR or not words or words not in text or "${" in words or not words.isprintable():
        return "list some of its words under ignore:"
    return f"add this line above steps:, or to fast-browser.yaml\nignore: {json.dumps([words], ensure_ascii=False)}"


def _ignore_pattern(text: str) -> str:
    """In a URL, `*` is any text. In other words it is itself."""
    is_url = "/" in text and " " not in text
    return with_wildcards(text.strip("*").split("*"), r"\S") if is_url else re.escape(text)
