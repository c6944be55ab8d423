"""One job holds the command and all that it starts. A helper outside it removes the temporary folder."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress

import psutil

from . import jobs

assert sys.platform == "win32"

# Its input ends when the command does. Files stay open for a moment after a kill, so it tries for a while.
_REMOVE_FOLDER = """
import os, shutil, sys, time
sys.stdin.read()
for _ in range(50):
    shutil.rmtree(sys.argv[1], onerror=lambda _, path, error: os.path.isfile(path) and os.chmod(path, 0o600))
    if not os.path.exists(sys.argv[1]):
        break
    time.sleep(0.1)
"""

_job: jobs.Job | None = None
"""Kept until this process ends, since closing it would end this process too."""


def supervised(main: Callable[[], int]) -> int:
    global _job
    folder = tempfile.mkdtemp(prefix="fbs-")
    with subprocess.Popen(
        [sys.executable, "-I", "-S", "-W", "ignore", "-c", _REMOVE_FOLDER, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=subprocess.CREATE_NO_WINDOW,
    ):
        _job = _job or jobs.Job()
        _job.add(os.getpid())
        os.environ["TEMP"] = os.environ["TMP"] = os.environ["TMPDIR"] = tempfile.tempdir = folder
        try:
            return main()
        finally:
            end_strays()


def end_strays() -> list[psutil.Process]:
    """End all that the command has started, and return those that could not be ended."""
    strays = [process for process in (_job.members() if _job else []) if process.pid != os.getpid()]
    for process in strays:
        with suppress(psutil.Error):
            process.kill()
    return psutil.wait_procs(strays, jobs.KILL_SECONDS)[1]
