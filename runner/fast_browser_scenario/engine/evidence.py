"""What is saved when a run fails, or when a step asks. What could not be had is marked, with the reason."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from playwright.async_api import Error

from ..browser.capture.numbering import with_numbers
from ..browser.capture.screenshots import masked_screenshot
from ..browser.reading.finder import Finder
from ..browser.session.browser_session import BrowserSession
from ..browser.session.page_errors import KEPT_ENTRIES, Log
from ..browser.session.stuck import free_page
from ..core.diagnostics import Problem
from ..core.files import file_name, make_private_folder, write_atomically
from ..core.results import Evidence, EvidenceKind, Outline, Phase
from ..processes.server import ManagedServer

TRACE_SECONDS = 30.0
MOST_REQUESTED = 50


class EvidenceTaker:
    """One taking of evidence, at one step."""

    def __init__(
        self, folder: Path, phase: Phase, step: int | None, name: str | None = None, person: str | None = None
    ) -> None:
        words = [file_name(word, 40) for word in (name, person) if word]
        self._stem = folder / "-".join([f"step-{step}" if step else phase, *words])
        self._where = Evidence(
            kind="screenshot", status="unavailable", phase=phase, step=step, name=name, person=person
        )

    async def take(
        self, finder: Finder | None, server: ManagedServer | None, outlines: Sequence[Outline] = ()
    ) -> list[Evidence]:
        if finder is None:
            kinds: list[EvidenceKind] = ["screenshot", "console", "requests"]
            found = [self.unavailable(kind, "no page had been opened") for kind in kinds]
        else:
            errors = finder.session.errors
            screenshot = await self.screenshot(finder, outlines)
            screenshot.outlines = list(outlines) if screenshot.path else []
            found = [
                screenshot,
                self._log("console", errors.console, finder),
                self._log("requests", errors.requests, finder),
            ]
        if server is None:
            return [*found, self.unavailable("server_log", "no server was started by this run")]
        text, was_cut = server.log_tail()
        log = self._saved("server_log", "server.log", text, "only its end is kept" if was_cut else None)
        return [*found, log.model_copy(update={"person": None})]

    def unavailable(self, kind: EvidenceKind, reason: str) -> Evidence:
        return self._where.model_copy(update={"kind": kind, "reason": reason})

    async def screenshot(self, finder: Finder, outlines: Sequence[Outline] = ()) -> Evidence:
        try:
            # A step's own request for evidence must not disturb the page.
            done = None if self._where.name else await free_page(finder.session)
            picture = await masked_screenshot(finder, "png")
        except TimeoutError:
            return self.unavailable("screenshot", "the page did not answer")
        except Problem as problem:
            return self.unavailable("screenshot", problem.message)
        except Exception:
            return self.unavailable("screenshot", "the page or the browser had ended")
        return self._saved("screenshot", "screenshot.png", with_numbers(picture, outlines), done)

    def _log(self, kind: EvidenceKind, log: Log, finder: Finder) -> Evidence:
        text = "".join(f"{line}\n" for line in log.lines(finder.session.redactor))
        cut = f"only the first {KEPT_ENTRIES} entries are kept, and long ones are shortened"
        return self._saved(kind, f"{kind}.txt", text, None if log.is_whole else cut)

    def _saved(self, kind: EvidenceKind, ending: str, content: str | bytes, cut: str | None) -> Evidence:
        path = self._stem.with_name(f"{self._stem.name}-{ending}")
        try:
            write_atomically(path, content)
        except OSError as error:
            return self.unavailable(kind, f"it could not be written: {error.strerror}")
        update = {"kind": kind, "status": "partial" if cut else "captured", "reason": cut, "path": str(path)}
        return self._where.model_copy(update=update)


async def save_trace(session: BrowserSession, folder: Path, phase: Phase) -> Evidence:
    with suppress(Error, OSError, TimeoutError):
        path = make_private_folder(folder) / "trace.zip"
        partial = path.with_name(".trace.zip")
        await asyncio.wait_for(session.context.tracing.stop(path=partial), TRACE_SECONDS)
        partial.chmod(0o600)
        return Evidence(kind="trace", status="captured", path=str(partial.replace(path)), phase=phase)
    return Evidence(kind="trace", status="unavailable", reason="the browser did not give it", phase=phase)
