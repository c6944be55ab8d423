"""What the command `prove` found. Its text and HTML are renderings of this, and its JSON is the model itself."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from .diagnostics import Diagnostic, Place
from .record import Record
from .results import Census, Evidence, Failure, ReportStatus

PROOF_VERSION = 1

WriteStatus = Literal["noticed", "unnoticed", "undecided"]
ProofStatus = Literal["proved", "unnoticed", "undecided", "no_writes", "not_passing", "skipped", "interrupted"]
SameData = Literal["reset", "fresh_server", "nothing"]


class Suggestion(Record):
    """A check that held when the write went through, and would not have held when it was refused."""

    steps: list[str]
    """As they are written in a file, each with its dash."""
    after: Place
    """The step to put them after."""
    reason: str


class WriteProof(Record):
    """One write, and the run in which it was refused."""

    request: str
    """Its method and path."""
    status: WriteStatus
    made_at: Place
    """The action that caused it."""
    used_from: list[Place] = Field(default_factory=list)
    """For an action in a flow, the `use` steps that led to it, innermost first."""
    person: str | None = None
    failure: Failure | None = None
    """How that run failed, if it did."""
    reason: str | None = None
    """Why it is undecided."""
    note: str | None = None
    """What a reader should know although it was noticed."""
    suggestion: Suggestion | None = None
    evidence: list[Evidence] = Field(default_factory=list)
    """For one that was not noticed: the page in both runs."""


class LeftOut(Record):
    """Writes that were not refused."""

    request: str
    why: Literal["other_site", "excluded"]


class Proof(Record):
    """Of one run of a scenario: one cell of its matrix, with one row of its data."""

    id: str
    title: str
    file: str
    status: ProofStatus
    same_data: SameData
    """What gave each run the same data. With `nothing`, the result is less sure."""
    writes: list[WriteProof] = Field(default_factory=list)
    left_out: list[LeftOut] = Field(default_factory=list)
    reason: str | None = None
    """Why it was skipped, or which unbroken run did not pass."""
    failure: Failure | None = None
    """Of that unbroken run."""
    evidence: list[Evidence] = Field(default_factory=list)


class ProofReport(Record):
    """The outcome of one `prove` command."""

    version: int = PROOF_VERSION
    status: ReportStatus
    exit_code: int
    started_at: datetime
    duration_ms: int = 0
    diagnostics: list[Diagnostic] = Field(default_factory=list)
    scenarios: list[Proof] = Field(default_factory=list)
    cleanup: Census = Field(default_factory=Census)
    folder: str | None = None
    """Where this command keeps its reports and evidence. Written like an evidence path."""
    environment: str | None = None
    """The name that `--env` gave."""
