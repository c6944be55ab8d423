"""Files that appear whole or not at all, and that only their owner can read."""

import os
import re
import tempfile
from pathlib import Path

from ..processes.system import system

PRIVATE = 0o600
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
RUN_MARKER = ".fast-browser-run"
"""The file that says that a folder holds one of our runs."""


def make_private_folder(folder: Path) -> Path:
    """Create the folder and its missing parents with mode 0700. Existing ones keep their mode."""
    for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
        missing.mkdir(mode=0o700, exist_ok=True)
        system.make_private(missing)
    return folder


def write_atomically(path: Path, content: str | bytes, mode: int = PRIVATE) -> None:
    """Replace the file in one move. On OSError an older file is intact and no temporary one stays."""
    descriptor, temporary = tempfile.mkstemp(dir=make_private_folder(path.parent), prefix=".writing-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            if mode == PRIVATE:
                system.make_private(Path(temporary))
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
        Path(temporary).chmod(mode)
        system.replace_file(Path(temporary), path)
    finally:
        Path(temporary).unlink(missing_ok=True)


def file_name(text: str, limit: int = 60) -> str:
    """A readable name that cannot leave its folder. Different texts may give the same name."""
    return without_device_name(re.sub(r"\W+", "-", text).strip("-")[:limit] or "unnamed")


def without_device_name(stem: str) -> str:
    """Windows takes a file such as `aux.json` for a device, and cannot check out a repository that has one."""
    return f"{stem}~" if _DEVICE.fullmatch(stem) else stem


def shown_path(path: Path) -> str:
    """The path as a user would type it from the working folder."""
    return relative_path(path, os.curdir)


def relative_path(path: str | Path, start: str | Path) -> str:
    """With forward slashes on every system, since ids and reports hold it. Whole, if it is on another drive."""
    try:
        found = os.path.relpath(path, start)
    except ValueError:
        found = os.path.abspath(path)  # noqa: PTH100
    return found.replace(os.sep, "/")
