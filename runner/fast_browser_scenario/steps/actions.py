"""What all actions share: `optional`, `dialog` and `then`."""

from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from ..browser.reading.misses import Missed
from ..core.addresses import WrittenUrlPattern
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches, Mistake, Words, Written, one_or_more, quoted
from ..core.targets import Target
from ..core.text import clip, duration
from ..core.words import holds_text
from .base import Step
from .scene import Scene
from .seeing import not_see, see, see_title, see_url


class DialogAnswer(Written):
    """How to answer an alert, confirm or prompt."""

    accept: bool | str | None = None
    """The text to type into a prompt, or true."""
    dismiss: bool = False
    """With true, cancel it."""
    see: Words | Matches | None = None
    """Text that the dialog must show."""


class Then(Written):
    """What must be true after the action."""

    see: Annotated[list[Target], one_or_more(Target)] = []
    """As the step see."""
    not_see: Annotated[list[Target], one_or_more(Target)] = []
    """As the step not_see."""
    see_url: WrittenUrlPattern | Matches | None = None
    """As the step see_url."""
    see_title: Words | Matches | None = None
    """As the step see_title."""

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if not self.model_fields_set:
            raise Mistake("then checks nothing", "write it like then: {see: Saved}")
        return self

    async def check(self, scene: Scene) -> None:
        if self.see_url:
            await see_url(scene, self.see_url)
        if self.see_title:
            await see_title(scene, self.see_title)
        for target in self.see:
            await see(scene, target)
        for target in self.not_see:
            await not_see(scene, target)


class Action(Step):
    """A step that does something to the page."""

    optional: bool = False
    """With true, the step is skipped when its target does not appear."""
    dialog: Literal["accept", "dismiss"] | DialogAnswer | None = None
    """How to answer the browser dialog that this opens: accept, dismiss, or {accept: TEXT, see: TEXT}."""
    then: Then | None = None
    """What must be true afterwards: see, not_see, see_url or see_title."""

    @classmethod
    def checks(cls, written: dict[str, Any]) -> bool:
        answer = written.get("dialog")
        return bool(written.keys() & {"then", "download", "status"}) or (isinstance(answer, dict) and "see" in answer)

    async def act(self, scene: Scene) -> None:
        raise NotImplementedError

    async def perform(self, scene: Scene) -> None:
        answer = DialogAnswer(dismiss=self.dialog == "dismiss") if isinstance(self.dialog, str) else self.dialog
        if answer:
            typed = answer.accept if isinstance(answer.accept, str) else None
            scene.run.redactor.add_typed(typed or "")
            expected = scene.session.dialogs.expect(not answer.dismiss and answer.accept is not False, typed)
        try:
            await self.act(scene)
        except Missed as missed:
            if not (self.optional and missed.never_appeared and scene.clock.mutation == "not_attempted"):
                raise
            scene.step.status = "skipped"
            return
        finally:
            used = [clip(scene.run.redactor.log(each.description), 200) for each in scene.input.used]
            scene.step.acted_on = list(dict.fromkeys(used))
            scene.input.used.clear()
        if answer:
            await scene.clock.until(lambda: expected.said is not None)
            _check_dialog(scene, expected.said, answer.see)
        if self.then:
            scene.clock.restart()
            await self.then.check(scene)


def _check_dialog(scene: Scene, said: str | None, wanted: str | Matches | None) -> None:
    if said is None:
        raise Problem(
            Code.UNMET,
            f"no browser dialog opened in {duration(scene.clock.step_seconds)}",
            hint="dialog: is for the browser's alert, confirm and prompt; in one that the page draws, click a button",
        )
    if wanted and not holds_text(said, wanted):
        actual = clip(scene.run.redactor.text(said[:4000]), 300)
        raise Problem(Code.UNMET, "the dialog says something else", expected=quoted(wanted), actual=actual)
