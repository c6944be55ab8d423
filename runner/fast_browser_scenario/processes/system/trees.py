"""Finding the processes that are ours on Linux and macOS, and ending them.

A `psutil.Process` is a pid with its start time, so a signal never reaches a stranger who was given the same pid.
"""

import os
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

import psutil

from . import linux
from .tags import COMMAND_TAG, TREE_TAG

assert sys.platform != "win32"

KILL_SECONDS = 2.0


class Tree:
    """One process that we started as the leader of a session, and all that came from it."""

    def __init__(self, leader: int, tag: str | None = None) -> None:
        self._leader = leader
        self._tag = tag
        self._known: set[psutil.Process] = set()
        with suppress(psutil.Error):
            self._known.add(psutil.Process(leader))

    def members(self) -> list[psutil.Process]:
        """Those alive now. A wrapper's child may have left the session, dropped the tag or lost its parent."""
        candidates = _candidates()
        pid_was_reused = any(process.pid == self._leader and process not in self._known for process in candidates)
        self._known |= _with_descendants(
            (
                process
                for process in candidates
                if process in self._known
                or (session_of(process) == self._leader and not pid_was_reused)
                or (self._tag and tag_of(process, TREE_TAG) == self._tag)
            ),
            candidates,
        )
        return _living(self._known)

    def stop(self, grace: float) -> list[psutil.Process]:
        """End every member, and return those that could not be ended. Blocks."""
        survivors = end(self.members, grace)
        for process in self._known:
            # Whoever started the leader waits for it. Orphans came to us, and would pile up as zombies.
            with suppress(ChildProcessError):
                if process.pid != self._leader and process.is_running():
                    os.waitpid(process.pid, os.WNOHANG)
        return survivors


def end_command(tag: str, grace: float) -> list[psutil.Process]:
    """End all that the command with this tag started, and return those that could not be ended. Blocks."""
    known: set[psutil.Process] = set()

    def find() -> list[psutil.Process]:
        candidates = _candidates()
        if linux.adopts_orphans():
            return _living(candidates)
        # macOS hides the environment of some signed programs, so their parents and sessions count as well as the tag.
        tagged = (process for process in candidates if process in known or tag_of(process, COMMAND_TAG) == tag)
        ours = _with_descendants([psutil.Process(), *tagged], candidates) - {psutil.Process()}
        leaders = {process.pid for process in ours}
        known.update(ours, _with_descendants((each for each in candidates if session_of(each) in leaders), candidates))
        return _living(known)

    return end(find, grace)


def end(find: Callable[[], list[psutil.Process]], grace: float) -> list[psutil.Process]:
    """TERM, a grace period, then KILL. Looks again each time, since a dying process may start another."""
    started = time.monotonic()
    asked: set[psutil.Process] = set()
    kills = 0
    while found := find():
        waited = time.monotonic() - started
        if kills > 1 and waited > grace + KILL_SECONDS:
            break
        kills += waited >= grace
        for process in found:
            with suppress(psutil.Error):
                if kills or process not in asked:
                    process.send_signal(signal.SIGKILL if kills else signal.SIGTERM)
        asked.update(found)
        pause = time.monotonic() + 0.2
        while _living(found) and time.monotonic() < pause:
            time.sleep(0.005)
    return found


def tag_of(process: psutil.Process, name: str) -> str | None:
    try:
        return process.environ().get(name)
    except (psutil.Error, OSError):
        return None


def session_of(process: psutil.Process) -> int | None:
    try:
        return os.getsid(process.pid)
    except OSError:
        return None


def _candidates() -> list[psutil.Process]:
    if linux.adopts_orphans():
        return psutil.Process().children(recursive=True)
    found = []
    for pid in set(psutil.pids()) - {os.getpid()}:
        with suppress(psutil.Error):
            found.append(psutil.Process(pid))
    return found


def _with_descendants(roots: Iterable[psutil.Process], candidates: list[psutil.Process]) -> set[psutil.Process]:
    children = defaultdict(list)
    for process in candidates:
        with suppress(psutil.Error):
            children[process.ppid()].append(process)
    found = list(roots)
    for process in found:
        found += children.pop(process.pid, [])
    return set(found)


def _living(processes: Iterable[psutil.Process]) -> list[psutil.Process]:
    living = []
    for process in processes:
        with suppress(psutil.Error):
            # A process shows as a zombie once its first thread has ended, while the others may still hold a port.
            if process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1):
                living.append(process)
    return living
