"""A US keyboard."""

import re
import string
from dataclasses import dataclass

from playwright.async_api import Error

from .connection import Session

MODIFIER_BITS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}


@dataclass(frozen=True)
class _Key:
    key: str
    code: str
    number: int
    """Windows' code for it, which pages read as `keyCode`."""
    text: str = ""


_NAMED = {
    **{"Backspace": 8, "Tab": 9, "CapsLock": 20, "Escape": 27, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36},
    **{"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Insert": 45, "Delete": 46},
    **{"ContextMenu": 93, **{f"F{number}": 111 + number for number in range(1, 13)}},
}
# Each with its number, and what it types without and with Shift.
_TYPING = {
    **{f"Key{letter}": (ord(letter), letter.lower() + letter) for letter in string.ascii_uppercase},
    **{f"Digit{digit}": (ord(digit), digit + sign) for digit, sign in zip(string.digits, ")!@#$%^&*(", strict=True)},
    **{"Semicolon": (186, ";:"), "Equal": (187, "=+"), "Comma": (188, ",<"), "Minus": (189, "-_")},
    **{"Period": (190, ".>"), "Slash": (191, "/?"), "Backquote": (192, "`~"), "BracketLeft": (219, "[{")},
    **{"Backslash": (220, "\\|"), "BracketRight": (221, "]}"), "Quote": (222, "'\"")},
}
_MODIFIERS = {"Shift": 16, "Control": 17, "Alt": 18, "Meta": 91}
_KEYS = {
    **{name: _Key(name, name, number) for name, number in _NAMED.items()},
    **{name: _Key(name, f"{name}Left", number) for name, number in _MODIFIERS.items()},
    **{typed: _Key(typed, code, number, typed) for code, (number, pair) in _TYPING.items() for typed in pair},
    **dict.fromkeys(["Enter", "\n", "\r"], _Key("Enter", "Enter", 13, "\r")),
    **dict.fromkeys(["Space", " "], _Key(" ", "Space", 32, " ")),
}
_KEYS["ControlOrMeta"] = _KEYS["Control"]


class Keyboard:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._held: set[_Key] = set()

    @property
    def modifiers(self) -> int:
        return sum(MODIFIER_BITS.get(each.key, 0) for each in self._held)

    async def down(self, name: str) -> None:
        key = _key(name)
        is_repeated = key in self._held
        self._held.add(key)
        text = "" if self.modifiers & ~MODIFIER_BITS["Shift"] else key.text
        await self._send(
            "keyDown" if text else "rawKeyDown", key, text=text, unmodifiedText=text, autoRepeat=is_repeated
        )

    async def up(self, name: str) -> None:
        self._held.discard(_key(name))
        await self._send("keyUp", _key(name))

    async def press(self, keys: str) -> None:
        """Such as `Control+k`, or `Control++`."""
        names = re.findall(r"(.[^+]*)\+?", keys, re.DOTALL)
        for name in names:
            await self.down(name)
        for name in reversed(names):
            await self.up(name)

    async def type(self, text: str) -> None:
        for character in text:
            await (self.press if character in _KEYS else self.insert_text)(character)

    async def insert_text(self, text: str) -> None:
        await self._session.send("Input.insertText", {"text": text})

    async def _send(self, kind: str, key: _Key, **more: object) -> None:
        event = {"type": kind, "key": key.key, "code": key.code, "windowsVirtualKeyCode": key.number}
        state = {"modifiers": self.modifiers, "location": int(key.key in _MODIFIERS)}
        await self._session.send("Input.dispatchKeyEvent", {**event, **state, **more})


def _key(name: str) -> _Key:
    if name not in _KEYS:
        raise Error(f'Unknown key: "{name}"')
    return _KEYS[name]
