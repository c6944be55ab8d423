"""Which model to ask, and how."""

from typing import Literal

from pydantic import Field

from ..core.record import Record


class Endpoint(Record, frozen=True):
    """The `judge` setting without its key."""

    url: str
    model: str
    ask: Literal["form", "questions"] = "form"
    timeout_seconds: float = Field(120, gt=0)
    parallel: int = Field(4, ge=1)
