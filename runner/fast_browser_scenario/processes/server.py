"""A server that we start, wait for and stop."""

import asyncio
import sys
import tempfile
import time
import weakref
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from pathlib import Path

from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.redaction import Redactor
from ..core.text import duration
from ..core.waiting import to_the_end
from . import census, ports
from .child import Child, ending
from .commands import run_command
from .output import Tail
from .stop_command import report_not_stopped, run_stop
from .sweep import remove_folder

PORT_ATTEMPTS = 3
PREPARE_SECONDS = 600.0
_REACHES = {"127.0.0.1": {"127.0.0.1", "0.0.0.0", "::", "::ffff:127.0.0.1"}, "::1": {"::1", "::"}}

_preparing: weakref.WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = weakref.WeakKeyDictionary()


@dataclass(frozen=True)
class Launch:
    """A server's commands and folders, with its port and scratch folder filled in."""

    prepare: list[list[str]]
    command: list[str]
    env: dict[str, str]
    cwd: Path
    static: Path | None
    stop: list[str] | None = None
    """With it, any program may be the one that listens, and `command` may end once it has asked for that."""


@dataclass(frozen=True)
class Recipe:
    launch: Callable[[int, Path], Launch]
    """Given the port and the scratch folder."""
    port: int | None
    ready: str
    timeout: float
    """For becoming ready. Each `prepare` command has this or PREPARE_SECONDS, whichever is longer."""


