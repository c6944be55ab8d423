"""Steps that check what the page shows."""

from typing import Annotated
from urllib.parse import urlsplit

from ..browser.backends.errors import ERROR_PAGES
from ..browser.reading import protocol
from ..browser.reading.misses import Miss, as_yaml, missing
from ..browser.reading.questions import text_for_page
from ..core import patterns
from ..core.addresses import UrlPattern, WrittenUrlPattern
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Matches, Words, one_or_more, quoted
from ..core.targets import Target
from ..core.text import counted, duration
from .base import Aimed, Step, step
from .scene import Scene


@step
class See(Aimed):
    """Check that the page shows some text, or a target. Letter case does not matter; part of a word does not count.

    Example:
        - see: Welcome back
        - see: [Milk, Bread]
        - see: {button: Save}
    """

    see: Annotated[list[Target], one_or_more(Target)]
    """Text, a list of texts, or a target mapping."""
    exact: bool = False
    """With true, the text must be all that some element says, letter case included."""

    async def perform(self, scene: Scene) -> None:
        for target in self.see:
            await see(scene, self.aimed(target), self.exact)


@step
class NotSee(Aimed):
    """Check that the page does not show some text or target, once it has settled. A blank page fails.

    Example:
        - not_see: Something went wrong
    """

    not_see: Annotated[list[Target], one_or_more(Target)]
    """Text, a list of texts, or a target mapping."""
    exact: bool = False
    """With true, only an element that says just this text counts, letter case included."""

    async def perform(self, scene: Scene) -> None:
        for target in self.not_see:
            await not_see(scene, self.aimed(target), self.exact)


@step
class SeeUrl(Step):
    """Check the page's address. A * stands for any text, and the query counts only when it is given.

    Example:
        - see_url: /orders/*
    """

    see_url: WrittenUrlPattern | Matches
    """A path or a whole address."""

    async def perform(self, scene: Scene) -> None:
        await see_url(scene, self.see_url)


@step
class SeeTitle(Step):
    """Check the title on the browser's tab.

    Example:
        - see_title: Your orders
    """

    see_title: Words | Matches
    """Words that the title holds."""

    async def perform(self, scene: Scene) -> None:
        await see_title(scene, self.see_title)


async def see(scene: Scene, target: Target, exact: bool = False) -> None:
    def explain(miss: Miss) -> Problem | None:
        if miss.reason == "missing" and not miss.is_area:
            return missing(miss, Code.UNMET)
        return _absent(miss, exact) if miss.reason == "absent" else None

    await scene.finder.ask(protocol.see(target, exact=exact), explain)


def _absent(miss: Miss, exact: bool) -> Problem:
    facts = miss.facts
    hint = None
    if facts["hidden"]:
        hint = f"the page holds these words, but they are {facts['hidden']}"
    elif facts["field"]:
        hint = f"they are typed into {miss.quote(facts['field'])}; check a field with expect: and value:"
    elif facts["named"] and facts["named"]["role"]:
        written = as_yaml({facts["named"]["role"]: miss.quote(facts["named"]["name"])})
        hint = f"they are a name or placeholder, not text on the page; write see: {written}"
    elif facts["elsewhere"]:
        hint = "the page shows them, but outside the area that in: names"
    elif exact:
        hint = "with exact: true, the text must be all that an element says, letter case included"
    elif miss.session.page.url == "about:blank":
        hint = "no page is open yet; start with a step such as - open: /"
    if facts["nearest"]:
        actual = "the nearest text is " + "; ".join(f'"{miss.quote(line, 120)}"' for line in facts["nearest"])
    else:
        actual = f'the page begins "{miss.quote(" / ".join(facts["lines"]), 240)}"' if facts["lines"] else "no text"
    return miss.problem(
        Code.UNMET,
        f"did not see {miss.target} in {miss.waited}",
        expected=str(miss.target),
        actual=actual,
        hint=hint or "compare it with the screenshot; if the page is only slow, add a longer timeout:",
    )


async def not_see(scene: Scene, target: Target, exact: bool = False) -> None:
    def explain(miss: Miss) -> Problem | None:
        if miss.reason == "came_and_went":
            return miss.problem(
                Code.UNMET,
                f"the page showed {target} in an alert, which has gone again"
                if miss.facts["hasGone"]
                else f"the page still shows {target}, in an alert",
                expected=f"no {target}",
                actual=f'"{miss.quote(miss.facts["line"], 200)}"',
                hint="if the alert is meant to come and go, put a see step for it before this one",
            )
        if miss.reason != "present":
            return None
        shown = (
            f'"{miss.quote(miss.facts["line"], 200)}"'
            if miss.facts.get("line")
            else miss.quote(miss.facts.get("label", ""))
        )
        message = f"the page still shows {target} after {miss.waited}"
        return miss.problem(Code.UNMET, message, expected=f"no {target}", actual=shown or None)

    answer = await scene.finder.ask(protocol.not_see(target, exact=exact), explain)
    session, status = scene.session, answer.value["status"] or 0
    document = session.traffic.documents.get(answer.frame)
    if (status >= 500 and not (document and document.is_expected)) or answer.frame.url.startswith(ERROR_PAGES):
        raise Problem(
            Code.UNMET,
            "this is an error page, so nothing can be said to be missing from it",
            actual=f"HTTP {status}" if status else None,
            hint="look at the server's log",
        )
    if answer.value.get("isBehindDialog"):
        scene.note(f"passed only because {target} lies behind a dialog; close that first to check that it is gone")
    if waiting := session.traffic.open_requests(scene.page, since=0):
        scene.note(
            f"passed with {counted(len(waiting), 'request')} still open: {waiting[0].method} {waiting[0].url[:2000]}"
        )


async def see_url(scene: Scene, wanted: UrlPattern | Matches) -> None:
    def fits() -> bool:
        url = scene.page.url
        if isinstance(wanted, UrlPattern):
            return wanted.matches(url, scene.run.base_url)
        parts = urlsplit(url)
        readings = url, parts.path, url.partition(parts.netloc or url)[2]
        return any(patterns.search(wanted.matches, text) for text in readings)

    await scene.session.finish_navigation(scene.page.main_frame)
    # An address that the last action did not change may be right only because the page has not left yet.
    if fits() and scene.page.url == scene.input.address_acted_on:
        await scene.finder.ask(protocol.stays_here())
    if not await scene.clock.until(fits):
        same_path = isinstance(wanted, UrlPattern) and wanted.path().matches(scene.page.url, scene.run.base_url)
        raise Problem(
            Code.UNMET,
            f"the page's address is not the one expected after {duration(scene.clock.step_seconds)}",
            expected=str(wanted),
            actual=scene.run.redactor.text(scene.page.url[:4000])[:300],
            hint="the part after ? or # differs; reports never show it" if same_path else None,
        )


async def see_title(scene: Scene, wanted: str | Matches) -> None:
    def explain(miss: Miss) -> Problem | None:
        if miss.reason != "title":
            return None
        actual = f'"{miss.quote(miss.facts["title"], 200)}"'
        return miss.problem(Code.UNMET, "the page has another title", expected=quoted(wanted), actual=actual)

    await scene.finder.ask(protocol.title(wanted=text_for_page(wanted)), explain)
