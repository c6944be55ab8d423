"""Commands that run to an end: `run` steps and a server's `prepare`."""

import asyncio
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from .child import Child
from .output import Tail

OUTPUT_BYTES = 1024 * 1024


@dataclass(frozen=True)
class Finished:
    status: int | None
    """Negative for a signal. None when the time ran out."""
    output: str
    """The start of standard output."""
    output_was_cut: bool
    tail: Tail
    """The end of both streams. Show `tail.excerpt(redactor)`, which never holds half a secret."""


async def run_command(
    words: list[str], *, cwd: Path, env: Mapping[str, str], timeout: float, owner: AsyncExitStack | None = None
) -> Finished:
    """Run a program with `env` added to our environment. Raises Problem when it cannot start.

    A timeout or a cancellation ends its whole tree. What a successful command leaves in the background lives until
    `owner` closes, or without one is ended at once.
    """
    tail, output = Tail(), bytearray()

    def keep(chunk: bytes) -> None:
        output.extend(chunk[: OUTPUT_BYTES + 1 - len(output)])

    child = Child(words, cwd=cwd, env=env, log=tail, on_stdout=keep)
    child.close_input()
    status = None
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await child.exited()
            status = child.status
    finally:
        if owner and status == 0:
            owner.push_async_callback(child.stop)
        else:
            await child.stop()
    return Finished(status, output[:OUTPUT_BYTES].decode(errors="replace"), len(output) > OUTPUT_BYTES, tail)
