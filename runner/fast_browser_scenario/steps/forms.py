"""Steps that put values into controls."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, PlainValidator, model_validator

from ..browser.input.fields import set_picker, step_to, type_into, type_segments
from ..browser.input.lists import choose
from ..browser.input.tooltips import or_icon_with_tooltip
from ..browser.reading import protocol
from ..browser.reading.misses import Miss
from ..browser.reading.questions import Element, PageChanged, Reached
from ..browser.reading.shapes import Grip, LeftField
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import ANSWERS, ExistingFile, Matches, Mistake, one_or_more
from ..core.targets import Target
from ..core.text import duration, listing
from .actions import Action
from .base import Aimed, in_short, step
from .scene import Scene
from .values import read_back

_TICKS = {**ANSWERS, "checked": True, "unchecked": False, "1": True, "0": False, "x": True, "": False}


def _target_exactly_when_with_is_there(schema: dict[str, Any]) -> None:
    """Labels such as Code and Search are ARIA roles too, so the mapping alone cannot tell."""
    pairs, target = schema["properties"]["fill"].pop("anyOf")
    schema["if"] = {"required": ["with"]}
    schema["then"] = {"properties": {"fill": target}}
    schema["else"] = {"properties": {"fill": {"anyOf": [pairs, pairs["additionalProperties"]]}}}


@step
class Fill(Action, Aimed):
    """Put values into fields, and check that they stay there. It works on text, dates, lists, tick boxes, sliders,
    rich text and groups of radio buttons.

    Example:
        - fill:
            Email: ada@example.test
            Country: Norway
            Send me news: yes
        - fill: {placeholder: Search}
          with: lamps
    """

    model_config = ConfigDict(json_schema_extra=_target_exactly_when_with_is_there)

    fill: Annotated[
        dict[str, str] | Target, PlainValidator(lambda checked: checked, json_schema_input_type=dict[str, str] | Target)
    ]
    """Each field's label and its value, or one target when `with` is there."""
    value: str | None = Field(None, alias="with")
    """The value for the one target."""
    verify: bool | str | Matches = True
    """For a field that reformats what is typed: what it must hold afterwards, or false."""

    @model_validator(mode="before")
    @classmethod
    def _is_a_target_with_with(cls, written: Any) -> Any:
        if "with" in written:
            return {**written, "fill": Target.model_validate(written["fill"])}
        if not isinstance(written["fill"], dict) or not written["fill"]:
            raise Mistake("fill needs a value", "add with: VALUE under it, or write fill: {Label: value}", "fill")
        if not all(map(str.strip, written["fill"])):
            raise Mistake("a field's label is empty", "write the words that stand beside the field", "fill")
        return written

    @model_validator(mode="after")
    def _verifies_one_field(self) -> Self:
        if not isinstance(self.verify, bool) and len(self.targets()) > 1:
            raise Mistake("verify with a text is for one field", "give that field a fill step of its own", "verify")
        return self

    @classmethod
    def subject(cls, written: dict[str, Any]) -> str:
        return in_short(written["fill"] if "with" in written else list(written["fill"]))

    def targets(self) -> list[Target]:
        return [self.fill] if isinstance(self.fill, Target) else [Target.words(label) for label in self.fill]

    async def act(self, scene: Scene) -> None:
        values = [self.value or ""] if isinstance(self.fill, Target) else list(self.fill.values())
        for value in values:
            scene.run.redactor.add_typed(value)
        for target, value in zip(self.targets(), values, strict=True):
            scene.clock.restart()
            await self._fill_one(scene, self.aimed(target), value)

    async def _fill_one(self, scene: Scene, target: Target, value: str) -> None:
        page_input = scene.input
        field, value = await _field_for(scene, target, value)
        if field.facts["secret"]:
            scene.run.redactor.add_secret(value)
        is_answer = value.strip().lower() in _TICKS
        if field.kind == "tick" and (not field.facts["radios"] or (is_answer and field.facts["isNamedRadio"])):
            if not is_answer:
                raise Problem(Code.UNMET, f"{field} is a tick box", hint="give it yes or no")
            await page_input.set_ticked(target, _TICKS[value.strip().lower()])
        elif field.kind in ("select", "list") or field.facts["radios"]:
            await choose(page_input, field, [value], verify=self.verify is not False)
            if field.kind == "select":
                with suppress(PageChanged):
                    await scene.finder.run(protocol.blur(field))
        else:
            await self._enter(scene, target, field, value)
        page_input.last_filled, page_input.typed_in_list = field, value if field.facts["isList"] else None

    async def _enter(self, scene: Scene, target: Target, field: Reached, value: str) -> None:
        match field.kind:
            case "text":
                await type_into(scene.input, field, value, key_by_key=self.verify is not True)
            case "picker":
                value = await set_picker(scene.input, field, value)
            case "segments":
                value = await type_segments(scene.input, field, value)
            case "stepper":
                await step_to(scene.input, field, value)
            case _:
                advice = "use upload for it" if field.kind == "file" else "name the field by its label"
                raise Problem(Code.NOT_ACTIONABLE, f"{field} is not something to type into", hint=advice)
        if field.kind == "stepper" or field.facts["type"] == "range":
            await scene.finder.settle()  # Apps take a slider's value only once it has stood still for a moment.
        # A field that is complete may submit its form at once, and then there is nothing left to read.
        with suppress(PageChanged):
            left = await scene.finder.run(protocol.leave(field))
            if self.verify is True and left.get("keptText") and left["value"] != value:
                field, left = await _type_after_click(scene, field, value, left)
            if self.verify is not False:
                if left["isGone"] and (successor := await _drawn_again(scene, target, field)):
                    field, left["value"] = successor, await scene.finder.run(protocol.value(successor))
                await read_back(
                    scene, field, value if self.verify is True else self.verify, left.get("before"), left["value"]
                )


