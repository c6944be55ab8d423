"""The last resort: end whatever a command has left running, and remove its temporary folder."""

import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from .system import linux

GRACE_SECONDS = 1.0


def sweep(folder: Path) -> None:
    """The folder's name is the command's tag."""
    if may_have_descendants():
        from .system import trees

        trees.end_command(folder.name, GRACE_SECONDS)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    remove_folder(folder)


def may_have_descendants() -> bool:
    """A quick no spares the usual run a look at every process."""
    if linux.adopts_orphans():
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
    return True


def remove_folder(folder: Path) -> None:
    """Remove a folder that we made, with the read-only folders that package managers put in it."""
    for parent, names, _ in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def replace_this_process(folder: Path) -> NoReturn:
    """Keep this process's children but drop its threads and state, so that it can start and write nothing more."""
    signal.signal(signal.SIGIO, signal.SIG_IGN)
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    os.execve(sys.executable, [sys.executable, "-P", "-m", __name__, str(folder)], environment)


if __name__ == "__main__":
    sweep(Path(sys.argv[1]))
