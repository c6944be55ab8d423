"""The settings for longer journeys: `people`, `whenever` and `prove`."""

from typing import Annotated, Self

from pydantic import Field, WithJsonSchema

from ..core.addresses import WrittenCallPattern
from ..core.fields import Written, one_or_more
from ..core.origins import WrittenOrigin
from ..core.targets import Target
from .blocks import Session


class PersonSettings(Written):
    """Someone with cookies, storage and tabs of their own."""

    session: Session | None = None
    """How this person signs in. Without it, they are signed out."""


NoSettings = Annotated[None, WithJsonSchema({"enum": [None]})]


class Banner(Written):
    """Something that shows when it likes, and how to get rid of it."""

    see: Target
    """Words that it shows, or a target."""
    click: Target
    """What to click so that it goes away."""
    within: Target | None = Field(None, alias="in")
    """Look for both only inside this."""

    def targets(self) -> tuple[Target, Target]:
        return self.see.narrowed(self.within), self.click.narrowed(self.within)


class Proving(Written):
    """Which writes the command prove refuses."""

    exclude: Annotated[list[WrittenCallPattern], one_or_more(WrittenCallPattern, or_none=True)] = []
    """Writes that no scenario needs to notice, such as POST /api/statistics/*."""
    include: Annotated[list[WrittenOrigin], one_or_more(WrittenOrigin, or_none=True)] = []
    """Origins that belong to the app besides the base URL's, such as https://api.example.com."""

    def joined(self, other: Self) -> Self:
        return self.model_copy(update={name: [*value, *getattr(other, name)] for name, value in self})
