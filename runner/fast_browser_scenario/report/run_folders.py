"""The folders under `--output`, one for each command.

A marker file says that a folder is ours. Its command holds a lock on the marker, which ends with the process however
that ends, so no other command deletes a folder that is in use.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..core.files import RUN_MARKER, make_private_folder
from ..core.record import Record
from ..processes.system import system

_locks: dict[Path, int] = {}


class Marker(Record):
    version: Literal[1] = 1
    name: str
    """A folder that was renamed or copied no longer bears this name. Someone wants it, so it stays."""
    created_ns: int


def new_run_folder(output: Path) -> Path:
    """Make a private folder, in use until `release` or the end of this process. Raises OSError."""
    prefix = time.strftime("%Y-%m-%d_%H-%M-%S_")
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=make_private_folder(output.absolute())))
    system.make_private(folder)
    _locks[folder] = descriptor = os.open(folder / RUN_MARKER, os.O_WRONLY | os.O_CREAT, 0o600)
    # An empty marker marks nothing, so the folder becomes ours only once it is locked.
    system.lock_file(descriptor, wait=True)
    os.write(descriptor, Marker(name=folder.name, created_ns=time.time_ns()).model_dump_json().encode())
    return folder


def release(folder: Path) -> None:
    """Let a folder of this process be pruned."""
    if folder in _locks:
        os.close(_locks.pop(folder))


def kept_runs(output: Path) -> list[Path]:
    """Our folders, newest first. One that is still in use has no report yet."""
    created = {}
    for path in output.glob(f"*/{RUN_MARKER}"):
        with suppress(OSError, ValueError):
            marker = Marker.model_validate_json(path.read_bytes())
            if marker.name == path.parent.name and not path.parent.is_symlink():
                created[path.parent] = marker.created_ns
    return sorted(created, key=created.__getitem__, reverse=True)


def prune(output: Path, keep: int, spared: Container[Path] = ()) -> None:
    """Delete all but the newest `keep` folders. One that is in use or cannot be deleted waits for the next time."""
    for folder in kept_runs(output)[keep:]:
        if folder in spared:
            continue
        with suppress(OSError):
            with (folder / RUN_MARKER).open("r+b", buffering=0) as marker:  # Windows deletes no file that is open.
                system.lock_file(marker.fileno(), wait=False)
            shutil.rmtree(folder)
