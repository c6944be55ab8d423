"""Signing out ends a sign-in on the server, for every run that has a copy of it. How that is foreseen, and noticed."""

import re
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from playwright.async_api import Error

from ..browser.reading import protocol
from ..browser.reading.finder import Finder
from ..browser.reading.questions import PageChanged
from ..browser.session.browser_session import BrowserSession
from ..browser.session.contexts import SignIn
from ..core.addresses import is_whole
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.results import RunResult
from ..spec.plan import PlannedRun
from .resources import RunResources

MAY_FOLLOW_A_SIGN_OUT = {
    *(Code.UNMET, Code.NOT_FOUND, Code.NOT_ACTIONABLE, Code.AMBIGUOUS),
    *(Code.PAGE_ERROR, Code.CONSOLE_ERROR, Code.FAILED_REQUEST),
}
SIGNED_OUT = "the server has ended the sign-in that this run shared with others: a scenario signed out, or it expired"
SIGNED_OUT_HINT = "give a scenario that signs out session: false, and let it sign in with steps of its own"

_SIGN_OUT_WORDS = re.compile(
    r"(?<![a-z])(log+|sign)[ _-]?(out|off)(?![a-z])|abmelden|déconne|cerrar sesión|uitloggen|logga? ut", re.IGNORECASE
)
_LEAD_SOMEWHERE = ("click", "open", "request", "select")
_CHANGE_NOTHING = re.compile(r"open|reload|wait|mock|clock|person|read|expect|not_see|see.*")
_MOST_CHARACTERS_COMPARED = 200_000


def plans_to_sign_out(run: PlannedRun) -> bool:
    steps = (step for phase, steps in run.phases.items() if phase not in ("session", "reset") for step in steps)
    return any(_SIGN_OUT_WORDS.search(str(step.data.get(verb, ""))) for step in steps for verb in _LEAD_SOMEWHERE)


def sent_sign_out(session: BrowserSession) -> bool:
    return any(
        sent.request.resource_type in ("document", "fetch", "xhr") and _SIGN_OUT_WORDS.search(sent.request.url)
        for sent in session.traffic.sent
    )


def has_changed_nothing(result: RunResult) -> bool:
    """Whether a failed run can start again with no action sent twice."""
    done = [step for step in result.steps if step.phase in ("setup", "steps") and step.status != "skipped"]
    if result.failure and result.failure.mutation_state == "not_attempted":
        done = [step for step in done if step.status != "failed"]
    return all(_CHANGE_NOTHING.fullmatch(step.verb) for step in done)


@dataclass(frozen=True)
class View:
    """Enough of a page to tell whether it is the one for those who are signed in."""

    url: str = field(compare=False)
    path: str
    status: int | None
    words: str
    """Without digits, since a time or a count may differ."""

    @classmethod
    async def of(cls, session: BrowserSession) -> Self:
        page = session.page
        reading = protocol.shown_text(full_page=False, limit=_MOST_CHARACTERS_COMPARED)
        try:
            text = await Finder(session, note=lambda _: None).run(reading)
        except PageChanged:
            text = None
        sent = session.traffic.documents.get(page.main_frame)
        # An address that answered a form shows something else when it is opened.
        url = page.url if sent is None or sent.request.method == "GET" else session.options.origins.base_url or ""
        address = urlsplit(page.url)
        path = f"{address.netloc}{address.path}#{address.fragment.partition('?')[0]}"
        return cls(url, path, sent.status if sent else None, re.sub(r"[\d\s]+", " ", text or ""))


async def has_ended(sign_in: SignIn, signed_in: View, resources: RunResources) -> bool:
    """Whether the page that the sign-in led to has changed, and now treats it as it treats a stranger."""
    if not is_whole(signed_in.url):
        return False
    try:
        now = await _visit(signed_in.url, sign_in, resources)
        if now == signed_in:
            return False
        stranger = await _visit(signed_in.url, None, resources)
    except (Problem, Error):
        return False
    is_sent_away = now.url != signed_in.url and now.path == stranger.path != signed_in.path
    return now == stranger or now.status == 401 or is_sent_away


async def _visit(url: str, sign_in: SignIn | None, resources: RunResources) -> View:
    async with AsyncExitStack() as stack:
        session = await resources.open_session(stack, is_first=False)
        if sign_in:
            await sign_in.give_to(session)
        session.start_step(None)
        await session.page.goto(url, wait_until="domcontentloaded", timeout=session.options.navigation * 1000)
        session.clock.arrived()
        with suppress(Problem):  # A page may well throw an error when it is refused its data.
            await Finder(session, note=lambda _: None).settle()
        return await View.of(session)
