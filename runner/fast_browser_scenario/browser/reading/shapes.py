"""The JSON that passes between Python and the page reader. `protocol.py` says which call uses which shape.

A reply carries null wherever the page had undefined.
"""

from typing import Any, Literal, NotRequired, TypedDict, final

from ...core.targets import Side

Purpose = Literal["press", "look", "fill", "type", "key", "select", "tick", "upload", "option", "area"]
Grip = Literal["press", "hover", "edit", "use"]
ControlKind = Literal["text", "select", "list", "tick", "radios", "picker", "stepper", "segments", "file"]
TickState = bool | Literal["mixed"]


class Pattern(TypedDict):
    """A regular expression."""

    matches: str


Wanted = str | Pattern


class PageTarget(TypedDict):
    """A target as the resolver takes it."""

    kind: str
    role: str | None
    text: Wanted | None
    choices: list["PageTarget"]
    within: "PageTarget | None"
    nth: int | Literal["last"] | None
    places: NotRequired[list["Place"]]
    depth: int
    """Its index in `Target.parts()`, so that a miss can say which part it is about."""


class Place(TypedDict):
    side: Side
    anchor: PageTarget


class Held(TypedDict):
    """An element that the page found earlier and still holds."""

    handle: str


class Pace(TypedDict):
    """What Python knows about time and the network, and the page does not."""

    overdue: bool
    """The page has had its time to settle, and counts as settled whatever it does."""
    isLastChance: bool
    """The step's time is nearly over, so nothing more is waited for."""
    isAfterLoad: bool
    """No action has been sent since the page came."""
    isPageNew: bool
    """The time that a navigation may take is not over yet."""
    ownFiles: Literal["code", "other"] | None
    """What the document is still loading from its own site."""
    isAnswerArriving: bool
    """A request since the last action has begun to be answered, and has not ended."""
    hasEventStream: bool
    """A script reads one with `fetch`."""
    networkIdle: bool
    loadingCode: bool
    loadsAnyCode: bool
    """As `loadingCode`, however long ago it began."""
    sinceActionMs: float
    settleMs: float
    stepMs: float
    waitMs: float
    mayGuess: NotRequired[bool]
    """How long the page may keep trying before it answers with a miss."""
    warnsIfLarge: bool
    """Whether a large page should first say how long a look may take, so that Python waits for it."""
    explain: bool
    """Answer at once, and give a miss its facts."""


class Point(TypedDict):
    x: float
    y: float


class PlainBox(Point):
    width: float
    height: float


class Sketch(TypedDict):
    """How a message speaks of an element, and where the screenshot outlines it."""

    label: str
    box: PlainBox


class ElementFacts(Sketch):
    handle: str
    where: str | None
    """The nearest named area around it, such as `the form "Account"`."""
    kind: ControlKind | None
    radios: int
    """How many radio buttons it stands for."""


class ReachedFacts(ElementFacts, total=False):
    """A hidden file field has no point. The keys after the point come only with the grip `edit`."""

    x: float
    y: float
    type: str
    isNamedRadio: bool
    rich: bool
    secret: bool
    isList: bool
    wantsKeys: bool


class TickFacts(ElementFacts):
    state: TickState
    isRadio: bool


class RadioFacts(ElementFacts):
    isPassed: bool
    """It calls itself checked only because a later star is chosen."""


@final
class OptionFacts(ElementFacts):
    isChosen: bool


@final
class CanType(TypedDict):
    """The option does not show, but the list has a field to search with."""

    canType: Literal[True]
    hasText: bool


@final
class Suggestion(TypedDict):
    """The option is in a datalist, which the browser draws where nothing can click it."""

    isSuggestion: Literal[True]


class NativeOptions(TypedDict):
    indexes: list[int]
    multiple: bool


class Chosen(TypedDict):
    staysOpen: bool
    isShown: bool
    """False for a list that is still open, and may show the choice only once it has closed."""


class Choosing(TypedDict):
    isOpen: bool


class NotSeen(TypedDict):
    status: int | None
    """The document's HTTP status."""
    isBehindDialog: NotRequired[bool]


