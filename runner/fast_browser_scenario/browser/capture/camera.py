"""Taking a capture: a picture, and measurements that were the same just before and just after it."""

import asyncio
import hashlib
import io
import time
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from ...core.diagnostics import Problem
from ...core.manifest import Box, Browser, Manifest, Measurement, Scroll
from ...core.targets import Target
from ...core.text import clip
from ..reading.finder import Finder
from ..reading.misses import Miss
from ..reading.questions import PageChanged, kept_loading
from . import measuring, protocol
from .measuring import PageFacts
from .screenshots import secrets_covered

MOST_TARGETS = 300
LONGEST_PAGE = 16_000
_MOST_PIXELS = 48_000_000
_FEWEST_TRIES = 3
_LOG_ENTRIES = 20
_MASK_COLOUR = "#8a8f98"


@dataclass(frozen=True)
class Framing:
    targets: dict[str, Target] | None
    masks: list[Target]
    full_page: bool
    steady_pixels: bool
    """Whether two pictures in a row must be the same, too."""


@dataclass
class Shot:
    manifest: Manifest
    png: bytes
    notes: list[str]


@dataclass
class _Survey:
    facts: PageFacts
    targets: dict[str, Measurement] = field(default_factory=dict)
    masks: list[Box] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_cut: bool = False

    def geometry(self) -> object:
        return self.facts, self.masks, [(each.state, each.box) for each in self.targets.values()]


