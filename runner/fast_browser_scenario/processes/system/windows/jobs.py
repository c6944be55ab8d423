"""Job Objects. A process cannot leave its job, and the system ends them all when we end, however that happens."""

import ctypes
import subprocess
import sys
import time
import weakref
from contextlib import suppress
from ctypes import wintypes
from typing import Any

import psutil

assert sys.platform == "win32"

KILL_SECONDS = 5.0
_MOST_PROCESSES = 4096
_CREATE_SUSPENDED = 4
_KILL_ON_CLOSE = 0x2000
_PROCESS_LIST, _EXTENDED_LIMITS = 3, 9
_MAY_BE_ASSIGNED = 0x0101

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("process_count", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _Limits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("transfers", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class _ProcessList(ctypes.Structure):
    _fields_ = (("assigned", wintypes.DWORD), ("listed", wintypes.DWORD), ("pids", ctypes.c_size_t * _MOST_PROCESSES))


class Job:
    def __init__(self) -> None:
        self._handle = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
        weakref.finalize(self, _kernel.CloseHandle, self._handle).atexit = False
        limits = _Limits(_BasicLimits(flags=_KILL_ON_CLOSE))
        size = ctypes.sizeof(limits)
        _checked(_kernel.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), size))

    def add(self, pid: int) -> None:
        process = wintypes.HANDLE(_checked(_kernel.OpenProcess(_MAY_BE_ASSIGNED, False, pid)))
        try:
            _checked(_kernel.AssignProcessToJobObject(self._handle, process))
        finally:
            _kernel.CloseHandle(process)

    def start(self, command_line: str, **options: Any) -> subprocess.Popen[bytes]:
        """It runs only once it is in the job, so nothing that it starts is missed. Its console is its own."""
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
        process = subprocess.Popen(command_line, creationflags=flags, **options)
        try:
            self.add(process.pid)
            psutil.Process(process.pid).resume()
        except BaseException:
            process.kill()
            raise
        return process

    def members(self) -> list[psutil.Process]:
        found, members = _ProcessList(), []
        size = ctypes.sizeof(found)
        _checked(_kernel.QueryInformationJobObject(self._handle, _PROCESS_LIST, ctypes.byref(found), size, None))
        for pid in found.pids[: found.listed]:
            with suppress(psutil.Error):
                members.append(psutil.Process(pid))
        return members

    def stop(self, grace: float) -> list[psutil.Process]:
        """At once, since Windows has no way to ask a program without a window to end."""
        _kernel.TerminateJobObject(self._handle, 1)
        give_up = time.monotonic() + KILL_SECONDS
        while (left := self.members()) and time.monotonic() < give_up:
            time.sleep(0.01)
        return left


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
