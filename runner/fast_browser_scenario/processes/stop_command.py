"""A server whose command has another program listen for it, as `docker compose up` has Docker's daemon."""

import asyncio
import time
from pathlib import Path

from ..core.diagnostics import Problem
from ..core.redaction import Redactor
from ..core.results import LeftProcess
from ..core.text import duration
from . import census, ports
from .child import ending
from .commands import run_command

STOP_SECONDS = 60.0
PORT_SECONDS = 2.0
"""How long after the command the other program may take to let go of the port."""


async def run_stop(words: list[str], cwd: Path, env: dict[str, str], port: int, redactor: Redactor) -> str | None:
    """Run the server's `stop` command. Gives what went wrong, or None."""
    try:
        finished = await run_command(words, cwd=cwd, env=env, timeout=STOP_SECONDS)
    except Problem as problem:
        return problem.message
    if finished.status != 0:
        outcome = f"did not finish in {duration(STOP_SECONDS)}" if finished.status is None else ending(finished.status)
        last_line = (finished.tail.excerpt(redactor) or "").strip().rpartition("\n")[2]
        return f"{outcome}: {last_line}" if last_line else outcome
    deadline = time.monotonic() + PORT_SECONDS
    while ports.is_taken(port) and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    return None


def report_not_stopped(pid: int, program: str, why: str) -> None:
    reason = f"what it had started may still be running, because the server's `stop` command {why}"
    census.suspect_process(LeftProcess(pid=pid, name=Path(program).name, reason=reason))
