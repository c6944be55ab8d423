"""How to run a plan, as opposed to what to run."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..processes.system import system

RUNS_A_CORE = 2
MEMORY_A_RUN = 400 * 1024 * 1024
MOST_WORKERS = 16


@dataclass(frozen=True)
class Options:
    workers: int | None = None
    browser_path: Path | None = None
    connect: str | None = field(default=None, repr=False)
    """The address of a remote browser. It may hold a token."""
    retries: int = 0
    fail_fast: bool = False
    trace: bool = False
    pictures: bool = False
    stay_warm: bool = False
    """More runs will follow, so a server is still needed when the last one given has ended."""


def default_workers() -> int:
    """About two runs a core, within a container's limits on processor time and memory."""
    cores: float = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if len(quota := _limit("cpu.max")) == 2:
        cores = min(cores, quota[0] / quota[1])
    memory = min([system.physical_memory(), *_limit("memory.max")])
    return max(1, min(round(cores * RUNS_A_CORE), memory // MEMORY_A_RUN - 1, MOST_WORKERS))


def _limit(name: str) -> list[int]:
    try:
        return [int(word) for word in Path("/sys/fs/cgroup", name).read_text().split()]
    except (OSError, ValueError):  # No such limit here, or the word "max".
        return []
