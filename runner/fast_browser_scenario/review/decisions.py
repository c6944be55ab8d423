"""Approving one capture or design so that it is safe to repeat, and can be undone.

Nothing is remembered about who pressed what: the state is always read from the files, so a second tab, a reload and
the `approve` command all agree.
"""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import make_private_folder, shown_path, write_atomically
from ..core.stored import Corrupt
from ..spec.briefs import load_design
from ..visual import baselines, references, storage
from . import approving
from .approving import Candidate

Subject = Literal["capture", "design"]


class NewerBaseline(Exception):
    """The baseline was written after the run began. Approve again with this `fingerprint` to replace just that one."""

    def __init__(self, fingerprint: str) -> None:
        super().__init__(fingerprint)
        self.fingerprint = fingerprint


@dataclass(frozen=True)
class Decision:
    """The approval of one capture of a kept run, or of the design that it was held to."""

    candidate: Candidate
    subject: Subject

    @property
    def files(self) -> list[Path]:
        """What approving writes, in the order in which it is written."""
        if self.subject == "design":
            return [references.pin_path(self._design_file)]
        return [self.candidate.baseline.with_suffix(".png"), self.candidate.baseline]

    @property
    def is_approved(self) -> bool:
        with suppress(Corrupt, InvalidInput):
            if self.subject == "capture":
                return baselines.holds(self.candidate.baseline, approving.loaded(self.candidate))
            return references.is_approved(self._design())
        return False

    @property
    def can_undo(self) -> bool:
        return self._replaced.is_dir() and self.is_approved

    def approve(self, replacing: str | None = None) -> None:
        """Raises NewerBaseline, InvalidInput and OSError, and has then written no baseline."""
        if self.is_approved:
            return
        if self.subject == "design":
            design = self._design()
            self._keep_replaced()
            references.approve(design)
            return
        saved = approving.loaded(self.candidate)
        if self.candidate.has_newer_baseline:
            fingerprint = storage.sha256(self.candidate.baseline.read_bytes())
            if replacing != fingerprint:
                raise NewerBaseline(fingerprint)
        self._keep_replaced()
        baselines.approve(saved, self.candidate.baseline)

    def undo(self) -> None:
        """Put back what this approval replaced. Raises InvalidInput and OSError."""
        if not self._replaced.is_dir():
            return
        if not self.is_approved:
            raise InvalidInput(Diagnostic(message="Something else has been approved since, so this was not undone."))
        for file in self.files:
            before = self._replaced / file.name
            if before.exists():
                content = before.read_bytes()
                write_atomically(file, content, storage.SHARED_MODE)
                shutil.copystat(before, file)
            else:
                file.unlink()
        shutil.rmtree(self._replaced)

    @property
    def _replaced(self) -> Path:
        """Copies of the files from before the approval. It is empty when there were none."""
        return self.candidate.folder / "replaced" / storage.sha256(bytes(self.files[-1].resolve()))[:16]

    def _keep_replaced(self) -> None:
        shutil.rmtree(self._replaced, ignore_errors=True)
        make_private_folder(self._replaced)
        for file in filter(Path.exists, self.files):
            shutil.copy2(file, self._replaced)  # With its time, by which a newer baseline is known.

    @property
    def _design_file(self) -> Path:
        assert self.candidate.capture.reference
        return Path(self.candidate.capture.reference.file)

    def _design(self) -> references.Design:
        """The design as the run saw it. Raises InvalidInput."""
        design, reference = load_design(self._design_file), self.candidate.capture.reference
        shown = Path(reference.picture.path) if reference and reference.picture else None
        is_edited = self.candidate.was_written_since(design.file)
        if is_edited or not (shown and shown.is_file() and shown.read_bytes() == design.image.content):
            message = f"The design {shown_path(design.file)} has changed since this run."
            raise InvalidInput(Diagnostic(message=message, hint="Run the scenario again, then look at it."))
        return design