class CountRange(TypedDict):
    min: int
    max: int | None


class Expected(TypedDict):
    """What `expect` checks. Null is not checked."""

    text: Wanted | None
    exact: bool
    value: Wanted | None
    count: CountRange | None
    checked: bool | None
    enabled: bool | None
    focused: bool | None
    attribute: dict[str, Wanted]
    style: dict[str, Wanted]


class Reading(TypedDict):
    value: str
    isValue: bool
    """It was a field's value, and not text on the page."""
    secret: bool


class Aftermath(TypedDict):
    verdict: Literal["hit", "missed", "lost", "unseen"] | None
    """What became of a guarded press. It is lost when the element moved away before the release."""
    leaving: bool
    """The page is on its way to another."""


class LeftField(TypedDict):
    before: NotRequired[str]
    value: str | None
    isGone: bool
    keptText: NotRequired[bool]
    """It had text before the typing, and still has just that."""


class Focused(TypedDict):
    secret: bool
    needsEndKey: bool
    hasFocus: bool
    """Keys go to this document, and not to a frame in it."""


class LostKeys(TypedDict):
    label: str
    landed: int
    why: Literal["disabled", "read_only", "unfocused", "refusing"]


MissReason = Literal[
    "missing", "ambiguous", "unsettled", "starting", "gone", "blank", "bad_selector", "bad_pattern",
    "covered", "disabled", "read_only", "moving", "out_of_reach", "unfocused", "not_tickable", "vanished",
    "absent", "present", "differs", "unreadable", "title", "table", "unmet", "no_option", "which_list",
    "inert", "locked", "came_and_went",
]  # fmt: skip


class NearName(Sketch):
    name: str
    score: float


class Choice(Sketch):
    way: dict[str, Any] | None
    """What makes the target mean just this one, as a file spells it: `role`, `in`, `nth`, or a whole other `target`."""


class NamedControl(TypedDict):
    role: str | None
    name: str


class MissDetails(TypedDict, total=False):
    """What the page found out about a miss. Each reason fills the keys under its comment."""

    depth: int
    # Any miss that is about one element.
    label: str
    box: PlainBox
    cover: str | None
    # missing, and absent for `hidden` and `nearest`
    hidden: str | None
    nearest: list[NearName] | list[str]
    isBlank: bool
    total: int | None
    asText: str | None
    isShownWhole: bool
    worksAsWords: bool
    worksWithoutPlace: bool
    needsField: bool
    isElsewhere: bool
    meant: Choice | None
    """What the page has under a like name. Its way may also be `text`, for other words in the same target."""
    nameless: list[Choice]
    inCanvas: bool
    # ambiguous, and no_option for `count`
    count: int
    choices: list[Choice]
    # absent
    field: str | None
    named: NamedControl | Literal[False] | None
    lines: list[str]
    elsewhere: bool
    # present, came_and_went
    line: str | None
    hasGone: bool
    # differs
    property: str
    name: str | None
    actual: str | int | bool | None
    secret: bool
    # unreadable
    length: int
    shown: str | None
    # title
    title: str
    # table, with `total`
    tables: int
    missing: list[str]
    placed: int
    isOutOfOrder: bool
    headers: list[str]
    rows: list[dict[str, str]]
    # no_option
    wanted: str
    options: list[str]
    # which_list
    lists: list[str]


class MissFacts(MissDetails):
    """The details come only when the pace says `explain`."""

    reason: MissReason


class Asked(TypedDict, total=False):
    """Has `value` when the question held, and `miss` when it did not."""

    value: Any
    reliedOnQuiet: bool | None
    choice: int | None
    """Which choice of a `first_of` was found, from 0."""
    miss: MissFacts
    hopeless: bool
    """Asking again cannot help."""
    lookMs: float
    """How long the look took that missed. Alone, it is the warning of a large page, and nothing was looked at."""
    sharedWorkerScripts: list[str]
    didNotWait: bool
    """The page has no timers, so Python must do the waiting."""
