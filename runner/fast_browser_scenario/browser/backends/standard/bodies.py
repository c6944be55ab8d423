"""Request bodies as a script in the page reports them, since Mozilla's own Firefox tells Playwright of none."""

from collections import defaultdict, deque
from collections.abc import Iterable
from urllib.parse import urldefrag

from playwright.async_api import BrowserContext, Request

from ....core.page_scripts import bundle

KEPT_FOR_ONE_ADDRESS = 2000


class ReportedBodies:
    def __init__(self) -> None:
        self._reported: defaultdict[tuple[str, str], deque[bytes]] = defaultdict(deque)
        self._paired: dict[Request, bytes] = {}

    async def listen(self, context: BrowserContext) -> None:
        await context.expose_function("fastBrowserSent", self._heard)
        await context.add_init_script(bundle("request-bodies"))

    def of(self, request: Request, all_requests: Iterable[Request]) -> bytes:
        """The page's report and Playwright's share no id, so like requests are paired in their order."""
        for each in all_requests:
            waiting = self._reported.get((each.method, urldefrag(each.url).url))
            if waiting and each not in self._paired:
                self._paired[each] = waiting.popleft()
        return request.post_data_buffer or self._paired.get(request, b"")

    def _heard(self, method: object, url: object, body: object) -> None:
        waiting = self._reported[str(method), urldefrag(str(url)).url]
        if len(waiting) < KEPT_FOR_ONE_ADDRESS:
            waiting.append(str(body).encode(errors="replace"))
