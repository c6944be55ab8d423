"""Choosing ports on loopback, and asking what answers on them."""

import asyncio
import re
import socket
import ssl
from contextlib import ExitStack
from urllib.parse import quote

from .system import linux, system

LOOPBACKS = ("127.0.0.1", "::1")
_HANDSHAKE_SECONDS = 2.0


def reserve_free(until: ExitStack) -> int:
    """A free port that no other server of ours, in this command or another, is given while `until` is open."""
    for _ in range(100):
        with socket.socket() as probe:
            probe.bind((LOOPBACKS[0], 0))
            port: int = probe.getsockname()[1]
        if not is_taken(port) and linux.claim(f"fast-browser-scenario-port-{port}", until):
            break
    return port


def is_taken(port: int) -> bool:
    """Found by binding, so that a stranger on the port is not even sent a connection."""
    return any(system.is_port_bound(host, port) for host in LOOPBACKS)


async def accepts(host: str, port: int) -> bool:
    try:
        _, writer = await asyncio.wait_for(asyncio.open_connection(host, port), system.connect_seconds)
    except OSError:
        return False
    writer.close()
    return True


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


async def http_status(host: str, port: int, path: str, tls: bool = False) -> int | None:
    """The status of a GET, with no proxy and no redirect. None when the answer is not HTTP, or there is none.

    Only the status line matters, and importing an HTTP client takes longer than most servers take to start.
    """
    target = quote("/" + path.removeprefix("/"), safe="/?&=%:@+,;")
    request = (
        f"GET {target} HTTP/1.1\r\nHost: {authority(host, port)}\r\nAccept: text/html,*/*\r\nConnection: close\r\n\r\n"
    )
    try:
        reader, writer = await asyncio.open_connection(
            host,
            port,
            ssl=_any_certificate() if tls else None,
            ssl_handshake_timeout=_HANDSHAKE_SECONDS if tls else None,
        )
    except OSError:
        return None
    try:
        writer.write(request.encode())
        while line := await reader.readline():
            if final := re.match(rb"HTTP/\S+ ([2-5]\d\d)", line):
                await _let_finish(reader)
                return int(final[1])
    except (OSError, ValueError):
        pass
    finally:
        writer.close()
    return None


def _any_certificate() -> ssl.SSLContext:
    """The probe only asks whether our own server is up. Whether to trust it is left to the browser."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


async def _let_finish(reader: asyncio.StreamReader) -> None:
    """Hanging up on a server in mid-answer would put an error of our making in its log."""
    try:
        async with asyncio.timeout(0.2):
            while await reader.read(65536):
                pass
    except OSError:
        pass
