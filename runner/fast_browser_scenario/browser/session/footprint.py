"""What runs have done in a context, and whether all of it can be undone."""

from urllib.parse import urlsplit

from playwright.async_api import Frame, Page, Request, Response

from ...core.addresses import is_whole, origin_of
from .listeners import with_signature
from .stored_answers import Reuse, StoredAnswers, reuse_of

# The browser remembers these for the origin, outside its storage and its cache.
_REMEMBERED_HEADERS = (
    *("strict-transport-security", "www-authenticate", "proxy-authenticate", "accept-ch", "critical-ch"),
    *("nel", "report-to", "reporting-endpoints", "set-login", "use-as-dictionary", "origin-agent-cluster"),
    *("speculation-rules", "origin-trial", "observe-browsing-topics", "attribution-reporting-", "sec-", "secure-"),
)
_END_WITH_THE_PAGE = {"script", "stylesheet", "font", "media", "eventsource"}
MOST_UNANSWERED = 1000


class Footprint:
    """Listens to the context's only tab, from before its first navigation."""

    def __init__(self, page: Page) -> None:
        self.origin: str | None = None
        """Of every page and frame so far."""
        self.is_lasting = False
        """Whether something has happened that is not known to be undone by clearing that origin."""
        self.unconfirmed: set[str] = set()
        """Addresses with an earlier run's answer in the cache, which this run has not asked for yet."""
        self._answers = StoredAnswers()
        self._unanswered: set[Request] = set()
        self._opener_policies: set[str | None] = set()
        page.context.on("request", with_signature(self._requested))
        page.context.on("response", with_signature(self._answered))
        page.context.on("page", self._lasts)
        page.on("download", self._lasts)
        page.on("crash", self._lasts)
        page.on("framenavigated", self._navigated)

    @property
    def awaits_answer(self) -> bool:
        """For a request that may outlive its page, as a beacon does. Its answer could set a cookie in the next run."""
        return any(request.resource_type not in _END_WITH_THE_PAGE for request in self._unanswered)

    def visit(self, url: str) -> None:
        """A page at this address may have stored something."""
        if is_whole(url):
            self.origin = self.origin or origin_of(url)
            self.is_lasting |= origin_of(url) != self.origin
        elif not url.startswith(("about:", "data:", "blob:")):  # Those have their maker's origin, or no storage.
            self.is_lasting = True

    def end_run(self) -> bool:
        """Whether the cache may be kept. If not, the caller must clear it."""
        # An answer that came too late for its page may still have been stored.
        is_kept = self._answers.may_be_kept and not self._unanswered
        if not is_kept:
            self._answers, self._unanswered = StoredAnswers(), set()
        self.unconfirmed = set(self._answers.to_confirm)
        return is_kept

    def _lasts(self, _: object) -> None:
        self.is_lasting = True

    def _navigated(self, frame: Frame) -> None:
        self.visit(frame.url)

    def _requested(self, request: Request) -> None:
        if self.is_lasting or not is_whole(request.url):
            return
        self._unanswered.add(request)
        has_password = "@" in urlsplit(request.url).netloc  # The browser would go on sending it.
        self.is_lasting = has_password or len(self._unanswered) > MOST_UNANSWERED
        # A call to another origin counts as a visit: the answer to its preflight is kept where nothing clears it.
        if request.is_navigation_request() or request.resource_type in ("fetch", "xhr"):
            self.visit(request.url)

    def _answered(self, response: Response) -> None:
        request, headers = response.request, response.headers
        if request not in self._unanswered:
            return
        self._unanswered.remove(request)
        self.unconfirmed.discard(request.url)
        self.is_lasting |= any(name.startswith(_REMEMBERED_HEADERS) for name in headers)
        if request.is_navigation_request() and "location" not in headers:
            # With another policy the tab changes its process, and what the old page sends at its end goes unheard.
            self._opener_policies.add(headers.get("cross-origin-opener-policy"))
            self.is_lasting |= len(self._opener_policies) > 1
        if "link" in headers:  # Early hints store answers that no request tells of.
            self._answers.add(request.url, Reuse.UNSAFE)
        if request.method in ("GET", "HEAD") or request.is_navigation_request():
            self._answers.add(request.url, reuse_of(response.status, headers, request.resource_type))
