# mypy: disable-error-code="empty-body"
"""Everything that Python asks the page reader, with its request and its reply.

mypy holds the callers to these declarations. `python -m tests.generated` writes them to `web/reader/protocol.ts`,
where tsc holds the reader to them.
"""

from typing import Any, Literal

from ...core.targets import Target
from . import shapes
from .calls import Script
from .questions import Element
from .shapes import ElementFacts, Grip, Point, Purpose, ReachedFacts, Wanted

reader = Script()
question, command = reader.question, reader.command


@command
def ask(*, name: str, args: dict[str, Any], pace: shapes.Pace) -> shapes.Asked:
    """Carries every question, and tries it again whenever the page changes."""


@command
def element(element: Element, /) -> Any:
    """The DOM element itself, or null."""


@question
def settled() -> None:
    """Holds once the page is quiet."""


@question
def ready_to_leave() -> None:
    """Holds once the last action can no longer lead to a page that would get in the way of opening another."""


@question
def stays_here() -> None:
    """Holds once the page has its scripts, and the answers that could make it go elsewhere."""


# Keys


@question
def ready_for_keys(*, is_urgent: bool) -> None:
    """Holds once the focus is where the last action leaves it. An urgent key, which cancels, waits less."""


@command
def count_keys() -> bool:
    """Starts counting the keys that land in a field. False when no field has the focus."""


@command
def lost_keys(*, sent: int) -> shapes.LostKeys | None:
    """Ends the count. Null when all of them landed."""


@command
def announce_key(*, type: Literal["keydown", "keypress", "keyup"], key: str, held: list[str]) -> bool:
    """For a browser that cannot press the key itself. False when the page prevents it."""


@command
def insert_text(*, text: str) -> None:
    """For a browser that cannot be told to insert text into the focused field."""


# Finding and aiming


@question
def find(target: Target | Element, /, *, purpose: Purpose) -> ElementFacts:
    """The one visible element that the target means."""


@question
def reach(target: Target | Element, /, *, purpose: Purpose, grip: Grip, skips_ticks: bool = False) -> ReachedFacts:
    """Holds once the element is enabled, in view, at rest and not covered. The grip `press` arms the guard."""


@question
def through_frame(element: Element, /, *, x: float, y: float, guarded: bool | None) -> Point:
    """A point inside this iframe, in the page that holds it. With `guarded` null it need not be reachable."""


@question
def scroll(target: Target | None = None, /, *, area: Target | None = None, by: float = 0) -> None:
    """Brings the target into view, or else scrolls the area by so many pixels."""


@question
def drop_spot(target: Target, /, *, goal: str) -> ReachedFacts:
    """Where to let go of what is being dragged. `goal` is the handle that the target had before the drag."""


@command
def watch_drag(element: Element, /) -> None: ...


@command
def was_drop_refused() -> bool:
    """Whether the element that is watched is draggable, and nothing took it."""


@command
def aftermath() -> shapes.Aftermath:
    """Disarms the guard, after an action."""


@command
def unfinished_pattern() -> str | None:
    """The regular expression that was running when the page's script was stopped."""


@command
def bring_near_if_lazy(element: Element, /) -> bool:
    """Scrolls to a lazy iframe, and says whether it was one."""


# Checks


@question
def see(target: Target, /, *, exact: bool) -> None: ...


@question
def not_see(target: Target, /, *, exact: bool) -> shapes.NotSeen: ...


@question
def expect(target: Target, /, *, purpose: Purpose, wanted: shapes.Expected) -> None: ...


@question
def read(target: Target, /, *, pattern: str | None, limit: int) -> shapes.Reading: ...


@question
def count(target: Target, /, *, at_least: int) -> int:
    """How many visible matches there are, once the page has settled."""


@question
def title(*, wanted: Wanted) -> None: ...


@question
def table(*, area: Target | None, rows: list[dict[str, Wanted]], ordered: bool) -> None: ...


# Fields


@command
def value(element: Element, /) -> str | None:
    """What the control holds, or null when it is gone."""


@command
def companion(element: Element, /, *, option: str) -> ElementFacts | None:
    """The nameless field after this one. With an option, a list on either side that offers it, if this does not."""


