"""Two processes that watch each other, so that even SIGKILL leaves nothing behind.

The front is the process that the user started. It forks the engine into a session of its own, where a signal to the
user's process group cannot kill the browser's driver before the cleanup steps have used it. The front only forwards
signals. Whichever of the two outlives the other ends every descendant and removes the temporary folder.

Windows needs no second process: `system/windows/supervisor.py` has its way.
"""

import os
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from . import sweep
from .system import linux, system
from .system.tags import COMMAND_TAG

if TYPE_CHECKING:
    import psutil

STOP_SIGNALS = system.stop_signals

ECHO_SECONDS = 0.1
"""`timeout`, `npm run` and their like pass on a signal that we got too. That is not a second Ctrl-C."""
PATIENCE_SECONDS = 20
"""After a second signal. An engine that takes longer is stuck, perhaps on output that nobody reads."""
_INTERNAL_ERROR = 3


def supervised(main: Callable[[], int]) -> int:
    """Run `main` in the engine and return its exit code. Call this before any thread or event loop exists.

    Signals that the caller has blocked stay blocked in the engine, until `main` unblocks them.
    """
    if sys.platform == "win32":
        from .system.windows import supervisor

        return supervisor.supervised(partial(_exit_code_of, main))
    _flush()
    forwarded = (*STOP_SIGNALS, signal.SIGQUIT)
    # Held back until each side has its handlers, so that no signal falls between the two.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [*forwarded, signal.SIGTSTP])
    folder = Path(tempfile.mkdtemp(prefix="fbs-"))  # Short, since Chromium keeps a socket in it.
    # Sockets, since macOS promises the signal that the engine waits for only for those and for terminals.
    lifeline, held_by_front = (end.detach() for end in socket.socketpair())
    linux.adopt_orphans()
    engine = os.fork()
    if engine == 0:
        os.close(held_by_front)
        _become_engine(folder, lifeline)
        _run(main, mask)
    os.close(lifeline)
    _forward_signals(engine, forwarded)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [*forwarded, signal.SIGTSTP])
    code = _wait_for(engine)
    for number in (*forwarded, signal.SIGALRM):
        signal.signal(number, signal.SIG_IGN)
    sweep.sweep(folder)
    os.close(held_by_front)
    return code


def end_strays() -> list["psutil.Process"]:
    """Within `supervised`: end all that the command has started, and return those that could not be ended."""
    if sys.platform == "win32":
        from .system.windows import supervisor

        return supervisor.end_strays()
    tag = os.environ.get(COMMAND_TAG)
    # Only the engine, which leads its session, may take all that carries the tag for its own.
    if not tag or os.getsid(0) != os.getpid() or not sweep.may_have_descendants():
        return []
    from .system import trees

    return trees.end_command(tag, sweep.GRACE_SECONDS)


def _become_engine(folder: Path, lifeline: int) -> None:
    import fcntl

    os.setsid()
    linux.adopt_orphans()
    linux.wake_when_parent_dies()
    linux.schedule_as_batch()
    os.environ[COMMAND_TAG] = folder.name
    os.environ["TMPDIR"] = tempfile.tempdir = str(folder)

    def abandon(*_: object) -> None:
        with suppress(BlockingIOError):
            os.read(lifeline, 1)  # Nothing is ever written: this returns only once the front is gone.
            sweep.replace_this_process(folder)

    # A signal, unlike a watching thread, also reaches an engine that is busy in a regular expression.
    signal.signal(signal.SIGIO, abandon)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
    abandon()


def _run(main: Callable[[], int], mask: set[int | signal.Signals]) -> NoReturn:
    def unblocked() -> int:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return main()

    code = _INTERNAL_ERROR
    try:
        code = _exit_code_of(unblocked)
    finally:
        _flush()
        os._exit(code)


def _exit_code_of(main: Callable[[], int]) -> int:
    try:
        return main()
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        # Its text may hold a secret, and only `main` knows those.
        print(f"fast-browser-scenario stopped on an internal error ({type(error).__name__}).", file=sys.stderr)
        return _INTERNAL_ERROR


def _forward_signals(engine: int, forwarded: tuple[int, ...]) -> None:
    def forward(number: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(engine, number)

    def suspend(*_: object) -> None:
        forward(signal.SIGSTOP)
        os.kill(os.getpid(), signal.SIGSTOP)
        forward(signal.SIGCONT)

    def ask_to_stop(number: int, _: object) -> None:
        forward(number)
        heard.append(time.monotonic())
        if heard[-1] - heard[0] > ECHO_SECONDS:
            signal.alarm(signal.alarm(0) or PATIENCE_SECONDS)

    heard: list[float] = []
    for number in forwarded:
        signal.signal(number, ask_to_stop)
    signal.signal(signal.SIGALRM, lambda *_: forward(signal.SIGKILL))
    signal.signal(signal.SIGTSTP, suspend)


def _wait_for(engine: int) -> int:
    code = os.waitstatus_to_exitcode(os.waitpid(engine, 0)[1])
    if code < 0 and -code not in STOP_SIGNALS:
        with suppress(OSError):
            print(f"fast-browser-scenario was ended by signal {-code}, so there is no report.", file=sys.stderr)
    return code if code >= 0 else 128 - code


def _flush() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError, ValueError):
            stream.flush()
