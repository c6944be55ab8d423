"""Selenium IDE's variables, escapes and key names, as a scenario spells them."""

import re
from collections.abc import Iterator

from ..draft import Draft, identifier, unused
from ..yaml_writer import literal
from .conversion import NoCounterpart

REFERENCE = re.compile(r"\$\{(.*?)\}")
_BUILT_IN = ("env", "secrets", "base_url", "port", "scratch", "unique")
_KEY = re.compile(r"\$\{KEY_(\w+)\}")
_MODIFIERS = {"CTRL": "Ctrl", "CONTROL": "Ctrl", "ALT": "Alt", "SHIFT": "Shift", "META": "Meta", "COMMAND": "Meta"}
_KEYS = {
    **{
        name.upper(): name
        for name in ("Enter", "Tab", "Escape", "Space", "Backspace", "Delete", "Home", "End", "Insert")
    },
    **{
        f"{prefix}{side.upper()}": f"Arrow{side}"
        for side in ("Up", "Down", "Left", "Right")
        for prefix in ("", "ARROW_")
    },
    **{f"F{number}": f"F{number}" for number in range(1, 13)},
    **{"RETURN": "Enter", "ESC": "Escape", "BKSP": "Backspace", "BACK_SPACE": "Backspace", "DEL": "Delete"},
    **{"PAGE_UP": "PageUp", "PGUP": "PageUp", "PAGE_DOWN": "PageDown", "PGDN": "PageDown"},
}


class Variables:
    """What each of a test's variables stands for at this point of the test."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._texts = {"nbsp": " "}
        self._names = set(_BUILT_IN)

    def text(self, recorded: str) -> str:
        """Recorded text as scenario text."""
        pieces = REFERENCE.split(unescaped(recorded))
        if unknown := [name for name in pieces[1::2] if name not in self._texts]:
            raise NoCounterpart(f"no converted step sets the variable {identifier(unknown[0])}")
        return "".join(self._texts[piece] if index % 2 else literal(piece) for index, piece in enumerate(pieces))

    def store(self, name: str, recorded: str, secret: bool) -> None:
        text = self.text(recorded)
        if REFERENCE.search(recorded) or not text:
            self._texts[name] = text
        elif secret:
            self._texts[name] = self._draft.secret(unescaped(recorded))
        else:
            self._draft.settings.setdefault("vars", {})[self.declare(name)] = text

    def declare(self, name: str) -> str:
        """A scenario's variable is set once, so each new value gets a new name."""
        own_name = unused(identifier(name), self._names)
        self._names.add(own_name)
        self._texts[name] = f"${{{own_name}}}"
        return own_name

    def forget(self, name: str) -> None:
        self._texts.pop(name, None)


def unescaped(recorded: str) -> str:
    return re.sub(r"\\([\\nr])", lambda escape: {"n": "\n", "r": "\r"}.get(escape[1], "\\"), recorded.strip())


def keystrokes(recorded: str) -> Iterator[tuple[str, str]]:
    """`("type", text)` and `("press", key)` in order. As in WebDriver, a modifier stays down to the end."""
    held: list[str] = []
    for index, piece in enumerate(_KEY.split(recorded)):
        if index % 2 == 0:
            if held:
                yield from (("press", "+".join([*held, character])) for character in piece)
            elif piece:
                yield "type", piece
        elif piece in _MODIFIERS:
            held.append(_MODIFIERS[piece])
        elif piece in _KEYS:
            yield "press", "+".join([*held, _KEYS[piece]])
        else:
            raise NoCounterpart(f"the key {piece} is not known")
