"""Steps for the keyboard."""

import re
from contextlib import suppress
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import AfterValidator, Field

from ..browser.input import keys
from ..browser.reading import protocol
from ..browser.reading.questions import Element, PageChanged
from ..browser.reading.shapes import Purpose
from ..core.fields import Mistake
from ..core.redaction import MASK
from ..core.targets import Target
from ..core.text import closest
from .actions import Action
from .base import Aimed, step
from .scene import Scene

_MODIFIERS = {
    **{"ctrl": "Control", "control": "Control", "shift": "Shift", "alt": "Alt", "option": "Alt"},
    **{"meta": "Meta", "cmd": "Meta", "command": "Meta", "win": "Meta", "mod": "ControlOrMeta"},
    "controlormeta": "ControlOrMeta",
}
_NAMED = "Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown Space ContextMenu CapsLock".split()  # noqa: SIM905
_SHIFTED = str.maketrans("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?')
_KEYS = {
    **{name.lower(): name for name in [*_NAMED, *(f"F{number}" for number in range(1, 13))]},
    **{
        spelling: f"Arrow{way.title()}"
        for way in ("up", "down", "left", "right")
        for spelling in (way, f"arrow{way}", f"{way}arrow")
    },
    **{"return": "Enter", "esc": "Escape", "del": "Delete", "spacebar": "Space", "plus": "+", "minus": "-"},
    **_MODIFIERS,
}


def _with_held(character: str, held: list[str]) -> str:
    """Ctrl+K means the K key, not a capital, and Shift+/ gives a question mark."""
    if held == ["Shift"]:
        character = character.translate(_SHIFTED)
    cased = character.upper() if "Shift" in held else character.lower() if held else character
    return cased if len(cased) == 1 else character


def key_names(written: str) -> list[str]:
    """`ctrl+k` as the browser names its keys. Raises a Mistake."""
    *held, last = [part.strip() or "Space" for part in re.split(r"(?<=[^+\s])\s*\+", normalize("NFC", written))]
    names: list[str] = []
    for part, known in [*((each, _MODIFIERS) for each in held), (last, _KEYS)]:
        word = re.sub(r"[\s_-]", "", part).lower()
        if known is _KEYS and len(part) == 1 and keys.has_key(part):
            names.append(_with_held(part, names))
        elif word in known:
            names.append(known[word])
        else:
            near = closest(word, known)
            hint = (
                f'did you mean "{known[near]}"?' if near else "write a key such as Enter or Ctrl+K; for text, use type"
            )
            raise Mistake("this is not a key", hint)
    return names


class Keying(Action, Aimed):
    into: Target | None = None
    """Where the keys go. By default the field that the last action filled, or else where the focus is."""

    async def focus(self, scene: Scene, purpose: Purpose, is_urgent: bool = False) -> tuple[Element | None, bool]:
        """The field that takes the keys, if one is known, and whether it is for a password."""
        await scene.finder.ask(protocol.ready_for_keys(is_urgent=is_urgent))
        field = scene.input.last_filled
        if self.into:
            field = await scene.input.reach(self.aimed(self.into), purpose, "use")
        with suppress(PageChanged):
            if field and field.frame.page is scene.page:
                focused = await scene.finder.run(protocol.focus(field, keeps_selection=self.into is not None))
                scene.input.used.append(field)
                if focused["needsEndKey"]:
                    await scene.input.dispatch(scene.page.keyboard.press("End"))
                return field, focused["secret"]
        is_secret = False
        for frame in await scene.session.documents_of(scene.page):
            with suppress(PageChanged):
                is_secret |= (await scene.finder.run(protocol.focus(), frame))["secret"]
        return None, is_secret


@step
class Type(Keying):
    """Type text one key at a time, after whatever the field holds, or in place of text that the page has selected.
    Use it where suggestions appear as you type.

    Example:
        - type: Lis
          into: City
    """

    type: str = Field(min_length=1)
    """The text."""

    @classmethod
    def subject(cls, written: dict[str, Any]) -> str:
        return MASK

    async def act(self, scene: Scene) -> None:
        scene.run.redactor.add_typed(self.type)
        field, is_secret = await self.focus(scene, "type")
        if is_secret:
            scene.run.redactor.add_secret(self.type)
        frame = field.frame if field else await keys.focused_frame(scene.finder, scene.page)
        await keys.type_where_focused(scene.input, self.type, frame, field)


@step
class Press(Keying):
    """Press a key, or several together.

    Example:
        - press: Enter
        - press: Ctrl+K
    """

    press: Annotated[str, AfterValidator(lambda written: "+".join(key_names(written)))]
    """A key such as Enter, Tab, Escape, Down, é or Ctrl+K."""

    async def act(self, scene: Scene) -> None:
        field, _ = await self.focus(scene, "key", is_urgent=self.press == "Escape")
        await scene.input.send(keys.press(scene.finder, scene.page, self.press), field)
