"""The step that saves how the page looks, and holds it to a baseline or a design."""

import asyncio
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ..browser.launch.discovery import engine_of
from ..core.captures import CaptureResult
from ..core.codes import Code
from ..core.diagnostics import Postponed, Problem
from ..core.fields import ExistingFile, Mistake, Words, one_or_more
from ..core.manifest import Browser
from ..core.targets import Target
from ..visual.amounts import TypedAmount
from .base import Step, step
from .looks import measured_look, measured_problem
from .rehearsal import Rehearsal
from .relative_times import relative_time_advice
from .scene import Scene

Method = Literal["layout", "pixels"]


@step
class Capture(Step):
    """Save a picture of the settled page with the place and size of its parts, and compare it with the approved one.

    Example:
        - capture: shop
          targets: {title: {heading: Desk lamp}, buy: Buy now}
          compare: [layout, pixels]
          mask: {test_id: clock}
    """

    capture: Words
    """A name for it, different from the scenario's other captures."""
    targets: dict[str, Target] | None = Field(None, min_length=1, max_length=300)
    """What to measure, each under a name. By default, the page's landmarks, headings and controls."""
    within: Target | None = Field(None, alias="in")
    """Look for the targets and masks only inside this."""
    full_page: bool = False
    """With true, the whole page and not only the window."""
    mask: Annotated[list[Target], one_or_more(Target)] = Field(default_factory=list)
    """What to paint over and not compare, such as a clock."""
    compare: Annotated[list[Method], one_or_more(Method)] = Field(default_factory=list)
    """How to compare it with its baseline: layout, pixels or both."""
    tolerance: TypedAmount | None = None
    """How many pixels may differ: a number, or a share of the picture such as 0.1%."""
    reference: ExistingFile | None = None
    """A file that ties a design's image to the targets."""
    looks_like: Words | None = None
    """One line that says what the screen should show. It is measured for faults, and graded by the judge's model."""
    state: Words | None = None
    """What the page shows, such as signed in. A baseline or design of another state does not apply."""

    @model_validator(mode="after")
    def _options_have_effect(self) -> Self:
        if self.tolerance is not None and "pixels" not in self.compare:
            raise Mistake(
                "tolerance counts pixels, and none are compared", "add compare: [layout, pixels]", "tolerance"
            )
        if self.within and not (self.targets or self.mask):
            raise Mistake("in says where to look for targets, and there are none", "add targets, or remove it", "in")
        return self

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.name_capture(self.capture)
        if self.reference:
            rehearsal.check_design(self.reference)

    async def perform(self, scene: Scene) -> None:
        from ..visual import wording

        result = await self._taken(scene)
        if result.comparison and (advice := await relative_time_advice(scene, result, self.full_page)):
            result.comparison.warnings.append(advice)
        if result.status == "review":
            scene.step.status = "review"
            scene.step.notes.insert(0, wording.review_reason(result))
        for note in wording.notes(result):
            scene.note(note)
        if result.status == "failed":
            raise Postponed(wording.problem(result))
        if result.look and result.look.findings:
            result.status = "failed"
            raise Postponed(measured_problem(result.name, result.look))

    async def _taken(self, scene: Scene) -> CaptureResult:
        from ..browser.capture.camera import Camera, Framing
        from ..visual import assessment, baselines, browsers, storage

        run, used = scene.run, scene.run.result.browser
        assert used
        browser = Browser(engine=engine_of(used.name), name=used.name, version=used.version or "")
        capture_id = browsers.capture_id(run.redactor.text(self.capture), run.result.cell, browser, run.scenario_file)
        if any(earlier.id == capture_id for earlier in run.result.captures):
            raise Problem(
                Code.BAD_VALUE, f'an earlier capture is also called "{self.capture}"', hint="choose another name"
            )
        framing = Framing(
            targets=self.targets and {name: target.narrowed(self.within) for name, target in self.targets.items()},
            masks=[target.narrowed(self.within) for target in self.mask],
            full_page=self.full_page,
            steady_pixels="pixels" in self.compare,
        )
        shot = await Camera(scene.finder, framing).shoot(self.capture, browser)
        shot.manifest.state = self.state and run.redactor.text(self.state)
        for note in shot.notes:
            scene.note(note)
        saved = storage.Saved(shot.manifest, shot.png)
        standard = assessment.Standard(
            methods=self.compare,
            tolerance=self.tolerance or 0,
            change=run.brief.changes.get(self.capture),
            design=run.brief.load_design(self.reference) if self.reference else None,
            source=run.brief.source,
        )
        path = Path(run.folder, "captures", f"{capture_id}.json")
        try:
            result = assessment.keep(saved, path, scene.step.file, scene.step.line)
            if self.looks_like:
                whole = result.picture.size if self.full_page else None
                result.look = await measured_look(scene, self.looks_like, whole, shot.manifest.masks)
            baseline = baselines.locate(run.scenario_file, capture_id)
            await asyncio.to_thread(assessment.assess, result, saved, baseline, standard)
        except OSError as error:
            raise Problem(Code.DISK_ERROR, f"the capture cannot be saved: {error.strerror}") from None
        run.result.captures.append(result)
        return result
