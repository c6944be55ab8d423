"""Point to write: from a point on the live page to the steps that a person would write for what is there."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.async_api import Error, Frame, Page

from ...authoring.draft import Spot, WrittenTarget, nested, unused
from ...authoring.recording.transcript import Named, literal_throughout
from ...authoring.yaml_writer import WrittenStep, literal, step_yaml
from ...browser.reading.questions import Element, PageChanged
from ...core.diagnostics import Problem
from ...core.manifest import Box
from ...core.redaction import MASK
from ...core.text import clip
from ...engine.run import Run
from ..protocol import ListView, Offer, Pointed, Refused, WrittenSteps
from . import protocol
from .new_steps import NewSteps
from .suggestions import ANSWER_SECONDS, box_in_tab

_MOST_OPTIONS_OFFERED = 200
_NAMING_SECONDS = 15


@dataclass
class _Hit:
    facts: protocol.AtPoint
    box: Box
    frame: WrittenTarget | None

    def spot(self, named: Named) -> Spot:
        return Named.model_validate(named).spot(self.frame)


async def point(run: Run, page: Page | None, x: float, y: float, offers: bool) -> Pointed | None:
    hit = await _hit(run, page, x, y, named=offers)
    if hit is None:
        if offers:
            raise Refused("The page did not say what is there. It may be busy or still loading, so point again.")
        return None
    listed = [*_offers(hit), _capture_offer(run)] if offers else []
    # A step that spells out a secret is not offered, since with the secret masked it would not work.
    safe = [offer for offer in listed if not run.shared.redactor.secret_spans(offer.step)]
    return Pointed(box=hit.box, offers=safe)


async def write_fill(run: Run, page: Page | None, x: float, y: float, value: str, draft: NewSteps) -> WrittenSteps:
    hit = await _hit(run, page, x, y, named=True)
    if not (hit and (names := hit.facts["names"]) and names["purpose"] in ("fill", "select")):
        raise Refused("The page has changed. Point at the field again.")
    spot = hit.spot(names["control"])
    if names["purpose"] == "select":
        draft.select(spot, literal(value))
    elif names["secret"] or value in draft.project_secrets.values():
        draft.fill_secret(spot, value)
    else:
        draft.fill(spot, value)  # As typed, so that it may name a variable.
    return draft.with_secrets_kept()


async def native_list_at(run: Run, page: Page, x: float, y: float) -> ListView | None:
    hit = await _hit(run, page, x, y, named=False)
    if not (hit and hit.facts["dropsDown"]):
        return None
    return ListView(box=hit.box, options=[run.shared.redactor.text(option) for option in hit.facts["options"]])


async def _hit(run: Run, page: Page | None, x: float, y: float, named: bool) -> _Hit | None:
    finder = run.scene.finder
    frame: Frame | None = page.main_frame if page else None
    iframe: Element | None = None
    written: WrittenTarget | None = None
    with suppress(Problem, PageChanged, Error, TimeoutError):
        async with asyncio.timeout(_NAMING_SECONDS if named else ANSWER_SECONDS):
            while frame and (facts := await finder.run(protocol.at_point(x=x, y=y, named=named), frame)):
                if (origin := facts["frame"]) is None:
                    return _Hit(facts, box_in_tab(facts["element"]["box"], iframe), written)
                iframe = Element(frame, facts["element"], iframe)
                frame = await (await finder.handle_of(iframe)).content_frame()
                x, y = (x - origin["x"]) / origin["scale"], (y - origin["y"]) / origin["scale"]
                written = nested(literal_throughout(origin["target"]), written)
    return None


def _offers(hit: _Hit) -> Iterator[Offer]:
    """The likeliest first."""
    names = hit.facts["names"]
    assert names
    spot = hit.spot(names["control"])
    sight = names["toSee"] and _offer("Check that this text shows", hit.spot(names["toSee"]).step("see"))
    if sight and names["purpose"] == "press" and not names["looksPressable"]:
        yield from (sight, _offer("Click it", spot.step("click")))
        return
    match names["purpose"]:
        case "fill":
            yield Offer(
                label="Fill it in…",
                step=step_yaml(spot.filled(MASK if names["secret"] else "…")),
                asks="password" if names["secret"] else "text",
            )
        case "select" if options := [each for each in hit.facts["options"] if each.strip("-–— ")][
            :_MOST_OPTIONS_OFFERED
        ]:
            for option in options:
                yield _offer(f"Choose “{clip(option, 60)}”", spot.step_with("select", literal(option), "from"))
        case "select":
            yield Offer(label="Choose from it…", step=step_yaml(spot.step_with("select", "…", "from")), asks="option")
            yield _offer("Click it", spot.step("click"))
        case "tick":
            yield (
                _offer("Untick it", spot.step("uncheck")) if names["checked"] else _offer("Tick it", spot.step("check"))
            )
            state = "ticked" if names["checked"] else "not ticked"
            yield _offer(f"Check that it is {state}", spot.step("expect", checked=names["checked"]))
        case _:
            yield _offer("Click it", spot.step("click"))
    if sight:
        yield sight
    elif names["value"]:
        yield _offer("Check what it holds", spot.step("expect", value=literal(names["value"])))
    elif names["purpose"] == "press":
        yield _offer("Check that it shows", spot.step("see"))
    if names["purpose"] == "press":
        yield _offer("Rest the pointer on it", spot.step("hover"))


def _capture_offer(run: Run) -> Offer:
    steps = run.planned.phases["steps"]
    taken = {step.data.get("capture", "") for step in steps} | {capture.name for capture in run.result.captures}
    place = urlsplit(run.scene.page.url).path.strip("/").rpartition("/")[2].partition(".")[0]
    name = unused(place if re.fullmatch(r"[a-z][a-z-]{0,29}", place) else "page", taken, "-")
    return _offer("Check how the whole page looks", {"capture": name, "compare": "layout"})


def _offer(label: str, step: WrittenStep) -> Offer:
    return Offer(label=label, step=step_yaml(step))
