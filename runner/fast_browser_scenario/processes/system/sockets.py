"""Who listens on a port, found without the rights of an administrator."""

import socket
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    import psutil

_WINDOWS_ITSELF = (0, 4)
"""Its pids. It listens on behalf of servers that use HTTP.sys, as IIS Express does, and under Wine for all."""


def everywhere(host: str) -> str:
    """The address that stands for all of this one's family."""
    return "::" if ":" in host else "0.0.0.0"


def bind_error(host: str, port: int, reuse: bool) -> int | None:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, reuse)
            probe.bind((host, port))
    except OSError as error:
        return error.errno
    return None


def listening_on(port: int, processes: Iterable["psutil.Process"]) -> set[str]:
    """The addresses on which these processes listen at this port."""
    if sys.platform == "win32":  # One look at the whole table is all that Windows offers.
        owners = {*_WINDOWS_ITSELF, *(process.pid for process in processes)}
        return {address for address, pid in _all_listeners(port, "tcp") if pid in owners}
    return {address for address, _ in _listeners_among(processes, port, "tcp")}


def ipv4_listener_on(port: int) -> bool:
    return bool(_all_listeners(port, "tcp4"))


def holder_of(port: int) -> tuple[int, str] | None:
    """The pid and name of whoever listens on the port, when the system lets us know."""
    import psutil

    for pid in filter(None, (pid for _, pid in _all_listeners(port, "tcp"))):
        with suppress(psutil.Error):
            return pid, psutil.Process(pid).name()
    return None


def _all_listeners(port: int, kind: Literal["tcp", "tcp4"]) -> list[tuple[str, int | None]]:
    import psutil

    try:
        sockets = psutil.net_connections(kind)
    except psutil.AccessDenied:  # macOS shows the whole table only to root, and anyone's own processes to them.
        return [*_listeners_among(psutil.process_iter(), port, kind)]
    return [
        (each.laddr.ip, each.pid)
        for each in sockets
        if each.status == "LISTEN" and each.laddr and each.laddr.port == port
    ]


def _listeners_among(
    processes: Iterable["psutil.Process"], port: int, kind: Literal["tcp", "tcp4"]
) -> Iterator[tuple[str, int]]:
    import psutil

    for process in processes:
        with suppress(psutil.Error):
            for each in process.net_connections(kind):
                if each.status == "LISTEN" and each.laddr and each.laddr.port == port:
                    yield each.laddr.ip, process.pid
