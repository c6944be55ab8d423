"""Who may talk to the studio.

It edits files and runs commands, and both other users of this machine and any page in any browser can reach loopback.
So every address starts with a token that only the person who started it sees. A cookie would not do: cookies ignore
ports, so it would go to the app under test too.
"""

import secrets
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HEADERS = {
    "Cache-Control": "no-store",
    # The editor writes its own styles. No script but the bundle runs, and nothing is loaded from elsewhere.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; connect-src 'self'; frame-ancestors 'none'; form-action 'none'; base-uri 'self'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = """<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Studio</title><meta name="color-scheme" content="light dark">
<body style="font: 17px/1.5 system-ui; max-width: 34em; margin: 15vh auto; padding: 1em">
<h1>This address does not open the studio</h1>
<p>The address is different each time that the studio starts. Go to the terminal in which you started it, and open the
whole address that it printed. If it has stopped, type <code>fast-browser-scenario studio</code> there.</p>"""


class StudioAddress:
    """The studio's address, and a ticket that leads to it once."""

    def __init__(self, port: int, screen: str = "") -> None:
        self.token, self.screen = secrets.token_urlsafe(18), screen
        self.hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
        self.ticket: str | None = None
        self._origin = f"http://127.0.0.1:{port}"

    @property
    def url(self) -> str:
        return f"{self._origin}/{self.token}/{self.screen}"

    def one_time_url(self) -> str:
        """For a browser's command line, which other users of the machine can read."""
        self.ticket = secrets.token_urlsafe(18)
        return f"{self._origin}/{self.ticket}"


class Guard:
    def __init__(self, app: ASGIApp, address: StudioAddress) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._answerer(scope)(scope, receive, send_with_headers)

    def _answerer(self, scope: Scope) -> ASGIApp:
        address, headers = self._address, Headers(scope=scope)
        key, host, origin = scope["path"].lstrip("/").partition("/")[0], headers.get("host"), headers.get("origin")
        only_reads = scope.get("method") in ("GET", "HEAD")
        # Another site can point its own name at 127.0.0.1, but the browser then sends that name as the host.
        if host in address.hosts and (origin == f"http://{host}" or (origin is None and only_reads)):
            if _is_same(key, address.token):
                return self._app
            if only_reads and address.ticket and _is_same(key, address.ticket):
                address.ticket = None
                return RedirectResponse(address.url)
        refusal: Response = HTMLResponse(_REFUSAL, HTTPStatus.FORBIDDEN)
        return WebSocketClose() if scope["type"] == "websocket" else refusal


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
