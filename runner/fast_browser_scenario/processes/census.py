"""What is still there once everything has been stopped."""

import os
from contextlib import suppress

from ..core.results import Census, LeftProcess
from . import ports, sweep
from .tags import COMMAND_TAG

_suspect_ports: set[int] = set()


def suspect_port(port: int) -> None:
    """Note a port that was still open right after its server had been stopped."""
    _suspect_ports.add(port)


def take_census() -> Census:
    """End the strays that are certainly ours, and list what remains. Blocks. Call it once all has been stopped."""
    left = _end_strays()
    ports_left = sorted(filter(ports.is_taken, _suspect_ports))
    _suspect_ports.clear()
    for port in ports_left:
        from . import trees

        if (holder := trees.holder_of(port)) and holder[0] not in {process.pid for process in left}:
            reason = f"it holds the server's port {port}, but may not be ours, so it was left alone"
            left.append(LeftProcess(pid=holder[0], name=holder[1], reason=reason))
    return Census(status="failed" if left or ports_left else "passed", processes_left=left, ports_left=ports_left)


def _end_strays() -> list[LeftProcess]:
    tag = os.environ.get(COMMAND_TAG)
    # Only the engine, which leads its session, may take all that carries the tag for its own.
    if not tag or os.getsid(0) != os.getpid() or not sweep.may_have_descendants():
        return []
    import psutil

    from . import trees

    left = []
    for process in trees.end(lambda: trees.of_command(tag), sweep.GRACE_SECONDS):
        with suppress(psutil.Error):
            left.append(LeftProcess(pid=process.pid, name=process.name(), reason="it could not be ended"))
    return left
