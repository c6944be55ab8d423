"""The phase after a run's browser work: a model grades its `looks_like` captures."""

import asyncio
import hashlib
from pathlib import Path

from ..core.captures import CaptureResult
from ..core.codes import Code
from ..core.diagnostics import Place, Problem
from ..core.looks import Look
from ..core.manifest import Manifest
from ..core.redaction import Redactor
from ..core.results import Failure, RunResult, StepResult
from ..judge.cache import GradeCache
from ..judge.grader import Grader
from ..judge.standing import apply_verdicts, looks_of
from ..judge.verdict import verdict_of
from ..spec.blocks import Judge, Secret
from ..spec.plan import PlannedRun
from .racing import Interruption, race
from .secrets import Secrets

NO_MODEL = "no model is set to judge it. Look at the picture, or set judge: {url: ..., model: ...}"


class Judging:
    """Runs that name the same model share its limit on parallel calls. Close it when done."""

    def __init__(self, redactor: Redactor, secrets: Secrets, cache: GradeCache | None = None) -> None:
        self._redactor, self._secrets, self._cache = redactor, secrets, cache or GradeCache()
        self._graders: dict[Judge, Grader] = {}

    async def close(self) -> None:
        while self._graders:
            await self._graders.popitem()[1].close()

    def learn_key(self, judge: Judge | None) -> None:
        """Hide it from the start: the app under test may use the same key, and show or log it."""
        if judge and isinstance(judge.key, Secret):
            self._secrets.learn({"judge key": judge.key})

    async def conclude(self, result: RunResult, run: PlannedRun, interruption: Interruption) -> None:
        """Grade a finished run's captures, and let their verdicts count. Never raises a Problem."""

        def place_of(step: StepResult) -> Place:
            planned = (each for each in run.phases[step.phase] if each.document.name == step.file)
            return next(each for each in planned if each.node.line == step.line).place()

        problem = None
        try:
            variables = run.new_variables(lambda name: self._secrets.value(name, run.settings.secrets[name]))
            if interruption.signal:
                raise await interruption.first()
            await race(self.grade(result, run.settings_with(variables).judge), interruption.first())
        except Problem as raised:
            problem = raised
            for _, look in looks_of(result):
                look.reason = look.reason or (None if look.grades else raised.message)
        apply_verdicts(result, place_of, run.settings.known_failure)
        if problem and result.status == "review":
            result.status, result.reason = "interrupted" if problem.code == Code.INTERRUPTED else "error", None
            place = dict(run.place_of("judge"))
            result.failure = Failure(
                **place, phase="setup", code=problem.code, message=problem.message, hint=problem.hint
            )

    async def grade(self, result: RunResult, judge: Judge | None) -> None:
        """Fill in the verdicts. Raises a Problem when the key is missing."""
        grader = self.grader(judge) if judge else None
        await asyncio.gather(*(_grade(capture, look, grader) for capture, look in looks_of(result)))

    def grader(self, judge: Judge) -> Grader:
        """Raises a Problem when the key is missing."""
        if judge not in self._graders:
            key = self._secrets.value("judge key", judge.key) if isinstance(judge.key, Secret) else judge.key
            self._graders[judge] = Grader(judge, key and key.strip(), self._redactor, self._cache)
        return self._graders[judge]


async def _grade(capture: CaptureResult, look: Look, grader: Grader | None) -> None:
    image = _frozen_picture(capture) if grader else None
    if grader and image:
        await grader.grade(look, image)
    else:
        look.grades, look.model, look.cached = [], None, False
        look.reason = "the picture is missing, or is not the one that was captured" if grader else NO_MODEL
        look.verdict = verdict_of(look)


def _frozen_picture(capture: CaptureResult) -> bytes | None:
    """Only the very picture that the manifest describes is sent, whichever file a report names."""
    try:
        image = Path(capture.picture.path).read_bytes()
        manifest = Manifest.model_validate_json(Path(capture.manifest.path).read_bytes())
    except (OSError, ValueError):
        return None
    return image if hashlib.sha256(image).hexdigest() == manifest.picture_sha256 else None
