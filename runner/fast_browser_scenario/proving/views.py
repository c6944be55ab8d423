"""What the page showed at one point of a run."""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.async_api import Error

from ..browser.reading.page_lines import page_lines
from ..browser.reading.questions import PageChanged
from ..core.diagnostics import Problem
from ..core.results import Evidence
from ..engine.evidence import EvidenceTaker
from ..engine.run import Run
from ..steps import Scene

COMPARED_CHARACTERS = 50_000
UNIQUE_MARK = "ǂuniqueǂ"
"""Stands for `${unique}`, which differs from run to run. It is made of letters, so that it stays one word."""


@dataclass(frozen=True)
class View:
    lines: list[str]
    path: str
    picture: Evidence


async def lines_of(run: Run, scene: Scene) -> list[str] | None:
    """None when there is no page to read just now."""
    with suppress(PageChanged):
        if scene.session.tabs.open:
            lines = await scene.finder.run(page_lines(limit=COMPARED_CHARACTERS))
            return [_with_mark(line, run) for line in lines]
    return None


async def view_of(run: Run, scene: Scene, name: str) -> View | None:
    """Once the last action has had its time. Raises a Problem that the page has had meanwhile."""
    await scene.let_action_finish()
    lines = await lines_of(run, scene)
    if lines is None:
        return None
    taker = EvidenceTaker(run.folder, "steps", len(run.result.steps), name, scene.person)
    return View(lines, _with_mark(urlsplit(scene.page.url).path, run), await taker.screenshot(scene.finder))


async def view_loaded_again(run: Run, scene: Scene, name: str) -> View | None:
    """What a reload would show. It is read in another tab, so that cleanup finds the page as the steps left it."""
    session = scene.session
    own = session.tabs.current if session.tabs.open else None
    document = own and session.traffic.documents.get(own.page.main_frame)
    if not (own and document and document.request.method == "GET"):
        return None
    with suppress(Problem, Error):
        tab = await session.new_tab("loaded again")
        try:
            session.start_step(None)
            await scene.input.navigate(lambda **options: tab.page.goto(own.page.url, **options))
            return await view_of(run, scene, name)
        finally:
            session.tabs.select(own)
            await tab.page.close()
    return None


def _with_mark(text: str, run: Run) -> str:
    return text.replace(run.resources.variables.built_in["unique"], UNIQUE_MARK)
