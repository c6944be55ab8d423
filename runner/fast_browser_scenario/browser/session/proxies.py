"""The proxy that the environment names. A browser uses it by itself, but Playwright's own requests do not."""

import ipaddress
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.async_api import APIRequestContext, BrowserContext, ProxySettings

from ...core.addresses import origin_of

_LOOPBACK = "localhost,127.0.0.0/8,::1"


def proxy_for(url: str) -> ProxySettings | None:
    """From HTTP_PROXY, HTTPS_PROXY or ALL_PROXY, unless the host is this machine or is in NO_PROXY."""
    from urllib.request import getproxies_environment

    named, parts = getproxies_environment(), urlsplit(url)
    address = named.get(parts.scheme) or named.get("all")
    exceptions = f"{_LOOPBACK},{named.get('no', '')}".lower().replace(",", " ").split()
    if not address or any(_is_covered(parts.hostname or "", parts.port, rule) for rule in exceptions):
        return None
    address = address if "://" in address else f"http://{address}"
    proxy = urlsplit(address)
    return {
        "server": origin_of(address),
        "username": unquote(proxy.username or ""),
        "password": unquote(proxy.password or ""),
    }


def _is_covered(host: str, port: int | None, rule: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(rule.strip("[]"), strict=False)
    domain = rule.lstrip("*.")
    return rule == "*" or any(f".{name}".endswith(f".{domain}") for name in (host, f"{host}:{port}"))


@asynccontextmanager
async def requests_to(url: str, context: BrowserContext, options: dict[str, Any]) -> AsyncIterator[APIRequestContext]:
    """What sends a request with the context's cookies, and keeps those that it gets.

    A context's proxy is fixed when it is made, and would apply to its pages. So a second context with the same
    `options` borrows the cookies.
    """
    proxy = proxy_for(url)
    if not (proxy and context.browser):
        yield context.request
        return
    lent = await context.cookies()
    async with await context.browser.new_context(**options, proxy=proxy) as proxied:
        await proxied.add_cookies(lent)  # type: ignore[arg-type]
        yield proxied.request
        returned = await proxied.cookies()
    for cookie in lent:
        if cookie not in returned:
            await context.clear_cookies(name=cookie["name"], domain=cookie["domain"], path=cookie["path"])
    await context.add_cookies([cookie for cookie in returned if cookie not in lent])  # type: ignore[misc]
