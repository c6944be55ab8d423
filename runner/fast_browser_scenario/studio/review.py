"""The review screen's captures. It shows saved results and computes none."""

from collections.abc import Iterator
from pathlib import Path

from ..core.diagnostics import InvalidInput
from ..core.files import shown_path
from ..report import digest, html
from ..review import approving
from ..review.approving import Candidate
from ..review.decisions import Decision, Subject
from ..visual import wording
from .kept_runs import KeptRuns
from .protocol import Approvable, KeptRun, Refused, Review, ReviewItem

_URGENCY = {"failed": 0, "review": 1, "passed": 2}


class Captures:
    def __init__(self, kept: KeptRuns, within: Path | None) -> None:
        """With `within`, only the captures of scenarios in that folder."""
        self._kept, self._within = kept, within

    def review(self, run: str | None) -> Review:
        """One kept run's captures, or else the newest of each capture."""
        chosen: dict[object, tuple[int, Candidate]] = {}
        troubles = []
        for folder in [self._folder(run)] if run else approving.finished_runs(self._kept.output):
            try:
                for index, candidate in self._candidates(folder):
                    if run or Path(candidate.run.file).is_file():
                        chosen.setdefault(index if run else candidate.baseline, (index, candidate))
            except InvalidInput as invalid:
                troubles.append(f"{shown_path(folder)}: {invalid}")
        ordered = sorted(chosen.values(), key=lambda pair: _URGENCY[pair[1].capture.status])
        runs = [
            KeptRun(name=folder.name, started_at=report.started_at, summary=digest.headline(report))
            for folder, report in self._kept.reports()
            if any(each.captures for each in report.scenarios)
        ]
        return Review(items=[self._item(*pair) for pair in ordered], runs=runs, troubles=troubles)

    def decision(self, run: str, index: int, subject: Subject) -> Decision:
        candidate = dict(self._candidates(self._folder(run))).get(index)
        if candidate is None or (subject == "design" and not candidate.capture.reference):
            raise Refused("This run has no such capture.")
        decision = Decision(candidate, subject)
        if not all(map(self._is_within, decision.files)):
            raise Refused("This would be written outside the project. Use `fast-browser-scenario approve` for it.")
        return decision

    def _folder(self, run: str) -> Path:
        folder = next((each for each in approving.finished_runs(self._kept.output) if each.name == run), None)
        if folder is None:
            raise Refused("This run is no longer kept.")
        return folder

    def _candidates(self, folder: Path) -> Iterator[tuple[int, Candidate]]:
        for index, candidate in enumerate(approving.candidates_in(folder, self._kept.report(folder))):
            is_the_runs_own = Path(candidate.capture.manifest.path).resolve().is_relative_to(folder.resolve())
            if is_the_runs_own and self._is_within(Path(candidate.run.file)):
                yield index, candidate

    def _is_within(self, path: Path) -> bool:
        return self._within is None or path.resolve().is_relative_to(self._within)

    def _item(self, index: int, candidate: Candidate) -> ReviewItem:
        capture = candidate.capture
        approvables = list(self._approvables(candidate))
        return ReviewItem(
            run=candidate.folder.name,
            index=index,
            title=digest.title(candidate.run),
            name=capture.name,
            file=capture.file,
            line=capture.line,
            started_at=candidate.started_at,
            needs_person=capture.status != "passed",
            html=html.render_page("one_capture.html", item=capture, files=_Pictures(self._kept, candidate)),
            approvables=approvables,
        )

    def _approvables(self, candidate: Candidate) -> Iterator[Approvable]:
        capture, comparison, reference = candidate.capture, candidate.capture.comparison, candidate.capture.reference
        offers: dict[Subject, str] = {}
        if comparison and (comparison.status != "same" or comparison.warnings):
            offers["capture"] = "The next run compares with it."
        elif not (comparison or reference or capture.look):
            offers["capture"] = approving.NOT_COMPARED
        if reference and wording.awaits_approval(reference) and self._is_within(Path(reference.file)):
            offers["design"] = "The next run holds the page to this design."
        for subject, note in offers.items():
            decision = Decision(candidate, subject)
            yield Approvable(subject=subject, is_approved=decision.is_approved, can_undo=decision.can_undo, note=note)


class _Pictures:
    """Stands in for the HTML report's attachments: a picture is linked to, and not embedded."""

    def __init__(self, kept: KeptRuns, candidate: Candidate) -> None:
        capture, comparison, reference = candidate.capture, candidate.capture.comparison, candidate.capture.reference
        named = [capture.picture, reference.picture if reference else None]
        named += [comparison.before, comparison.diff] if comparison else []
        self._pictures = {
            picture.path: html.Picture(address, picture.size.width, picture.size.height)
            for picture in named
            if picture and (address := kept.address_of(picture.path))
        }

    def picture(self, path: str) -> html.Picture | None:
        return self._pictures.get(path)

    def link(self, path: str) -> str:
        return ""
