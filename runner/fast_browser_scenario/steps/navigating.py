"""Steps that go to a page."""

from functools import partial
from typing import ClassVar

from pydantic import Field

from ..browser.backends.errors import no_history
from ..core.addresses import Address, absolute
from ..core.fields import Nothing
from ..core.origins import MAIL_ORIGIN
from .actions import Action
from .base import step
from .rehearsal import Rehearsal
from .scene import Scene


class Navigation(Action):
    status: int | None = Field(None, ge=100, le=599)
    """The HTTP status that the page must have. Without it, 400 and above fail."""


@step
class Open(Navigation):
    """Go to a page.

    Example:
        - open: /login
    """

    open: Address
    """A path on the server, or a whole http:// or https:// address."""

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.visit(self.open)

    async def act(self, scene: Scene) -> None:
        await scene.input.navigate(partial(scene.page.goto, absolute(self.open, scene.run.base_url)), self.status)


@step
class Reload(Navigation):
    """Load the page again.

    Example:
        - reload
    """

    stands_alone: ClassVar[bool] = True
    reload: Nothing = None
    """Takes no value."""

    async def act(self, scene: Scene) -> None:
        await scene.input.navigate(scene.page.reload, self.status)


@step
class Back(Navigation):
    """Press the browser's Back button. From a mail, go back to the tab that was current before it.

    Example:
        - back
    """

    stands_alone: ClassVar[bool] = True
    back: Nothing = None
    """Takes no value."""

    async def act(self, scene: Scene) -> None:
        tabs = scene.session.tabs
        if scene.page.url.startswith(f"{MAIL_ORIGIN}/") and (before := tabs.current.opener):
            tabs.select(before)  # A mail is the first page of its tab.
            await scene.session.wait_for_page(scene.page.bring_to_front())
        else:
            await _travel(scene, -1, self.status)


@step
class Forward(Navigation):
    """Press the browser's Forward button.

    Example:
        - forward
    """

    stands_alone: ClassVar[bool] = True
    forward: Nothing = None
    """Takes no value."""

    async def act(self, scene: Scene) -> None:
        await _travel(scene, 1, self.status)


async def _travel(scene: Scene, steps: int, status: int | None) -> None:
    backend = scene.session.backend
    await scene.input.wait_until_ready_to_leave()  # A page that a click has just led to may not be in the history yet.
    if not await scene.session.wait_for_page(backend.has_history(scene.page, steps)):
        raise no_history(steps)
    await scene.input.navigate(partial(backend.travel, scene.page, steps), status)
