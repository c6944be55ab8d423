"""Browser tests that anyone can write. From Python: `check(...)` and `run(...)`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import Report, RunResult, check, run

__all__ = ["Report", "RunResult", "check", "run"]


def __getattr__(name: str) -> object:
    # Loaded on first use, since the command and every pytest session import this package.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import api

    return getattr(api, name)
