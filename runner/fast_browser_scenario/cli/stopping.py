"""Signals for a command that has started nothing. Once something has started, the engine hears them itself."""

import signal
from typing import NoReturn

from ..processes.system import system


class Stopped(BaseException):
    def __init__(self, number: int) -> None:
        self.exit_code = 128 + number


def stop_on_signals() -> None:
    """The first one raises Stopped, and later ones are held back."""

    def stop(number: int, _: object) -> NoReturn:
        system.hold_signals()
        raise Stopped(number)

    for number in system.heeded_signals():
        signal.signal(number, stop)