async def _companion(scene: Scene, target: Target | Element, field: Reached, option: str = "") -> Element | None:
    """The nameless field after this one, for a value that this one cannot take. One caption may serve both."""
    is_by_caption = isinstance(target, Target) and target.kind == "words"
    facts = await scene.finder.run(protocol.companion(field, option=option)) if is_by_caption else None
    return Element(field.frame, facts, field.outer) if facts else None


async def _list_for(scene: Scene, target: Target | Element, first: Reached, option: str, grip: Grip) -> Reached:
    """The list beside the first control, if only that one offers the option."""
    if option and await _companion(scene, target, first, option):
        await scene.finder.settle()  # The first one's options may still be on their way.
        if second := await _companion(scene, target, first, option):
            scene.input.used.pop()
            return await scene.input.reach(second, "select", grip)
    return first


async def _field_for(scene: Scene, target: Target, value: str) -> tuple[Reached, str]:
    """The field that takes the value, and the value as that field spells it."""
    is_answer = value.strip().lower() in _TICKS
    field = await scene.input.reach(target, "fill", "edit", skips_ticks=not is_answer)
    if field.kind == "list":
        return await _list_for(scene, target, field, value, "edit"), value
    if field.kind == "select":
        option = await scene.finder.run(protocol.option_text(field, value=value))
        if option is None:
            await scene.finder.settle()  # Its options may still be on their way.
            option = await scene.finder.run(protocol.option_text(field, value=value))
        if option is not None:
            return field, option
    elif field.kind != "tick" or is_answer or await _names_a_radio(scene, field, value):
        return field, value
    if companion := await _companion(scene, target, field):
        scene.input.used.pop()
        field = await scene.input.reach(companion, "fill", "edit")
    return field, value


async def _names_a_radio(scene: Scene, field: Reached, value: str) -> bool:
    """False when the caption is that of one radio button, and no button of its group is called by the value."""
    if not field.facts["radios"]:
        return False
    return not field.facts["isNamedRadio"] or await scene.finder.run(protocol.has_radio(field, wanted=value))


async def _type_after_click(scene: Scene, field: Reached, value: str, left: LeftField) -> tuple[Reached, LeftField]:
    """A title that is edited in place takes no keys until it has been clicked."""
    await scene.finder.settle()
    if await scene.finder.run(protocol.value(field)) != left["value"]:
        return field, left
    await scene.input.click(field, "fill")
    field = await scene.input.reach(field, "fill", "edit")
    await type_into(scene.input, field, value, key_by_key=False)
    return field, await scene.finder.run(protocol.leave(field))


