"""Using a browser that someone else runs: behind a Playwright server, or at a DevTools endpoint."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from playwright.async_api import Browser, Error, Playwright

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import duration
from ..backends.chromium.browser import ChromiumBackend
from ..backends.standard.browser import StandardBackend
from .discovery import engine_of
from .launching import browser_type
from .options import LaunchOptions
from .running import RunningBrowser

# Playwright's errors quote the address, which may hold a token, so only these parts of them are passed on.
_SAFE_REASON = re.compile(
    r"\bE(?:CONN[A-Z]+|NOTFOUND|AI_AGAIN|TIMEDOUT|HOSTUNREACH|NETUNREACH|PROTO)\b|\b[45]\d\d(?: [A-Z][a-z]+)+"
    r"|(?<=Unexpected status )\d+|(?:server|client) version: v[\d.]+|self.signed certificate|Executable doesn't exist"
)


async def connect(playwright: Playwright, address: str, wanted: LaunchOptions) -> RunningBrowser:
    """Raises `browser_exit`, or `browser_missing` for another browser than the one wanted."""
    errors: list[Error] = []
    engine = engine_of(wanted.name)
    try:
        async with asyncio.timeout(wanted.timeout):
            for connect_once in _protocols(address):
                try:
                    browser = await connect_once(playwright, address, wanted)
                    break
                except Error as error:
                    errors.append(error)
            else:
                raise _not_connected(errors)
            if (found := await _engine_of(browser)) != engine:
                await browser.close()
                message = f"the browser behind --connect is {found}, and not {wanted.name}"
                raise Problem(Code.BROWSER_MISSING, message, hint=f"add --browser {found}, or connect to another")
            backend = await (ChromiumBackend if engine == "chromium" else StandardBackend).attach(browser)
    except Error as error:
        raise _not_connected([error]) from None
    except TimeoutError:
        message = f"the browser behind --connect did not answer within {duration(wanted.timeout)}"
        hint = "check the address; if it is only slow, raise timeouts: {browser: ...}"
        raise Problem(Code.BROWSER_EXIT, message, hint=hint) from None
    return RunningBrowser(backend, is_remote=True)


async def _to_playwright_server(playwright: Playwright, address: str, wanted: LaunchOptions) -> Browser:
    channel = {"chrome": "chrome", "edge": "msedge"}.get(wanted.name)
    launch_options = {"headless": wanted.headless, **({"channel": channel} if channel else {})}
    return await browser_type(playwright, wanted.name).connect(
        address,
        expose_network="<loopback>",  # Its pages reach this machine's servers through the connection.
        headers={"x-playwright-launch-options": json.dumps(launch_options)},
    )


async def _to_devtools(playwright: Playwright, address: str, wanted: LaunchOptions) -> Browser:
    return await playwright.chromium.connect_over_cdp(address)


def _protocols(address: str) -> list[Callable[[Playwright, str, LaunchOptions], Awaitable[Browser]]]:
    """An address does not say what answers there, so the likelier one is tried first."""
    parts = urlsplit(address)
    is_devtools = parts.scheme.startswith("http") or "/devtools/" in parts.path
    return [_to_devtools, _to_playwright_server] if is_devtools else [_to_playwright_server, _to_devtools]


async def _engine_of(browser: Browser) -> str:
    """A server that holds one browser gives it to everyone, whichever they ask for."""
    page = await browser.new_page()
    agent: str = await page.evaluate("navigator.userAgent")
    await page.close()
    return "firefox" if "Firefox/" in agent else "chromium" if "Chrome/" in agent else "webkit"


def _not_connected(errors: list[Error]) -> Problem:
    reasons = dict.fromkeys(reason for error in errors for reason in _SAFE_REASON.findall(error.message))
    hint = "check the address and its token, and that a Playwright server or a browser's DevTools port answers there"
    if any("version" in reason for reason in reasons):
        hint = "the server needs the same version of Playwright as this machine"
    return Problem(
        Code.BROWSER_EXIT, "no browser could be reached with --connect", actual=", ".join(reasons) or None, hint=hint
    )
