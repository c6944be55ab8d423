"""A mouse that moves and clicks. It does not drag."""

import asyncio

from .connection import Message, Session
from .keyboard import Keyboard

_BUTTON_BITS = {"left": 1, "right": 2}


class Mouse:
    def __init__(self, session: Session, keyboard: Keyboard) -> None:
        self._session, self._keyboard = session, keyboard
        self._x = self._y = 0.0

    async def move(self, x: float, y: float, steps: int = 1) -> None:
        left, top = self._x, self._y
        for step in range(1, steps + 1):
            await self._send("mouseMoved", left + (x - left) * step / steps, top + (y - top) * step / steps)

    async def click(self, x: float, y: float, button: str = "left", click_count: int = 1) -> None:
        """All its events go out together, so the page has no time to move between them."""
        events = [self._send("mouseMoved", x, y)]
        for count in range(1, click_count + 1):
            pressed = {"button": button, "clickCount": count}
            events.append(self._send("mousePressed", x, y, **pressed, buttons=_BUTTON_BITS[button], force=0.5))
            events.append(self._send("mouseReleased", x, y, **pressed, buttons=0))
        await asyncio.gather(*events)

    def _send(self, kind: str, x: float, y: float, **more: object) -> asyncio.Future[Message]:
        self._x, self._y = x, y
        event = {"type": kind, "x": x, "y": y, "modifiers": self._keyboard.modifiers, **more}
        return self._session.send("Input.dispatchMouseEvent", event)
