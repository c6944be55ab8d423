"""What captures are held to. Most commands have neither a contract nor a design, so their models load on demand."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.text import closest, listing
from .validation import load_file

if TYPE_CHECKING:
    from ..visual.formats import Change
    from ..visual.references import Design


def load_design(path: Path) -> Design:
    """Raises InvalidInput."""
    from .designs import read_design

    return read_design(path)


def load_changes(paths: Sequence[Path], captures: Sequence[str]) -> dict[str, Change]:
    """By capture. `captures` are the names as the scenarios write them. Raises InvalidInput."""
    from ..visual.formats import Change

    changes: dict[str, Change] = {}
    for path in dict.fromkeys(paths):
        change = load_file(path, Change)
        name, file = change.capture, shown_path(path)
        if name in changes:
            message = f'another --change file is also for the capture "{name}"'
            raise InvalidInput(Diagnostic(file=file, message=message, hint="put all its clauses in one file"))
        # A contract that applied to nothing would pass in silence.
        if not any(_may_become(written, name) for written in captures):
            near = closest(name, captures)
            hint = (
                f'did you mean "{near}"?' if near else f"what is captured here: {listing(sorted(set(captures))[:10])}"
            )
            message = f'this contract is for the capture "{name}", which is not taken here'
            raise InvalidInput(Diagnostic(file=file, message=message, hint=hint))
        changes[name] = change
    return changes


def _may_become(written: str, name: str) -> bool:
    return bool(re.fullmatch(".*".join(map(re.escape, re.split(r"\$\{[^{}]*\}", written))), name))