@command
def spelled(element: Element, /, *, value: str) -> str | None:
    """The value as this date, time, colour or slider would spell it, or null if it would not take it."""


@command
def set_value(element: Element, /, *, value: str) -> None: ...


@command
def set_value_almost(element: Element, /, *, value: str) -> Literal["Shift", "ArrowUp", "ArrowDown"]:
    """Sets a slider one step short of the value, and gives the key for the rest."""


@command
def focus(element: Element | None = None, /, *, keeps_selection: bool = False) -> shapes.Focused:
    """Without an element, only tells of the one that has the focus. The caret goes to the end, unless
    `keeps_selection` is set and the page selects the text."""


@command
def blur(element: Element, /) -> None: ...


@command
def leave(element: Element, /) -> shapes.LeftField:
    """Leaves the field as a person would, and reads it."""


@command
def position(element: Element, /, *, before: float | None = None) -> float | None:
    """A drawn slider's value. Waits a few frames for it to differ from `before`."""


@command
def segments(element: Element, /, *, value: str) -> list[str]:
    """What to type into each part of a date or time. Empty if the value does not fit."""


@command
def focus_segment(element: Element, /, *, index: int) -> None: ...


@command
def checked(element: Element, /, *, waits: bool) -> shapes.TickState | None:
    """With `waits`, first gives a request that has just started a moment to end."""


@question
def tick_state(target: Target | Element, /) -> shapes.TickFacts: ...


@question
def ticked(target: Target | Element, /, *, clicked: str, wanted: bool) -> None:
    """Holds once the box with the handle `clicked`, or the one drawn in its place, is as wanted or is gone."""


# Lists


@question
def only_list(*, area: Target | None, wanted: str) -> ElementFacts:
    """The only list that offers the option, or else the only one there is."""


@question
def native_options(element: Element, /, *, wanted: list[str]) -> shapes.NativeOptions: ...


@command
def has_radio(element: Element, /, *, wanted: str) -> bool:
    """Whether a button of this one's group has the name."""


@command
def option_text(element: Element, /, *, value: str) -> str | None:
    """The text of the option that shows this or has it as its value, or null if there is none."""


@command
def choose_native(element: Element, /, *, indexes: list[int]) -> None: ...


@question
def native_chosen(element: Element, /, *, wanted: list[str]) -> None: ...


@question
def radio(element: Element, /, *, wanted: str) -> shapes.RadioFacts: ...


@command
def start_choosing(element: Element, /, *, wanted: str) -> shapes.Choosing:
    """Notes what shows before a drawn list opens. The calls below are about this list."""


@command
def typed_to_choose(element: Element, /) -> None: ...


@question
def option(element: Element, /, *, wanted: str, peek: bool) -> shapes.OptionFacts | shapes.CanType | shapes.Suggestion:
    """With `peek`, does not wait for the option when there is a field to type it into."""


@question
def reach_option(element: Element, /, *, wanted: str) -> ReachedFacts: ...


@question
def chosen(element: Element, /, *, wanted: str, option: str, verify: bool) -> shapes.Chosen:
    """Holds once the list shows the choice. `option` is the handle of what was clicked."""


@command
def has_more_options(element: Element, /) -> bool: ...


@command
def stays_open(element: Element, /) -> bool: ...


@question
def blank_spot(element: Element, /) -> ReachedFacts:
    """Where a click beside this list does nothing but close it."""


@question
def shown_once_closed(element: Element, /, *, wanted: str) -> None:
    """Holds once the closed list shows the choice, or the page shows its words in one more place than before."""


@command
def is_passed_over(element: Element, /, *, wanted: str, next: str) -> bool:
    """Whether a list that was typed into offers just that text, while the next action goes to something else."""


# Secrets in screenshots


@command
def shown_text(*, full_page: bool, limit: int) -> str | None:
    """The text that a picture would show, or null when it is longer than the limit."""


@command
def cover(*, spans: list[tuple[int, int]]) -> None:
    """Paints over parts of what `shownText` gave, counted in UTF-16 units."""


@command
def uncover() -> None: ...
