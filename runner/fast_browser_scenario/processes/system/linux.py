"""The calls that only Linux has. Elsewhere each does nothing, and tags and retries stand in for them."""

import ctypes
import os
import signal
import socket
import struct
import sys
from contextlib import ExitStack, suppress

IS_LINUX = sys.platform == "linux"
"""The tests turn it off, to try here what macOS does in place of these calls."""

_SET_PARENT_DEATH_SIGNAL = 1
_SET_CHILD_SUBREAPER = 36
_GET_CHILD_SUBREAPER = 37
_TIME_SLICE_NS = 20_000_000
_SCHED_SETATTR = {"x86_64": 314, "aarch64": 274}
"""The call's number. Neither Python nor an older C library has a function for it."""
_SCHED_ATTR = struct.Struct("IIQiIQQQ")
"""Its own size, policy, flags, nice, priority, runtime, deadline and period."""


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
                _lengthen_time_slice()


def _lengthen_time_slice() -> None:
    """Busy pages take turns on a core, and each turn begins with its caches cold. Linux heeds this from 6.12."""
    if call := _SCHED_SETATTR.get(os.uname().machine):
        nice = os.getpriority(os.PRIO_PROCESS, 0)
        attributes = _SCHED_ATTR.pack(_SCHED_ATTR.size, os.SCHED_BATCH, 0, nice, 0, _TIME_SLICE_NS, 0, 0)
        ctypes.CDLL(None).syscall(call, 0, attributes, 0)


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
