"""Requests that a step sends itself, with the browser's cookies."""

from urllib.parse import urlencode, urljoin

from playwright.async_api import Error

from ...core.addresses import is_whole, origin_of
from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import duration
from .browser_session import BrowserSession
from .proxies import proxy_for, requests_to

MAX_REDIRECTS = 20


async def call_server(
    session: BrowserSession,
    method: str,
    url: str,
    headers: dict[str, str],
    body: str | dict[str, str] | None,
    follow: bool,
) -> tuple[int, bytes]:
    """The status and body of the answer. A text body is JSON, and a mapping is a form.

    Redirects are followed here, since Playwright would carry the headers to another origin.
    """
    kind = "application/x-www-form-urlencoded" if isinstance(body, dict) else "application/json"
    content = None if body is None else (urlencode(body) if isinstance(body, dict) else body).encode()
    own_origin, given = origin_of(url), {name.lower(): value for name, value in headers.items()}
    origins = session.options.origins
    for _ in range(MAX_REDIRECTS):
        if not origins.allows(url):
            raise origins.rejection(url)
        sent = {
            **{name.lower(): value for name, value in origins.headers_for(url).items()},
            **({} if content is None else {"content-type": kind}),
            **(given if origin_of(url) == own_origin else {}),
        }
        try:
            with session.clock.acting():
                async with requests_to(url, session.context, session.options.context_options) as requests:
                    response = await requests.fetch(
                        url,
                        method=method,
                        headers=sent,
                        data=content,
                        max_redirects=0,
                        timeout=session.clock.navigation_seconds * 1000,
                    )
                    answer = await response.body()
        except Error as error:
            if error.name == "TimeoutError":
                raise Problem(
                    Code.TIMEOUT, f"{url} did not answer within {duration(session.clock.navigation_seconds)}"
                ) from None
            if "has been closed" in error.message:
                raise
            # Later lines are a log that holds the headers.
            reason = error.message.splitlines()[0].partition(": ")[2]
            proxy = proxy_for(url)
            hint = f"it was sent through the proxy {proxy['server']}" if proxy else "is the server running?"
            raise Problem(Code.REQUEST_FAILED, f"{url} could not be reached", actual=reason, hint=hint) from None
        location = urljoin(url, response.headers.get("location", ""))
        if not (
            follow
            and response.status in (301, 302, 303, 307, 308)
            and "location" in response.headers
            and is_whole(location)
        ):
            return response.status, answer
        if response.status < 307 and method != "HEAD":
            method, content = "GET", None
        url = location
    raise Problem(Code.REQUEST_FAILED, f"{url} redirects in a circle")
