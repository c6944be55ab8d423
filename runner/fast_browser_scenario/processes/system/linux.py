"""The calls that only Linux has. Elsewhere each does nothing, and tags and retries stand in for them."""

import ctypes
import os
import signal
import socket
import sys
from contextlib import ExitStack, suppress

IS_LINUX = sys.platform == "linux"
"""The tests turn it off, to try here what macOS does in place of these calls."""

_SET_PARENT_DEATH_SIGNAL = 1
_SET_CHILD_SUBREAPER = 36
_GET_CHILD_SUBREAPER = 37


def adopt_orphans() -> None:
    """Become the parent of every descendant whose own parent dies, so that none can leave our tree."""
    _prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def adopts_orphans() -> bool:
    answer = ctypes.c_int(0)
    _prctl(_GET_CHILD_SUBREAPER, ctypes.byref(answer))
    return bool(answer.value)


def wake_when_parent_dies() -> None:
    """A process that Ctrl-Z has stopped could not otherwise clean up."""
    _prctl(_SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGCONT))


def schedule_as_batch() -> None:
    """For this process and all that it starts: one that wakes waits for the running one, at the same share of time.

    A step crosses a dozen threads, and each message would interrupt its sender. A policy that the user chose stays.
    """
    if IS_LINUX:
        with suppress(OSError):  # Some sandboxes refuse the calls.
            if os.sched_getscheduler(0) == os.SCHED_OTHER:
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def claim(name: str, until: ExitStack) -> bool:
    """Take a machine-wide name, unless another process has it. It needs no file and ends with this process."""
    if IS_LINUX:
        try:
            until.enter_context(socket.socket(socket.AF_UNIX)).bind(f"\0{name}")
        except OSError:
            return False
    return True


def _prctl(option: int, argument: object) -> None:
    if IS_LINUX:
        ctypes.CDLL(None).prctl(option, argument, *[ctypes.c_ulong(0)] * 3)