class Camera:
    def __init__(self, finder: Finder, framing: Framing) -> None:
        self._finder, self._session, self._framing = finder, finder.session, framing
        self._redactor = finder.session.redactor.for_capture()
        """For all that a baseline is compared by. Logs and quoted words are redacted for every run."""

    async def shoot(self, name: str, browser: Browser) -> Shot:
        """Raises a Problem when the page does not answer or its secrets cannot be covered."""
        session, tries, earlier = self._session, 0, None
        if self._framing.full_page:
            await self._load_lazy_pictures()
        give_up = time.monotonic() + session.clock.step_seconds
        while True:
            await self._finder.settle()
            try:
                survey, png, is_steady = await self._try()
            except PageChanged:
                if time.monotonic() > give_up:
                    raise kept_loading() from None
                continue
            is_steady &= png == earlier or not self._framing.steady_pixels
            tries, earlier = tries + 1, png
            if is_steady or (tries >= _FEWEST_TRIES and time.monotonic() > give_up):
                if not is_steady:
                    survey.notes.append("the page never stopped changing; mask what moves, or wait until it has ended")
                return Shot(self._manifest(name, browser, survey, png), png, survey.notes)

    async def _load_lazy_pictures(self) -> None:
        clock = self._session.clock
        await self._finder.settle()
        clock.deadline += self._session.options.navigation  # A long page takes many frames to scroll through.
        with suppress(PageChanged):
            if await self._finder.run(protocol.visit_lazy_pictures()):
                clock.last_action = time.monotonic()
        clock.restart()

    async def _try(self) -> tuple[_Survey, bytes, bool]:
        finder, session, full_page = self._finder, self._session, self._framing.full_page
        session.clock.restart()
        try:
            held = await finder.run(protocol.hold_still(full_page=full_page, wait_ms=session.clock.step_seconds * 1000))
            session.clock.restart()
            survey = await self._survey()
            # A target that is not there gets as long as the page gets to settle.
            while any(each.state != "found" for each in survey.targets.values()) and self._may_still_come():
                await asyncio.sleep(0.1)
                survey = await self._survey()
            png = await self._picture(survey)
            is_steady = survey.geometry() == (await self._survey()).geometry()
        finally:
            task = asyncio.current_task()
            if not (task and task.cancelling()):
                with suppress(PageChanged, Problem):
                    await finder.run(protocol.let_go())
        if not held["fontsLoaded"]:
            survey.notes.append("a font was still loading")
        return survey, await asyncio.to_thread(_masked, png, survey.masks), is_steady

    def _may_still_come(self) -> bool:
        session = self._session
        return time.monotonic() < session.clock.last_action + session.options.settle and session.clock.remaining > 0

    async def _picture(self, survey: _Survey) -> bytes:
        session, full_page, facts = self._session, self._framing.full_page, survey.facts
        width = min(facts.viewport.width + facts.overflow.x, LONGEST_PAGE)
        height = min(LONGEST_PAGE, _MOST_PIXELS // width)
        if full_page and facts.viewport.height + facts.overflow.y > height:
            survey.is_cut = True
            survey.notes.append(f"the picture ends at {height:,.0f} px, and the page is longer")
        # Drawing takes long on a busy machine, and is no part of the page's time to answer.
        session.clock.restart()
        session.clock.deadline += session.options.navigation
        async with secrets_covered(self._finder, session.page, self._redactor, full_page):
            png = await session.wait_for_page(
                session.page.screenshot(
                    full_page=full_page,
                    clip={"x": 0, "y": 0, "width": width, "height": height} if full_page else None,
                    scale="css",
                    animations="disabled",
                    timeout=0,
                )
            )
        session.clock.restart()
        return png

    async def _survey(self) -> _Survey:
        finder, framing = self._finder, self._framing
        survey, handles = _Survey(await measuring.page_facts(finder)), []
        for target in framing.masks:
            answer = await finder.ask(protocol.masks(target))
            handles += [match["handle"] for match in answer.value]
            survey.masks += [
                (await measuring.in_window(finder, Box(**m["box"]), answer.outer))[0] for m in answer.value
            ]
            survey.notes += [] if answer.value else [f"the mask {target} covers nothing"]
        if framing.targets is None:
            outline = await finder.run(protocol.outline(masks=handles, limit=MOST_TARGETS))
            for each in outline[:MOST_TARGETS]:
                survey.targets[self._new_name(each["role"], each["label"], survey)] = Measurement.model_validate(each)
            if len(outline) > MOST_TARGETS:
                survey.is_cut = True
                survey.notes.append(
                    f"only the page's first {MOST_TARGETS} targets are measured; name those that matter"
                )
        for name, target in (framing.targets or {}).items():
            survey.targets[self._redactor.text(name)] = await self._measured(target)
        origin = survey.facts.window_scroll if framing.full_page else Scroll()
        for box in (*survey.masks, *(each.box for each in survey.targets.values() if each.box)):
            box.x, box.y = round(box.x + origin.x, 2), round(box.y + origin.y, 2)
            box.width, box.height = round(box.width, 2), round(box.height, 2)
        return survey

    async def _measured(self, target: Target) -> Measurement:
        while True:
            answer = await self._finder.once(protocol.measure(target), explain_miss=True)
            if not isinstance(answer, Miss):
                return await measuring.measurement(self._finder, answer)
            if answer.reason == "bad_selector":
                await self._finder.find(target)
            if answer.reason != "unsettled" or self._session.clock.remaining < -1:
                return _unresolved(target, answer.reason, bool(answer.facts.get("hidden")))
            await asyncio.sleep(0.02)

    def _new_name(self, role: str | None, label: str, survey: _Survey) -> str:
        # Only secrets are taken out: which typed values are known depends on the other runs, and a name must not.
        name = f"{role} {clip(' '.join(self._redactor.text(label).split()), 40)}".strip()
        numbered = (f"{name} ({number})" for number in range(2, MOST_TARGETS + 2))
        return next(each for each in (name, *numbered) if each not in survey.targets)

    def _manifest(self, name: str, browser: Browser, survey: _Survey, png: bytes) -> Manifest:
        redactor, errors, facts = self._session.redactor, self._session.errors, survey.facts
        found = sorted((each for each in survey.targets.values() if each.box), key=lambda each: each.order or 0)
        for order, each in enumerate(found, 1):
            each.order = order
        for each in survey.targets.values():
            each.text = each.text and " ".join(redactor.log(each.text).split("\n")[0].split()[:8])[:80]
            each.test_id, each.element_id = (
                mark and self._redactor.text(mark)[:200] for mark in (each.test_id, each.element_id)
            )
        address = urlsplit(self._session.page.url)
        return Manifest(
            name=self._redactor.text(name),
            status="partial" if survey.is_cut or len(found) < len(survey.targets) else "complete",
            url=clip(self._redactor.text(address._replace(query="", fragment="").geturl()), 2000),
            viewport=facts.viewport,
            theme=facts.theme,
            browser=browser,
            full_page=self._framing.full_page,
            scroll=facts.scroll,
            page_overflow=facts.overflow,
            console_errors=errors.console.lines(redactor)[:_LOG_ENTRIES],
            failed_requests=errors.requests.lines(redactor)[:_LOG_ENTRIES],
            targets=survey.targets,
            masks=survey.masks,
            picture_sha256=hashlib.sha256(png).hexdigest(),
        )


def _unresolved(target: Target, reason: str, is_hidden: bool) -> Measurement:
    """It keeps what the target was sought by, for finding it in the source."""
    sought = target.text if isinstance(target.text, str) else None
    return Measurement(
        state="ambiguous" if reason == "ambiguous" else "hidden" if is_hidden or reason == "covered" else "missing",
        test_id=sought if target.kind == "test_id" else None,
        element_id=sought[1:] if sought and target.kind == "css" and sought.startswith("#") else None,
        text=sought if target.kind not in ("test_id", "css", "xpath") else None,
    )


def _masked(png: bytes, masks: list[Box]) -> bytes:
    if not masks:
        return png
    from PIL import Image, ImageDraw

    picture, output = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    for box in masks:
        corners = int(box.x), int(box.y), max(int(box.x), box.right - 0.01), max(int(box.y), box.bottom - 0.01)
        ImageDraw.Draw(picture).rectangle(corners, _MASK_COLOUR)
    picture.save(output, "PNG")
    return output.getvalue()
