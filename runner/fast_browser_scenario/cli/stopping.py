"""Signals for a command that has started nothing. Once something has started, the engine hears them itself."""

import signal
from typing import NoReturn


class Stopped(BaseException):
    def __init__(self, number: int) -> None:
        self.exit_code = 128 + number


def stop_on_signals() -> None:
    """The first one raises Stopped, and later ones are held back."""

    def stop(number: int, _: object) -> NoReturn:
        signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
        raise Stopped(number)

    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, stop)
