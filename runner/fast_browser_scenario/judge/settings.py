"""Which model to ask, and how."""

from typing import Literal

from pydantic import Field

from ..core.addresses import WholeAddress
from ..core.fields import Duration, Words, Written


class Endpoint(Written):
    """The `judge` setting without its key."""

    url: WholeAddress
    """An OpenAI-compatible API, such as http://localhost:11434/v1."""
    model: Words
    """The name of a model there that takes pictures."""
    ask: Literal["form", "questions"] = "form"
    """form asks for all grades at once. questions asks one yes/no question at a time, which suits small models."""
    timeout: Duration = Field("60s", validate_default=True)
    """How long one picture may take, retries included."""
    parallel: int = Field(4, ge=1, le=64)
    """How many pictures are graded at once."""
