"""The result model. Every report is a rendering of it, and the JSON report is the model itself."""

from collections import Counter
from datetime import datetime
from typing import Literal, Self

from pydantic import Field

from .captures import CaptureResult
from .diagnostics import Diagnostic, Place, Problem
from .record import Record

REPORT_VERSION = 1

Phase = Literal["server", "browser", "session", "reset", "setup", "steps", "cleanup"]
RunStatus = Literal["passed", "failed", "error", "skipped", "flaky", "review", "known_failure", "interrupted"]
ReportStatus = Literal["passed", "failed", "error", "review", "invalid", "interrupted"]
MutationState = Literal["not_attempted", "applied", "unknown"]
EvidenceKind = Literal["screenshot", "console", "requests", "server_log", "trace"]


class Failure(Diagnostic):
    """Why a run failed, at the first line of the step or setting that did."""

    phase: Phase
    code: str
    expected: str | None = None
    actual: str | None = None
    mutation_state: MutationState = "not_attempted"
    """Whether the step's action reached the page."""
    retry: Literal["never"] = "never"
    used_from: list[Place] = Field(default_factory=list)
    """For a step in a flow, the `use` steps that led to it, innermost first."""
    person: str | None = None
    """Whose page it is, in a scenario with `people`."""

    @classmethod
    def of(cls, problem: Problem, phase: Phase, place: Place) -> Self:
        told = {name: getattr(problem, name) for name in ("code", "message", "expected", "actual", "hint")}
        return cls(**dict(place), **told, phase=phase)


class Outline(Record):
    """A box on a screenshot, in its pixels: the step's target, or something near to it in name."""

    label: str
    x: float
    y: float
    width: float
    height: float
    number: int | None = None
    """Its number in the failure's message, when that counts the candidates."""


class Evidence(Record):
    kind: EvidenceKind
    status: Literal["captured", "partial", "unavailable"]
    path: str | None = None
    """Absolute in memory. In a written report it is relative to that report."""
    reason: str | None = None
    phase: Phase
    step: int | None = None
    """The step's place in the run's `steps`, from 1."""
    name: str | None = None
    """The name that an `evidence` step gave."""
    person: str | None = None
    """Whose page it is, in a scenario with `people`."""
    outlines: list[Outline] = Field(default_factory=list)


class StepResult(Record):
    phase: Phase
    verb: str
    summary: str
    file: str
    line: int
    status: Literal["passed", "failed", "skipped", "review", "interrupted"]
    duration_ms: int = 0
    acted_on: list[str] = Field(default_factory=list)
    """The elements that an action used, such as `button "Sign in", in the form "Account"`. No typed value is in it."""
    notes: list[str] = Field(default_factory=list)
    """What a reader should know although the step held, such as a request that was still open."""
    failure: Failure | None = None
    """Only for a step that failed and let the run go on, as a capture does."""
    person: str | None = None
    """Whose page it is, in a scenario with `people`."""
    picture: Evidence | None = None
    """With `--pictures`: the page at this step, with an outline on what was acted on."""


Driver = Literal["direct", "playwright"]


class BrowserInfo(Record):
    name: str
    version: str | None = None
    headless: bool
    pid: int | None = None
    driver: Driver = "playwright"
    """What spoke to the browser: `direct` is the product's own client."""


class ProfileInfo(Record):
    kind: Literal["context", "tab", "process", "named"]
    """`tab` is the cleaned tab of an earlier run, and `context` a fresh one in a shared browser."""
    name: str | None = None


class ServerInfo(Record):
    managed: bool
    port: int | None = None
    pid: int | None = None


class RunCleanup(Record):
    status: Literal["passed", "failed", "interrupted"] = "passed"
    failures: list[Failure] = Field(default_factory=list)


class Attempt(Record):
    """A try that failed before the scenario was started again."""

    duration_ms: int
    steps: list[StepResult]
    failure: Failure | None
    evidence: list[Evidence]


class Standing(Record):
    """How a run's steps ended, before a model's verdicts counted."""

    status: RunStatus
    reason: str | None = None
    failure: Failure | None = None
    known_failure: str | None = None


class RunResult(Record):
    """One run of a scenario: one cell of its matrix, with one row of its data."""

    id: str
    name: str
    file: str
    status: RunStatus
    duration_ms: int = 0
    description: str | None = None
    tags: list[str] = Field(default_factory=list)
    cell: dict[str, str] = Field(default_factory=dict)
    """What sets this run apart from the file's others: matrix keys, `row` and `repeat`."""
    reason: str | None = None
    """Why the run was skipped, is a known failure or needs review."""
    browser: BrowserInfo | None = None
    profile: ProfileInfo | None = None
    server: ServerInfo | None = None
    steps: list[StepResult] = Field(default_factory=list)
    failure: Failure | None = None
    warnings: list[Diagnostic] = Field(default_factory=list)
    """What looked wrong without failing the run, such as a request that was answered with HTTP 500."""
    evidence: list[Evidence] = Field(default_factory=list)
    captures: list[CaptureResult] = Field(default_factory=list)
    unjudged: Standing | None = None
    """With `looks_like`, so that its captures can be judged again."""
    attempts: list[Attempt] = Field(default_factory=list)
    cleanup: RunCleanup = Field(default_factory=RunCleanup)
    flips: list[RunStatus] = Field(default_factory=list)
    """If the run has both passed and failed lately, its statuses in the kept runs. The last is this one's."""


class Counts(Record):
    passed: int = 0
    failed: int = 0
    error: int = 0
    skipped: int = 0
    flaky: int = 0
    review: int = 0
    known_failure: int = 0
    interrupted: int = 0

    @classmethod
    def of(cls, runs: list[RunResult]) -> Self:
        return cls.model_validate(Counter(run.status for run in runs))


class LeftProcess(Record):
    pid: int
    name: str
    reason: str


class Census(Record):
    """What was still there after everything had been stopped."""

    status: Literal["passed", "failed"] = "passed"
    processes_left: list[LeftProcess] = Field(default_factory=list)
    ports_left: list[int] = Field(default_factory=list)


class Shard(Record):
    """The part of a suite that one machine ran."""

    index: int = Field(ge=1)
    count: int = Field(ge=1, le=10_000)
    split: str
    """A fingerprint of which run went to which shard. Shards that belong together have the same."""
    places: list[int]
    """Where each of this report's runs stands in the whole suite, from 0."""


class Report(Record):
    """The outcome of one command."""

    version: int = REPORT_VERSION
    status: ReportStatus
    exit_code: int
    started_at: datetime
    duration_ms: int = 0
    counts: Counts = Field(default_factory=Counts)
    diagnostics: list[Diagnostic] = Field(default_factory=list)
    scenarios: list[RunResult] = Field(default_factory=list)
    cleanup: Census = Field(default_factory=Census)
    folder: str | None = None
    """Where this command keeps its reports and evidence. Written like an evidence path."""
    listed: bool = False
    """With `--list`: the runs were chosen, and none was started."""
    shard: Shard | None = None
    environment: str | None = None
    """The name that `--env` gave."""
    allow_review: bool = False
    fail_on_flaky: bool = False
    checked_files: int | None = None
    """With `--check`, how many scenario files were read."""
