"""Running each scenario as it is, and then once for each of its writes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ..core.codes import Code
from ..core.events import Listener
from ..core.proofs import Proof, ProofStatus, SameData, WriteProof
from ..core.results import Failure, RunResult
from ..engine.engine import Engine
from ..report import digest
from ..spec.plan import PlannedRun
from .suggesting import checks_only_old_words, suggest
from .trial import BrokenTrial, Trial
from .writes import Write

MOST_WRITES = 50
_FAILS_THE_SECOND_TIME = (
    "it passed once, but not a second time; if the first run's data is in its way, "
    "add reset: steps, or put ${unique} into the names that it makes"
)
_ONLY_OLD_WORDS = (
    "only because the error hid words that were there before; "
    "check words that are new, or a failure that shows no error will pass"
)
# These end a run whatever its steps check.
_SAYS_NOTHING = {
    *(Code.DEADLINE, Code.INTERRUPTED, Code.SERVER_EXIT, Code.BROWSER_EXIT),
    *(Code.DISK_ERROR, Code.SYSTEM_ERROR, Code.INTERNAL_ERROR, Code.BROWSER_ERROR),
}


class Prover:
    def __init__(self, engine: Engine, folder: Path, listener: Listener, round_started: Callable[[str], None]) -> None:
        self._engine, self._folder, self._listener, self._round_started = engine, folder, listener, round_started
        self._results: dict[Trial, RunResult] = {}

    async def prove(self, runs: Sequence[PlannedRun]) -> list[Proof]:
        first = [Trial(run) for run in runs]
        await self._run(first, "with nothing broken")
        sound = [trial for trial in first if self._has_passed(trial) and trial.writes]
        second = {trial: Trial(trial.planned) for trial in sound if _may_keep_data(trial.planned)}
        await self._run(list(second.values()), "a second time, since data may be left from the first")
        broken = {
            trial: [self._broken(trial, number, write) for number, write in enumerate(trial.writes[:MOST_WRITES], 1)]
            for trial in sound
            if self._has_passed(second.get(trial, trial))
        }
        await self._run([each for trials in broken.values() for each in trials], "with one write refused in each")
        return [self._proof(trial, second.get(trial), broken.get(trial, [])) for trial in first]

    async def _run(self, trials: Sequence[Trial], what: str) -> None:
        if trials:
            by_plan = {trial.planned: trial for trial in trials}
            self._round_started(what)
            results = await self._engine.run(
                list(by_plan), self._folder, self._listener, lambda run: by_plan[run.planned].drive(run)
            )
            self._results.update(zip(trials, results, strict=True))

    def _has_passed(self, trial: Trial) -> bool:
        return self._results[trial].status in ("passed", "review")

    def _broken(self, sound: Trial, number: int, write: Write) -> BrokenTrial:
        trial = BrokenTrial(sound, write)
        trial.planned = replace(trial.planned, id=f"{trial.planned.id}, write {number}")
        return trial

    def _proof(self, first: Trial, second: Trial | None, broken: list[BrokenTrial]) -> Proof:
        last = self._results[second or first]
        proof = Proof(
            id=last.id,
            title=digest.title(last),
            file=last.file,
            status="not_passing",
            same_data=_same_data(first.planned),
            left_out=first.left_out,
        )
        if last.status in ("skipped", "known_failure"):
            proof.status, proof.reason = "skipped", last.reason
        elif last.status == "interrupted" or any(self._results[trial].status == "interrupted" for trial in broken):
            proof.status = "interrupted"
        elif not self._has_passed(second or first):
            proof.failure, proof.evidence = last.failure, last.evidence
            proof.reason = _FAILS_THE_SECOND_TIME if second else "it fails with nothing broken"
        else:
            proof.writes = [*map(self._verdict, broken), *self._untried(first)]
            proof.status = _status_of(proof.writes)
        return proof

    def _untried(self, sound: Trial) -> list[WriteProof]:
        reason = f"only a scenario's first {MOST_WRITES} writes are refused; exclude those that do not matter"
        return [self._about(sound, write, reason) for write in sound.writes[MOST_WRITES:][:1]]

    def _about(self, trial: Trial, write: Write, reason: str | None = None) -> WriteProof:
        step = trial.planned.phases["steps"][write.step]
        return WriteProof(
            request=self._engine.shared.redactor.text(str(write)),
            status="undecided",
            made_at=step.place(),
            used_from=step.call.places() if step.call else [],
            person=write.person,
            reason=reason,
        )

    def _verdict(self, trial: BrokenTrial) -> WriteProof:
        verdict, result = self._about(trial, trial.wanted), self._results[trial]
        postponed = next((step.failure for step in result.steps if step.failure and step.phase == "steps"), None)
        verdict.failure = postponed or (trial.failure if trial.has_failed else None)
        needs_review = [
            sum(step.status == "review" for step in self._results[each].steps) for each in (trial, trial.sound)
        ]
        if verdict.failure and (not trial.refused or _says_nothing(verdict.failure, trial.planned)):
            verdict.reason = "that run failed for another reason"
            verdict.evidence = result.evidence
        elif not trial.refused:
            verdict.reason = "the page did not send it again; if it comes only now and then, exclude it"
        elif verdict.failure or needs_review[0] > needs_review[1] or _was_graded_down(result):
            verdict.status = "noticed"
            if verdict.failure and verdict.failure.code == Code.UNMET and checks_only_old_words(trial):
                verdict.note = _ONLY_OLD_WORDS
        else:
            verdict.status = "unnoticed"
            verdict.suggestion, verdict.evidence = suggest(trial, self._engine.shared.redactor)
        return verdict


def _says_nothing(failure: Failure, run: PlannedRun) -> bool:
    """A page that is too slow has noticed nothing. A download or a popup that does not come has."""
    if failure.code != Code.TIMEOUT:
        return failure.code in _SAYS_NOTHING
    steps = (
        step for step in run.phases["steps"] if (step.document.name, step.node.line) == (failure.file, failure.line)
    )
    return not any(step.data.keys() & {"download", "wait_popup"} for step in steps)


def _was_graded_down(result: RunResult) -> bool:
    return any(capture.look and capture.look.verdict == "FAIL" for capture in result.captures)


def _same_data(run: PlannedRun) -> SameData:
    return "reset" if run.phases["reset"] else "fresh_server" if run.settings.server else "nothing"


def _may_keep_data(run: PlannedRun) -> bool:
    """Even a fresh server may, when nothing says that it keeps its data in its scratch folder."""
    server = run.settings.server
    starts_empty = server and (server.per == "scenario" or server.static or run.reads("scratch"))
    return not (run.phases["reset"] or starts_empty)


def _status_of(writes: list[WriteProof]) -> ProofStatus:
    statuses = {write.status for write in writes}
    if "unnoticed" in statuses:
        return "unnoticed"
    return "undecided" if "undecided" in statuses else "proved" if writes else "no_writes"
