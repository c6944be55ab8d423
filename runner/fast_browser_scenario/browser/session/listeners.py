"""Listeners for events that come with every request."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import TypeVar

Subject = TypeVar("Subject")

_ONE_PARAMETER = Signature([Parameter("subject", Parameter.POSITIONAL_ONLY)])


def with_signature(listener: Callable[[Subject], None]) -> Callable[[Subject], None]:
    """Playwright works out a listener's signature at each event, which costs more than our listeners do."""

    def call(subject: Subject) -> None:
        listener(subject)

    call.__signature__ = _ONE_PARAMETER  # type: ignore[attr-defined]
    return call
