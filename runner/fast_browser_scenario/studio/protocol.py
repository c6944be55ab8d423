"""The JSON that the studio's server and its front end exchange.

`python -m tests.generated` writes these shapes, and the calls of `api.py`, to `web/studio/protocol.ts`.
"""

from datetime import datetime
from typing import Literal

from ..core.diagnostics import Diagnostic
from ..core.manifest import Box
from ..core.record import Record
from ..core.results import Failure, Outline, Phase, RunStatus

FileKind = Literal["scenario", "flow", "settings"]


class Refused(Exception):
    """A call cannot be done. The message is a sentence for the person."""


class LastResult(Record):
    status: RunStatus
    reason: str
    started_at: datetime
    is_outdated: bool
    """The file has been edited since."""


class SuiteEntry(Record):
    file: str
    name: str
    tags: list[str]
    runs: int
    mistake: str | None
    """The first thing that `--check` finds wrong with it."""
    last: LastResult | None


class Suite(Record):
    project: str
    scenarios: list[SuiteEntry]
    other_files: list[str]
    """The settings and the flows."""
    problems: list[Diagnostic]
    """What is wrong in those other files."""
    first_page: str
    """Where a new scenario would start."""
    is_set_up: bool
    detected: str | None
    """Before `init`: the kind of project that it would find."""


class File(Record):
    name: str
    kind: FileKind
    text: str
    version: str
    """A hash of its text. Saving names the version that it replaces."""


class Saved(Record):
    file: File
    is_conflict: bool
    """Nothing was written, and `file` is what someone else put there."""


class Variant(Record):
    id: str
    label: str


class Checked(Record):
    name: str | None
    """None while the text has a mistake, and for a file that is no scenario."""
    diagnostics: list[Diagnostic]
    variants: list[Variant]
    """The file's runs: one for each cell of its matrix and row of its data."""
    variables: list[str]


class Word(Record):
    """A verb, an option or a setting, for completion and help."""

    name: str
    meaning: str
    example: str = ""
    stands_alone: bool = False
    choices: list[str] = []
    keys: list["Word"] = []


class Vocabulary(Record):
    steps: list[Word]
    settings: list[Word]
    targets: list[Word]


class StepView(Record):
    phase: Phase
    summary: str
    status: Literal["running", "passed", "failed", "skipped", "review", "interrupted"]
    line: int | None
    """In the scenario's file as it is now. For a step in a flow, the line of its `use`."""
    notes: list[str]
    picture: str | None
    outlines: list[Outline]


class Edit(Record):
    """Lines and columns count from 1, and the end is not included."""

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


class Suggestion(Record):
    label: str
    edit: Edit
    box: Box | None = None


class Found(Record):
    """What the step under the cursor finds on the live page."""

    summary: str
    is_found: bool
    boxes: list[Box]
    suggestions: list[Suggestion]


class Offer(Record):
    """A step that could be written for what the person pointed at."""

    label: str
    step: str
    asks: Literal["text", "password", "option"] | None = None
    """The step needs a value first. It then holds an empty one."""


class Pointed(Record):
    box: Box
    offers: list[Offer]


class NewSecret(Record):
    name: str
    file: str


class WrittenSteps(Record):
    """YAML to put in at the cursor, and the secrets that the file must declare for it."""

    text: str
    secrets: list[NewSecret]


class DialogView(Record):
    kind: str
    message: str
    answer: str


class ListView(Record):
    """The options of a native list. The browser draws them outside the page, so the stream does not show them."""

    box: Box
    options: list[str]


class PageView(Record):
    address: str
    tabs: list[str]
    tab: int
    dialog: DialogView | None
    open_list: ListView | None
    wants_file: bool


class RunView(Record):
    file: str
    stage: Literal["starting", "running", "paused", "closing", "ended"] = "starting"
    variant: str = ""
    steps: list[StepView] = []
    next_line: int | None = None
    failure: Failure | None = None
    failed_line: int | None = None
    caution: str | None = None
    """What to know before the failed step is tried again."""
    suggestions: list[Suggestion] = []
    verdict: RunStatus | None = None
    """Only of a clean run: from the start, with no pause, edit or help."""
    reason: str | None = None
    page: PageView | None = None
    recording: WrittenSteps | None = None


class BatchView(Record):
    total: int
    is_running: bool = True
    waiting: list[str] = []
    running: list[str] = []
    finished: list[tuple[str, RunStatus]] = []
    """Each list has a file once for each of its runs."""
    trouble: str | None = None


class State(Record):
    """What the socket sends whenever it changes."""

    live: RunView | None
    batch: BatchView | None
    reports: int
    """Grows with each report written, so that a screen knows to ask again."""


class Gesture(Record):
    """The person's mouse or keyboard on the live page, which is all that the socket receives."""

    kind: Literal["move", "down", "up", "wheel", "key", "text"]
    x: float = 0
    y: float = 0
    button: Literal["left", "middle", "right"] = "left"
    clicks: int = 1
    dx: float = 0
    dy: float = 0
    text: str = ""


class Approvable(Record):
    subject: Literal["capture", "design"]
    is_approved: bool
    can_undo: bool
    note: str
    """What follows from its approval."""


class ReviewItem(Record):
    run: str
    index: int
    title: str
    name: str
    file: str
    line: int
    started_at: datetime
    needs_person: bool
    html: str
    """The capture as the HTML report shows it, with every text escaped."""
    approvables: list[Approvable]


class KeptRun(Record):
    name: str
    started_at: datetime
    summary: str


class Review(Record):
    items: list[ReviewItem]
    runs: list[KeptRun]
    troubles: list[str]


class Approved(Record):
    newer_baseline: str | None
    """Nothing was written, because this baseline is newer. Send it as `replacing` once the person has agreed."""
