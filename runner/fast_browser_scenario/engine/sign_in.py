"""The `session` setting: its steps are done once for each server, and later runs get what they stored."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack

from ..browser.session.browser_session import BrowserSession
from ..browser.session.contexts import SignIn
from ..core.templates import UNKNOWN
from ..spec.step_lists import PlannedStep
from ..spec.variables import Variables
from ..steps import Scene
from .resources import RunResources


async def sign_in(
    scene: Scene,
    steps: list[PlannedStep],
    perform_on: Callable[[BrowserSession], Awaitable[None]],
    resources: RunResources,
    exit_stack: AsyncExitStack,
) -> None:
    """Sign a browser in. The first run that needs these steps does them with `perform_on`, in a separate context."""
    site, variables = resources.site, resources.variables
    key = scene.person, *_with_values(steps, variables)
    async with site.signing_in:
        if key not in site.sessions:
            # After a failure this context stays open until the run closes, for the evidence.
            own_stack = await exit_stack.enter_async_context(AsyncExitStack())
            separate = await resources.open_session(own_stack, is_first=False)
            # What the sign-in saves must not reach this run's steps, since the other runs would not have it.
            saved = dict(variables.saved)
            await perform_on(separate)
            variables.saved.clear()
            variables.saved.update(saved)
            site.sessions[key] = await SignIn.taken_from(separate)
            await own_stack.aclose()
    if resources.worker_tab and resources.worker_tab.tab:
        for stored in site.sessions[key].state.get("origins", []):
            resources.worker_tab.tab.footprint.visit(stored["origin"])
    await site.sessions[key].give_to(scene.session, replace=not resources.settings.profile)


def _with_values(steps: list[PlannedStep], variables: Variables) -> list[Hashable]:
    """Equal for sign-ins that do the same. What the steps will save themselves, such as a code, is left open."""
    own = {name: UNKNOWN for step in steps for name in step.kind.saves(step.data)}
    known = variables.with_saved(own)
    return [
        (step.document.path, step.node.line, *(known.value(name, step.call) for name in step.reads)) for step in steps
    ]
