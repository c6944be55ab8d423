"""What the flags of a run say, apart from which scenarios to run."""

from dataclasses import dataclass
from pathlib import Path

from ..core.redaction import Redactor
from ..core.results import Shard
from ..core.verdict import Policy
from ..engine.options import Options


@dataclass(frozen=True)
class Invocation:
    wants_json: bool
    reports: list[Path]
    output: Path
    keep: int
    options: Options
    policy: Policy
    redactor: Redactor
    github: bool = False
    """Whether to add annotations and a job summary."""
    shard: Shard | None = None
    environment: str | None = None
