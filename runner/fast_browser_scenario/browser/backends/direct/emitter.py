"""Named events with listeners."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Listener = Callable[[Any], object]

_running: set[asyncio.Task[Any]] = set()
"""The event loop holds its tasks only weakly."""


def in_background(work: Coroutine[Any, Any, object]) -> None:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)


class Emitter:
    def __init__(self) -> None:
        self._listeners: dict[str, tuple[Listener, ...]] = {}

    def on(self, event: str, listener: Listener) -> None:
        self._listeners[event] = *self.listeners(event), listener

    def once(self, event: str, listener: Listener) -> None:
        def first(subject: object) -> object:
            self.remove_listener(event, first)
            return listener(subject)

        self.on(event, first)

    def remove_listener(self, event: str, listener: Listener) -> None:
        self._listeners[event] = tuple(each for each in self.listeners(event) if each != listener)

    def event_names(self) -> list[str]:
        return list(self._listeners)

    def listeners(self, event: str) -> tuple[Listener, ...]:
        return self._listeners.get(event, ())

    def emit(self, event: str, subject: object) -> None:
        for listener in self.listeners(event):
            if isinstance(work := listener(subject), Coroutine):
                in_background(work)
