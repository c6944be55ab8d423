"""What is still there once everything has been stopped."""

from contextlib import suppress

from ..core.results import Census, LeftProcess
from . import ports, supervisor

_suspect_ports: set[int] = set()
_suspect_processes: list[LeftProcess] = []


def suspect_port(port: int) -> None:
    """Note a port that was still open right after its server had been stopped."""
    _suspect_ports.add(port)


def suspect_process(left: LeftProcess) -> None:
    """Note something that is not among our processes, and that we failed to have stopped."""
    _suspect_processes.append(left)


def take_census() -> Census:
    """End the strays that are certainly ours, and list what remains. Blocks. Call it once all has been stopped."""
    left = [*_end_strays(), *_suspect_processes]
    _suspect_processes.clear()
    ports_left = sorted(filter(ports.is_taken, _suspect_ports))
    _suspect_ports.clear()
    for port in ports_left:
        from .system import sockets

        if (holder := sockets.holder_of(port)) and holder[0] not in {process.pid for process in left}:
            reason = f"it holds the server's port {port}, but may not be ours, so it was left alone"
            left.append(LeftProcess(pid=holder[0], name=holder[1], reason=reason))
    return Census(status="failed" if left or ports_left else "passed", processes_left=left, ports_left=ports_left)


def _end_strays() -> list[LeftProcess]:
    left = []
    for process in supervisor.end_strays():
        import psutil

        with suppress(psutil.Error):
            left.append(LeftProcess(pid=process.pid, name=process.name(), reason="it could not be ended"))
    return left
