"""`--connect`. Its address may hold a token, so no message repeats it."""

from urllib.parse import parse_qsl, urlsplit

import click

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.redaction import Redactor

SHORTEST_TOKEN = 12
"""Shorter parts of an address are options such as `chromium` or `true`, which must stay readable elsewhere."""


def _address(context: click.Context, parameter: click.Parameter, written: str | None) -> str | None:
    if written is None:
        return None
    try:
        parts = urlsplit(written.strip())
        if parts.scheme in ("ws", "wss", "http", "https") and parts.hostname and parts.port != 0:
            return written.strip()
    except ValueError:
        pass
    hint = "write it like ws://grid.example.com:3000/ or http://localhost:9222"
    raise InvalidInput(Diagnostic(message="--connect needs a whole address", hint=hint))


connect_flag = click.option(
    "--connect",
    metavar="URL",
    envvar="FAST_BROWSER_CONNECT",
    callback=_address,
    help="Use a Playwright server or a DevTools port.",
)


def hide_address(address: str | None, redactor: Redactor) -> None:
    if address:
        parts = urlsplit(address)
        pieces = [*parts.path.split("/"), *(value for _, value in parse_qsl(parts.query))]
        for secret in (address, parts.password or "", *(each for each in pieces if len(each) >= SHORTEST_TOKEN)):
            redactor.add_secret(secret)
