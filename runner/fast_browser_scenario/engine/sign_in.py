"""The `session` setting: its steps are done once for each server, and later runs get what they stored."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from ..browser.session.browser_session import BrowserSession
from ..browser.session.contexts import SignIn
from ..core.redaction import Redactor
from ..core.templates import UNKNOWN
from ..spec.plan import PlannedRun
from ..spec.step_lists import PlannedStep
from ..spec.variables import Variables
from ..steps import Scene
from .resources import RunResources
from .sign_out import View, has_ended, plans_to_sign_out, sent_sign_out

_SETTINGS_THAT_A_PAGE_SEES = {
    *("browser", "viewport", "theme", "locale", "timezone", "geolocation", "permissions"),
    *("http_auth", "headers", "ignore_https_errors"),
}


@dataclass(eq=False)
class StoredSignIn:
    key: Hashable
    sign_in: SignIn
    secrets: set[str]
    """What its steps typed. Every run that has it hides them in captures, as the run that did the steps does."""
    last_view: View
    runs: int = 0


class SignIns:
    """Those of one run: one for each person who has a `session`."""

    def __init__(self, planned: PlannedRun, resources: RunResources, exit_stack: AsyncExitStack) -> None:
        self.are_shared = not plans_to_sign_out(planned)
        """Set it to False, before the run opens, for sign-ins that no other run has."""
        self._resources, self._exit_stack = resources, exit_stack
        self._given: dict[Scene, StoredSignIn] = {}

    async def give(
        self, scene: Scene, steps: list[PlannedStep], perform_on: Callable[[BrowserSession], Awaitable[None]]
    ) -> None:
        """Sign a browser in. The first run that needs these steps does them with `perform_on`, in another context."""
        resources, redactor = self._resources, scene.run.redactor
        seen_by_pages = [getattr(resources.settings, name) for name in sorted(_SETTINGS_THAT_A_PAGE_SEES)]
        key = scene.person, scene.run.base_url, repr(seen_by_pages), *_with_values(steps, resources.variables)
        known = resources.site.sessions if self.are_shared else {}
        async with resources.site.signing_in:
            if key not in known:
                known[key] = await self._sign_in(key, perform_on, redactor)
            stored = self._given[scene] = known[key]
        stored.runs += 1
        redactor.own_secrets |= stored.secrets
        if resources.worker_tab and resources.worker_tab.tab:
            for site in stored.sign_in.state.get("origins", []):
                resources.worker_tab.tab.footprint.visit(site["origin"])
        await stored.sign_in.give_to(scene.session, replace=not resources.settings.profile)
        self._exit_stack.callback(lambda: self._forget(stored) if sent_sign_out(scene.session) else None)

    async def has_ended(self, scene: Scene) -> bool:
        """After a failure: whether the server no longer knows a sign-in that another run had too."""
        stored = self._given.get(scene)
        if not stored or stored.runs < 2 or not await has_ended(stored.sign_in, stored.last_view, self._resources):
            return False
        self._forget(stored)
        return True

    async def _sign_in(
        self, key: Hashable, perform_on: Callable[[BrowserSession], Awaitable[None]], redactor: Redactor
    ) -> StoredSignIn:
        variables = self._resources.variables
        # After a failure this context stays open until the run closes, for the evidence.
        own_stack = await self._exit_stack.enter_async_context(AsyncExitStack())
        separate = await self._resources.open_session(own_stack, is_first=False)
        # What the sign-in saves must not reach this run's steps, since the other runs would not have it.
        saved = dict(variables.saved)
        with redactor.collecting_secrets() as typed:
            await perform_on(separate)
        variables.saved.clear()
        variables.saved.update(saved)
        stored = StoredSignIn(key, await SignIn.taken_from(separate), typed, await View.of(separate))
        await own_stack.aclose()
        return stored

    def _forget(self, stored: StoredSignIn) -> None:
        """The next run signs in again."""
        if self._resources.site.sessions.get(stored.key) is stored:
            del self._resources.site.sessions[stored.key]


def _with_values(steps: list[PlannedStep], variables: Variables) -> list[Hashable]:
    """Equal for sign-ins that do the same. What the steps will save themselves, such as a code, is left open."""
    own = {name: UNKNOWN for step in steps for name in step.kind.saves(step.data)}
    known = variables.with_saved(own)
    return [
        (step.document.path, step.node.line, *(known.value(name, step.call) for name in step.reads)) for step in steps
    ]