async def _drawn_again(scene: Scene, target: Target, field: Reached) -> Reached | None:
    """The field that stands where this one stood, under the same name. One that is simply gone has done its job."""
    if target.nth:
        return None
    answer = await scene.finder.once(protocol.find(target, purpose="fill"), explain_miss=True)
    if isinstance(answer, Miss):
        return None
    found = answer.element()
    is_same = found.handle.partition(":")[0] == field.handle.partition(":")[0] and found.kind == field.kind
    if not is_same or found.facts["box"] != field.facts["box"]:
        return None
    facts = field.facts.copy()
    facts["handle"] = found.handle
    return replace(field, facts=facts)


@step
class Select(Action, Aimed):
    """Choose from a list: the browser's own kind, one that the page draws, or a group of radio buttons.

    Example:
        - select: Norway
          from: Country
    """

    select: Annotated[list[str], one_or_more(str)]
    """The option's text, or a list of them."""
    control: Target | None = Field(None, alias="from")
    """The list. Without it, the only list that offers the option."""
    verify: bool = True
    """With false, do not check that the list then shows the choice."""

    async def act(self, scene: Scene) -> None:
        control: Target | Element
        if self.control:
            control = self.aimed(self.control)
        else:
            question = protocol.only_list(wanted=self.select[0], area=self.within)
            control = (await scene.finder.ask(question, _which_list)).element()
        reached = await scene.input.reach(control, "select", "use")
        reached = await _list_for(scene, control, reached, self.select[0], "use")
        await choose(scene.input, reached, self.select, self.verify)


def _which_list(miss: Miss) -> Problem | None:
    if miss.reason != "which_list":
        return None
    lists = [miss.quote(label, 60) for label in miss.facts["lists"]]
    return miss.problem(
        Code.AMBIGUOUS if lists else Code.NOT_FOUND,
        "several lists could be meant" if lists else f"found no list in {miss.waited}",
        actual=listing(lists) if lists else None,
        hint="add from: with the list's label",
    )


@step
class Check(Action, Aimed):
    """Tick a box, a switch or a radio button, unless it is ticked already.

    Example:
        - check: I accept the terms
    """

    check: Target
    """What to tick."""

    async def act(self, scene: Scene) -> None:
        await scene.input.set_ticked(self.aimed(self.check), True)


@step
class Uncheck(Action, Aimed):
    """Take the tick out of a box, or turn a switch off.

    Example:
        - uncheck: Send me news
    """

    uncheck: Target
    """What to untick."""

    async def act(self, scene: Scene) -> None:
        await scene.input.set_ticked(self.aimed(self.uncheck), False)


@step
class Upload(Action, Aimed):
    """Give files to a file field, or to a button that opens the file chooser.

    Example:
        - upload: _data/photo.png
          into: Choose a picture
    """

    upload: Annotated[list[ExistingFile], one_or_more(str)]
    """A file or a list of files."""
    into: Target | None = None
    """The field or button. Without it, the page's only file field."""

    async def act(self, scene: Scene) -> None:
        target = self.aimed(self.into or Target.model_validate({"css": "input[type=file]"}))
        choosers: list[Any] = []
        reach = partial(scene.input.reach, purpose="upload", grip="use")
        field = await or_icon_with_tooltip(scene.finder, target, reach, self.optional)
        if field.kind == "file":
            receiver = await scene.finder.handle_of(field)
        else:
            scene.page.once("filechooser", lambda chooser: choosers.append(chooser))
            await scene.input.click(field, "upload")
            if not await scene.clock.until(lambda: choosers):
                raise Problem(
                    Code.TIMEOUT,
                    f"{field} opened no file chooser in {duration(scene.clock.step_seconds)}",
                    hint="write into: with the words that you would click to choose a file",
                )
            receiver = choosers[0].element
        if await receiver.get_attribute("webkitdirectory") is not None:
            hint = "upload gives files, so write into: with a field or button that takes those"
            raise Problem(Code.NOT_ACTIONABLE, f"{field} takes only a whole folder", hint=hint)
        if len(self.upload) > 1 and await receiver.get_attribute("multiple") is None:
            raise Problem(Code.NOT_ACTIONABLE, f"{field} takes only one file", hint="give each file a step of its own")
        await scene.input.send(receiver.set_input_files(self.upload), field)