class ManagedServer:
    """`url`, `port`, `pid` and `scratch` are set by `start`, and stay readable after `stop`."""

    def __init__(self, recipe: Recipe, redactor: Redactor) -> None:
        self.recipe = recipe
        self.url = ""
        self.port = 0
        self.pid: int | None = None
        self.scratch = Path()
        self._redactor = redactor
        self._log = Tail()
        self._child: Child | None = None
        self._held = AsyncExitStack()
        self._stopping: asyncio.Future[None] | None = None
        self._last_status: int | None = None
        self._host = ""
        self._is_static = self._has_stop_command = self._was_ready = False
        self._silence: Problem | None = None

    async def start(self) -> None:
        """Prepare, start and wait until ready. After a Problem or a cancellation nothing is left running."""
        for attempts_left in reversed(range(1 if self.recipe.port else PORT_ATTEMPTS)):
            try:
                await self._start_once()
                return
            except BaseException as error:
                await self.stop()
                if not (attempts_left and isinstance(error, Problem) and error.code == Code.PORT_TAKEN):
                    raise

    async def stop(self) -> None:
        """End the server's whole tree and remove its scratch folder. A cancellation is passed on only afterwards."""
        self._stopping = self._stopping or asyncio.ensure_future(self._held.aclose())
        await to_the_end(self._stopping)

    @property
    def running(self) -> bool:
        return self._child is not None and not self._has_ended(self._child) and not (self._stopping or self._silence)

    def _has_ended(self, child: Child) -> bool:
        return child.status is not None and not (self._has_stop_command and child.status == 0)

    async def died(self) -> Problem:
        """Returns only when the server exits by itself."""
        if self._child:
            await self._child.exited()
            if self._child.ended_by_itself and self._has_ended(self._child):
                return self._problem(
                    Code.SERVER_EXIT,
                    f"the server {ending(self._child.status or 0)} during the run",
                    "the end of its log may say why",
                )
        return await asyncio.Future[Problem]()

    async def trouble(self) -> Problem | None:
        """Why a server that was ready no longer serves. A wrapper may outlive it, or exit a moment after it."""
        for _ in range(10):
            if self._child is None or self._stopping or self._has_ended(self._child):
                has_died = self._child and self._child.ended_by_itself and self._has_ended(self._child)
                return await self.died() if has_died else self._silence
            if await ports.accepts(self._host, self.port):
                return None
            await asyncio.sleep(0.1)
        message = f"the server stopped listening on port {self.port} during the run"
        self._silence = self._problem(Code.SERVER_EXIT, message, "the end of its log may say why")
        return self._silence

    def log_tail(self) -> tuple[str, bool]:
        """The redacted end of the log, and whether there was more."""
        if self._child:
            self._child.drain()
        return self._log.redacted(self._redactor)

    async def _start_once(self) -> None:
        self._stopping, self._child, self._last_status, self._host = None, None, None, ""
        self._log = Tail()
        self.port = self.recipe.port or ports.reserve_free(self._held.enter_context(ExitStack()))
        self._require_free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.scratch = Path(tempfile.mkdtemp(prefix="scratch-"))
        self._held.push_async_callback(asyncio.to_thread, remove_folder, self.scratch)
        launch = self.recipe.launch(self.port, self.scratch)
        self._is_static, self._has_stop_command = launch.static is not None, launch.stop is not None
        env = {"PORT": str(self.port), **launch.env}
        if launch.prepare:
            async with _preparing.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
                for words in launch.prepare:
                    await self._prepare(words, launch.cwd, env)
        try:
            child = self._child = Child(self._command(launch), cwd=launch.cwd, env=env, log=self._log)
        except Problem as problem:
            raise Problem(Code.SERVER_EXIT, f"the server did not run: {problem.message}", hint=problem.hint) from None
        self.pid = child.pid
        self._held.push_async_callback(self._stop_and_check_port, child)
        if launch.stop:
            self._held.push_async_callback(self._run_stop, launch.stop, launch, env, child)
        try:
            async with asyncio.timeout(self.recipe.timeout):
                await self._until_ready(child)
        except TimeoutError:
            raise self._not_ready() from None
        self._was_ready = True

    async def _run_stop(self, words: list[str], launch: Launch, env: dict[str, str], child: Child) -> None:
        """Also after a start that failed, which may have got half way. Then its own failure is no news."""
        if (why := await run_stop(words, launch.cwd, env, self.port, self._redactor)) and self._was_ready:
            report_not_stopped(child.pid, launch.command[0], why)

    def _command(self, launch: Launch) -> list[str]:
        if not launch.static:
            return launch.command
        script = Path(__file__).with_name("static_site.py")
        return [sys.executable, "-I", "-S", str(script), str(launch.static.absolute()), str(self.port)]

    async def _prepare(self, words: list[str], cwd: Path, env: dict[str, str]) -> None:
        limit = max(self.recipe.timeout, PREPARE_SECONDS)
        try:
            finished = await run_command(words, cwd=cwd, env=env, timeout=limit, owner=self._held)
        except Problem as problem:
            raise Problem(Code.PREPARE_FAILED, f"`prepare` {problem.message}", hint=problem.hint) from None
        if finished.status != 0:
            self._log = finished.tail
            outcome = f"did not finish in {duration(limit)}" if finished.status is None else ending(finished.status)
            raise self._problem(
                Code.PREPARE_FAILED,
                f'the `prepare` command "{self._redactor.log(" ".join(words))}" {outcome}',
                "run that command by hand in the server's folder to see all that it says",
            )

    async def _until_ready(self, child: Child) -> None:
        started = time.monotonic()
        while not self._has_ended(child):
            if host := self._host or await self._host_of(child):
                self._host = host
                status = await self._probe(host)
                self._last_status = status or self._last_status
                if status and self._means_ready(status):
                    return
            await asyncio.sleep(min(0.25, 0.01 + (time.monotonic() - started) / 30))
        await child.exited()
        await child.stop()
        if not self._has_stop_command:
            self._require_free_port()
        message = f"the server {ending(child.status or 0)} before it was ready{self._last_answer()}"
        raise self._problem(Code.SERVER_EXIT, message, self._hint_for_exit(child.status))

    def _hint_for_exit(self, status: int | None) -> str:
        if status == 0:
            return "the command must keep running in the foreground until it is stopped"
        lines = self.log_tail()[0].splitlines()
        if any(tempfile.gettempdir() in line and "permission denied" in line.lower() for line in lines):
            return "no other user may enter ${scratch} or TMPDIR; if the server changes user, give it another folder"
        return "the end of its log may say why; try the same command by hand"

    async def _probe(self, host: str) -> int | None:
        """The status of the `ready` path. It also sets `url`, to https for a server that turns out to speak TLS."""
        tls = self.url.startswith("https:")
        status = await ports.http_status(host, self.port, self.recipe.ready, tls)
        # A server that wants TLS hangs up on plain HTTP, or answers 400.
        if (
            not tls
            and status in (None, 400)
            and (secure := await ports.http_status(host, self.port, self.recipe.ready, True))
        ):
            tls, status = True, secure
        self.url = f"{'https' if tls else 'http'}://{ports.authority(host, self.port)}"
        return status

    async def _host_of(self, child: Child) -> str | None:
        """The loopback address on which the server itself listens. A stranger's answer must never count as ready."""
        from .system import sockets

        # The table of sockets is slow to read, and our own test bind could make the server's fail.
        accepting = [host for host in ports.LOOPBACKS if await ports.accepts(host, self.port)]
        if not accepting or self._has_stop_command:  # The port was free a moment ago.
            return next(iter(accepting), None)
        for _ in range(3):  # A reloader may be handing the socket from one of its processes to another.
            ours = await asyncio.to_thread(lambda: sockets.listening_on(self.port, child.tree.members()))
            if reached := [host for host in accepting if ours & _REACHES[host]]:
                # A socket on `::` may be for IPv6 alone, with a stranger on the same IPv4 port.
                return reached[-1] if ours == {"::"} and sockets.ipv4_listener_on(self.port) else reached[0]
            await asyncio.sleep(0.05)
        self._require_free_port()
        return None

    def _means_ready(self, status: int) -> bool:
        if self._is_static and self.recipe.ready == "/":
            return True  # A folder of pages need not have an index.html.
        return status < 400 or status in (401, 403)

    def _require_free_port(self) -> None:
        if not ports.is_taken(self.port):
            return
        from .system import sockets

        holder = sockets.holder_of(self.port)
        raise self._problem(
            Code.PORT_TAKEN,
            f"port {self.port} is in use by {f'{holder[1]} (pid {holder[0]})' if holder else 'another program'},"
            " which was left alone",
            "stop that program, or remove `port` to get a free one; to test a server that is already running, use"
            " `base_url`"
            if self._child is None and self.recipe.port
            else "if the command has another program listen for it, as Docker does, add the command that ends that to"
            " server, like stop: docker compose down",
        )

    async def _stop_and_check_port(self, child: Child) -> None:
        await child.stop()
        if self._was_ready and ports.is_taken(self.port):
            census.suspect_port(self.port)

    def _not_ready(self) -> Problem:
        if self._last_status:
            detail, hint = self._last_answer(), "set `ready` to a path that answers 2xx, 3xx, 401 or 403"
        elif self._host:
            detail, hint = ": it listens but gave no HTTP answer", "it must speak HTTP or HTTPS on this port"
        else:
            detail = f": nothing listened on port {self.port}"
            hint = "make the command listen on ${port} or on the variable PORT"
        return self._problem(
            Code.SERVER_NOT_READY,
            f"the server was not ready after {duration(self.recipe.timeout)}{detail}",
            f"{hint}; if it is only slow, raise timeouts: {{server: ...}}",
        )

    def _last_answer(self) -> str:
        return f"; its last answer to {self.recipe.ready} was HTTP {self._last_status}" if self._last_status else ""

    def _problem(self, code: Code, message: str, hint: str) -> Problem:
        if self._child:
            self._child.drain()
        return Problem(code, message, actual=self._log.excerpt(self._redactor), hint=hint)
