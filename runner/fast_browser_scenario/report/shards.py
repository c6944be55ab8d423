"""Splitting a suite between machines, the same way on each."""

import hashlib
import heapq
import json

from ..core.results import Report, Shard


def pick_shard(ids: list[str], index: int, count: int, timings: Report | None = None) -> Shard:
    """Give each run, longest first, to the shard with the least work. Nothing but ids and timings decides."""
    known = {
        run.id: max(run.duration_ms, 1)
        for run in (timings.scenarios if timings else [])
        if run.status not in ("error", "interrupted", "skipped")
    }
    measured = sorted(known[run_id] for run_id in ids if run_id in known)
    typical = measured[len(measured) // 2] if measured else 1
    loads = [(0, number) for number in range(1, count + 1)]
    owners = {}
    for run_id in sorted(ids, key=lambda run_id: (-known.get(run_id, typical), run_id)):
        load, owners[run_id] = loads[0]
        heapq.heapreplace(loads, (load + known.get(run_id, typical), owners[run_id]))
    return Shard(
        index=index,
        count=count,
        split=hashlib.sha256(json.dumps(owners, sort_keys=True).encode()).hexdigest()[:16],
        places=[place for place, run_id in enumerate(ids) if owners[run_id] == index],
    )
