"""A check that would have noticed a refused write, from what the two runs showed differently."""

import re
from collections.abc import Iterable

from ..browser.reading.misses import as_yaml
from ..core.diagnostics import Place
from ..core.proofs import Suggestion
from ..core.redaction import Redactor
from ..core.results import Evidence
from ..core.words import holds_text
from .trial import BrokenTrial
from .views import UNIQUE_MARK, View
from .writes import shape_of

LONGEST_CHECK = 80
MOST_LINES_COMPARED = 300
_CHANGES_BY_ITSELF = re.compile(r"\d:\d\d|\d{4}|\bago\b|\bjust now\b|\d ?ms\b", re.IGNORECASE)


def suggest(trial: BrokenTrial, redactor: Redactor) -> tuple[Suggestion, list[Evidence]]:
    """With the pictures of the two pages that it comes from."""
    sound, write, steps = trial.sound, trial.wanted, trial.planned.phases["steps"]
    before = set(sound.lines_before.get(write.step, []))

    def place(index: int) -> Place:
        """In the scenario's own file, since a flow is shared; but not past the flow's further steps."""
        uses = [step.call.places()[-1] if step.call else None for step in steps[index : index + 2]]
        return uses[0] if uses[0] and uses[0] not in uses[1:] else steps[index].place()

    points = sorted(done for done in sound.views.keys() & trial.views.keys() if done > write.step)
    pairs = [(sound.views[done], trial.views[done], done, False) for done in points]
    if sound.loaded_again and trial.loaded_again:
        pairs.append((sound.loaded_again, trial.loaded_again, len(steps), True))
    for good, broken, done, is_reloaded in pairs:
        if found := _difference(good, broken, before, redactor):
            check, reason = found
            written = [*(["- reload"] if is_reloaded else []), check.replace(UNIQUE_MARK, "${unique}")]
            reason = f"the page looks the same at first, but after a reload {reason}" if is_reloaded else reason
            return Suggestion(steps=written, after=place(done - 1), reason=reason), [good.picture, broken.picture]
    check = f"- see_request: {write.method} {write.shape}"
    suggestion = Suggestion(
        steps=[f"{check}\n  status: {sound.statuses.get(write, 200)}"],
        after=place(write.step),
        reason="the page showed nothing that tells the two runs apart, so check the request itself",
    )
    return suggestion, [view.picture for good, broken, *_ in pairs[:1] for view in (good, broken)]


def checks_only_old_words(trial: BrokenTrial) -> bool:
    """Whether all that follows the write is `see`, of words that the page showed before it."""
    write = trial.wanted
    before = "\n".join(trial.sound.lines_before.get(write.step, []))
    action, *later = trial.planned.phases["steps"][write.step :]
    seen = [step.data.get("see") if step.data.keys() <= {"see", "timeout", "name"} else None for step in later]
    texts = [text for each in seen for text in (each if isinstance(each, list) else [each])]
    return not action.kind.checks(action.data) and all(
        isinstance(text, str) and holds_text(before, text) for text in texts
    )


def _difference(good: View, broken: View, before: set[str], redactor: Redactor) -> tuple[str, str] | None:
    """A step, and why it tells the two apart. `before` is what the page showed before the write."""
    came = _best((line for line in good.lines if line not in before), broken, redactor)
    if came:
        return f"- see: {as_yaml(came)}", "it shows these words only when the write goes through"
    if shape_of(good.path, UNIQUE_MARK) != shape_of(broken.path, UNIQUE_MARK):
        path = redactor.text(shape_of(good.path, UNIQUE_MARK))
        return f"- see_url: {path}", "it gets to this address only when the write goes through"
    # Words that only the refusal brought, such as an error, would not show if the app failed in silence.
    if went := _best((line for line in broken.lines if line in before), good, redactor):
        return f"- not_see: {as_yaml(went)}", "these words go away only when the write goes through"
    if stayed := _best(good.lines, broken, redactor):
        return f"- see: {as_yaml(stayed)}", "it shows these words only when the write goes through"
    return None


def _best(lines: Iterable[str], other: View, redactor: Redactor) -> str | None:
    """Of the lines that the other page lacks: one with something that was typed, then one without figures."""
    known, text = set(other.lines), "\n".join(other.lines)
    usable = [
        line
        for line in dict.fromkeys(lines)
        if line not in known and 1 < len(line) <= LONGEST_CHECK and not _CHANGES_BY_ITSELF.search(line)
    ]
    lacking = [
        line for line in usable[:MOST_LINES_COMPARED] if redactor.text(line) == line and not holds_text(text, line)
    ]

    def rank(line: str) -> tuple[bool, bool]:
        is_typed = UNIQUE_MARK in line or redactor.log(line) != line
        return not is_typed, any(map(str.isdigit, line))

    return min(lacking, key=rank, default=None)
