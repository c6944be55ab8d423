"""What a command tells its captures."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .formats import Change
    from .references import Design
    from .source import Source


@dataclass(frozen=True)
class Brief:
    load_design: Callable[[Path], Design]
    changes: Mapping[str, Change] = field(default_factory=dict)
    """By the name of the capture."""
    source: Source | None = None
