"""Under pytest-xdist each worker has an engine of its own, so they take turns by file locks with what they share."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ..core.addresses import origin_of
from ..core.files import make_private_folder
from ..core.program import cache_folder
from ..spec.plan import PlannedRun


def has_other_workers() -> bool:
    return int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)) > 1


def must_stop_server(run: PlannedRun) -> bool:
    """Whether the run's server and mail catcher have to be stopped before its turn ends."""
    server = run.settings.server
    return has_other_workers() and bool(run.settings.mail_port or (server and (server.port or server.stop)))


@contextmanager
def turn(run: PlannedRun) -> Iterator[None]:
    """Wait until no other worker's run is in this one's way."""
    with ExitStack() as held:
        for name, alone in _shared_by(run) if has_other_workers() else ():
            from filelock import ReadWriteLock

            file = make_private_folder(cache_folder("turns")) / hashlib.sha256(name.encode()).hexdigest()
            lock = ReadWriteLock(file)
            held.enter_context(lock.write_lock() if alone else lock.read_lock())
        yield


def _shared_by(run: PlannedRun) -> Iterator[tuple[str, bool]]:
    """Each thing, and whether the run needs it alone. The order is fixed, so no two runs can wait for each other."""
    settings, server, resets = run.settings, run.settings.server, bool(run.phases["reset"])
    if settings.profile:
        yield f"profile {settings.profile}", True
    if settings.mail_port:
        yield f"mail port {settings.mail_port}", True
    if server and server.port:
        yield f"port {server.port}", True
    elif server and server.stop:
        yield f"server {server.identity()}", True
    elif server and server.per == "run":
        yield f"server {server.identity()}", resets  # Each worker has a copy of it, and the copies share their data.
    elif not server and settings.base_url:
        yield f"site {origin_of(settings.base_url)}", resets
