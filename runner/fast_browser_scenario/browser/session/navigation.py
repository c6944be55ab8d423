"""Opening pages."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from playwright.async_api import Error, Response

from ...core.codes import Code
from ...core.diagnostics import Problem
from ..backends.errors import NETWORK_FAILURE
from .browser_session import BrowserSession

Go = Callable[..., Awaitable[Response | None]]


async def navigate(session: BrowserSession, go: Go, status: int | None) -> None:
    """Run one of a page's own ways to navigate. A page of 400 or above fails, unless `status` is that."""
    page = session.page
    session.errors.expected_status = status
    try:
        with session.clock.acting():
            response = await _unless_kept(
                session, go(wait_until="domcontentloaded", timeout=session.clock.navigation_seconds * 1000)
            )
    except Error as error:
        if "ERR_BLOCKED_BY_CLIENT" in error.message and (stopped := session.traffic.documents.get(page.main_frame)):
            session.clock.mutation = "applied" if stopped.request.redirected_from else "not_attempted"
        session.clock.raise_problem()
        if error.name == "TimeoutError":
            raise session.clock.slow_navigation() from None
        if "interrupted by another navigation" in error.message:
            session.clock.mutation, response = "applied", None
        elif "Download is starting" in error.message:
            raise Problem(
                Code.NAVIGATION_FAILED, "this address is a download, not a page", hint="click its link, with download:"
            ) from None
        elif failure := NETWORK_FAILURE.search(error.message):
            raise not_loaded(failure[2] or page.url, failure[1]) from None
        else:
            raise
    finally:
        session.errors.expected_status = None
    session.clock.arrived()
    sent = session.traffic.documents.get(page.main_frame)
    answered = response.status if response else sent.status if sent and status else None
    if sent and status:
        sent.is_expected = True
    if answered != status and (status or (answered or 0) >= 400):
        raise Problem(
            Code.UNMET,
            f"{page.url} answered with HTTP {answered}",
            expected=f"HTTP {status}" if status else "a status below 400",
            actual=f"HTTP {answered}",
            hint=None if status else f"check the address; if this is the page to test, add status: {answered}",
        )


async def _unless_kept(session: BrowserSession, going: Awaitable[Response | None]) -> Response | None:
    """No page comes after a dismissed question about leaving, and Playwright would wait for one or call it a fault."""
    expected = session.dialogs.expected
    if expected is None or expected.accept:
        return await going
    task = asyncio.ensure_future(going)
    try:
        await session.clock.until(lambda: task.done() or expected.kept_the_page, session.clock.navigation_seconds)
        if task.done() and task.exception():  # The abort may be heard before the dialog's end.
            await session.clock.until(lambda: expected.kept_the_page, 1)
        return None if expected.kept_the_page else await task
    finally:
        task.cancel()


def not_loaded(url: str, failure: str) -> Problem:
    hints = {
        "CONNECTION_REFUSED": "nothing listens there; start the app, or let server: start it",
        "NAME_NOT_RESOLVED|UNKNOWN_HOST": "check the spelling of the host",
        "CERT|UNKNOWN_ISSUER|about:certerror": "for a self-signed certificate, set ignore_https_errors: true",
        "TOO_MANY_REDIRECTS|REDIRECT_LOOP": "the server redirects in a circle",
    }
    signs = f"{failure} {url if url.startswith('about:') else ''}"  # Firefox may give only its error page's address.
    hint = next((hint for sign, hint in hints.items() if re.search(sign, signs)), "look at the server's log")
    return Problem(Code.NAVIGATION_FAILED, f"{url} could not be loaded", actual=failure, hint=hint)
