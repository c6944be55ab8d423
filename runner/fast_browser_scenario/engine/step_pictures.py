"""`--pictures`: one picture of each step, with secrets covered."""

from playwright.async_api import Error

from ..browser.capture.screenshots import masked_screenshot
from ..browser.input.pointer import on_aimed
from ..browser.reading.questions import Reached
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.files import write_atomically
from ..core.results import Evidence, Outline, StepResult
from ..spec.step_lists import PlannedStep
from ..steps.scene import Scene
from .step_runner import StepRunner

POINT_SIZE = 24
"""Of the box around a press inside a frame, where the element's own box is not in the picture's pixels."""


async def perform_pictured(runner: StepRunner, step: PlannedStep, result: StepResult) -> None:
    """A step that presses is pictured just before, since its target may be gone afterwards. Others, at their end."""
    scene = runner.scene
    outlines: list[Outline] = []

    async def aimed(element: Reached, is_press: bool) -> None:
        outlines[:] = [_outline(element)]
        # A form is wanted with all its fields filled, although a radio button among them is pressed.
        if is_press and result.picture is None and step.kind.verb != "fill":
            await _take(scene, outlines)

    before = on_aimed.set(aimed)
    try:
        await runner.perform(step, result)
    finally:
        on_aimed.reset(before)
    if runner.session and runner.session.tabs.open and result.picture is None:
        await _take(scene, outlines)


def _outline(element: Reached) -> Outline:
    if element.outer is None:
        return Outline(label=str(element), **element.facts["box"])
    corner = {"x": element.x - POINT_SIZE / 2, "y": element.y - POINT_SIZE / 2}
    return Outline(label=str(element), **corner, width=POINT_SIZE, height=POINT_SIZE)


async def _take(scene: Scene, outlines: list[Outline]) -> None:
    """A picture that cannot be had never fails the step, and takes none of its time."""
    scene.clock.restart()
    number = len(scene.run.result.steps)
    picture = scene.step.picture = Evidence(
        kind="screenshot", status="unavailable", phase=scene.step.phase, step=number, person=scene.person
    )
    path = scene.run.folder / f"picture-{number}.jpg"
    try:
        write_atomically(path, await masked_screenshot(scene.finder, "jpeg"))
    except TimeoutError:
        picture.reason = "the page did not answer"
    except Problem as problem:
        picture.reason = problem.message
        if problem.code not in (Code.EVIDENCE, Code.TIMEOUT):
            scene.clock.fail(problem)  # It is the page's, and only came to light here.
    except OSError as error:
        picture.reason = f"it could not be written: {error.strerror}"
    except Error:
        picture.reason = "the page or the browser had ended"
    else:
        picture.status, picture.path, picture.outlines = "captured", str(path), [*outlines]
    scene.clock.restart()
