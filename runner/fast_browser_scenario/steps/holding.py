"""`hold`: keys that stay down while the mouse is used."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated

from pydantic import AfterValidator

from ..browser.input.keys import is_foreign_key
from ..core.diagnostics import Problem
from ..core.fields import Mistake, one_or_more
from .actions import Action
from .keyboard import key_names
from .scene import Scene


def _each_key(written: list[str]) -> list[str]:
    names = list(dict.fromkeys(name for keys in written for name in key_names(keys)))
    if any(map(is_foreign_key, names)):
        raise Mistake("this key cannot be held down", "hold a key of the US keyboard, such as Shift, Ctrl or Space")
    return names


class Holding(Action):
    hold: Annotated[list[str], AfterValidator(_each_key), one_or_more(str)] = []
    """Keys to hold down meanwhile, such as Shift, Ctrl+Alt or Space. Mod is Cmd on a Mac, and Ctrl elsewhere."""

    @asynccontextmanager
    async def keys_held(self, scene: Scene) -> AsyncIterator[None]:
        """The keys are let go however the step ends, or they would change every later click."""
        from playwright.async_api import Error

        session, keyboard = scene.session, scene.page.keyboard
        try:
            for key in self.hold:
                await session.wait_for_page(keyboard.down(key))
            yield
        finally:
            with suppress(Error, Problem):  # The tab may have closed, or be stuck.
                for key in reversed(self.hold):
                    await session.wait_for_page(keyboard.up(key))
