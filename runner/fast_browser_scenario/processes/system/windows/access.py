"""Access control lists, which do here what a file's mode does elsewhere."""

import ctypes
import sys
from ctypes import wintypes
from functools import cache
from pathlib import Path

assert sys.platform == "win32"

_security = ctypes.WinDLL("advapi32", use_last_error=True)
_THIS_PROCESS = wintypes.HANDLE(-1)
_TOKEN_QUERY = 8
_TOKEN_USER = 1
_PROTECTED_ACCESS_LIST = 0x80000004
_DISK_HAS_NO_LISTS = (1, 50)


def allow_only_this_user(path: Path) -> None:
    """And the system itself. What is later made inside a folder inherits that. Raises OSError."""
    descriptor = _descriptor("OICI" if path.is_dir() else "")
    done = _security.SetFileSecurityW(str(path), wintypes.DWORD(_PROTECTED_ACCESS_LIST), descriptor)
    if ctypes.get_last_error() not in _DISK_HAS_NO_LISTS:
        _check(done)


@cache
def _descriptor(inheritance: str) -> ctypes.c_void_p:
    text, descriptor = f"D:P(A;{inheritance};FA;;;{_this_user()})(A;{inheritance};FA;;;SY)", ctypes.c_void_p()
    _check(_security.ConvertStringSecurityDescriptorToSecurityDescriptorW(text, 1, ctypes.byref(descriptor), None))
    return descriptor


@cache
def _this_user() -> str | None:
    """By name and not as the owner, since what an administrator makes is owned by the whole group."""
    token, size, text = wintypes.HANDLE(), wintypes.DWORD(), wintypes.LPWSTR()
    user = (ctypes.c_void_p * 32)()  # It begins with a pointer to the user's id, which follows it.
    _check(_security.OpenProcessToken(_THIS_PROCESS, _TOKEN_QUERY, ctypes.byref(token)))
    _check(_security.GetTokenInformation(token, _TOKEN_USER, user, ctypes.sizeof(user), ctypes.byref(size)))
    _check(_security.ConvertSidToStringSidW(ctypes.c_void_p(user[0]), ctypes.byref(text)))
    return text.value


def _check(result: int) -> None:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
