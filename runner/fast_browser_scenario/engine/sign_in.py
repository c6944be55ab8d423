"""The `session` setting: its steps are done once for each server, and later runs get what they stored."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from ..browser.session.browser_session import BrowserSession
from ..browser.session.contexts import SignIn
from ..spec.step_lists import PlannedStep
from .resources import RunResources


async def sign_in(
    session: BrowserSession,
    steps: list[PlannedStep],
    perform_on: Callable[[BrowserSession], Awaitable[None]],
    resources: RunResources,
    exit_stack: AsyncExitStack,
) -> None:
    """Sign `session` in. The first run that needs these steps does them with `perform_on`, in a separate context."""
    site, variables = resources.site, resources.variables
    key = tuple(
        (step.document.path, step.node.line, *(variables.value(name, step.call) for name in step.reads))
        for step in steps
    )
    async with site.signing_in:
        if key not in site.sessions:
            # After a failure this context stays open until the run closes, for the evidence.
            own_stack = await exit_stack.enter_async_context(AsyncExitStack())
            separate = await resources.open_session(own_stack, is_first=False)
            await perform_on(separate)
            site.sessions[key] = await SignIn.taken_from(separate)
            await own_stack.aclose()
    if resources.worker_tab and resources.worker_tab.tab:
        for stored in site.sessions[key].state.get("origins", []):
            resources.worker_tab.tab.footprint.visit(stored["origin"])
    await site.sessions[key].give_to(session, replace=not resources.settings.profile)
