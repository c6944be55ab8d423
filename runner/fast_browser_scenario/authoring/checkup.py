"""What `doctor` looks at. Everything is tried the way a run would try it."""

import os
import shlex
import sys
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from ..browser.launch.discovery import INSTALL_CHROMIUM, find_browser, has_screen
from ..browser.launch.driver import start_driver
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.files import shown_path
from ..core.redaction import Redactor
from ..core.results import RunResult
from ..engine.options import Options
from ..engine.racing import Interruption
from ..engine.secrets import Secrets
from ..spec.discovery import settings_file
from ..spec.settings import BrowserName
from .visit import new_visit, plan_visit, project_settings, visit_result

_PLAYWRIGHT = f"{shlex.quote(sys.executable)} -m playwright"
_GET_CHROMIUM = f"{_PLAYWRIGHT} install chromium\nor, on Debian: sudo apt-get install chromium chromium-headless-shell"


@dataclass(frozen=True)
class Finding:
    status: Literal["good", "note", "bad"]
    subject: str
    text: str
    remedy: str | None = None


class Checkup:
    def __init__(self, folder: Path, options: Options) -> None:
        """Raises InvalidInput when the project's settings are wrong."""
        self._settings_file = settings_file(folder.absolute() / "scenarios")
        self._file = (self._settings_file.parent if self._settings_file else folder) / "doctor.yaml"
        self._settings = project_settings(self._file)
        self._options, self._redactor = options, Redactor()

    async def findings(self, interruption: Interruption) -> AsyncIterator[Finding]:
        self._interruption = interruption
        playwright = await start_driver()
        downloaded = playwright.chromium.executable_path
        await playwright.stop()
        installed = self._browsers(downloaded)
        for finding in installed.values():
            yield finding
        launch = await self._launch() if installed[self._settings.browser].status == "good" else None
        if launch:
            yield launch
        if self._settings_file is None:
            yield Finding("note", "project", "no fast-browser.yaml here or above", "fast-browser-scenario init")
            return
        yield Finding("good", "project", shown_path(self._settings_file))
        for finding in self._secrets():
            yield finding
        if launch and launch.status == "good" and not interruption.signal:
            yield await self._site()
        else:
            yield Finding("note", "site", "not tried, since that needs a working browser")

    def _browsers(self, downloaded: str) -> dict[str, Finding]:
        wanted = self._settings.browser
        found = {name: self._program(name, self._settings.headless, downloaded) for name in get_args(BrowserName)}
        if found[wanted].status == "note":
            found[wanted] = replace(found[wanted], status="bad")
        window = replace(self._program(wanted, False, downloaded), subject="window")
        if window.status == "good" and not has_screen():
            window = Finding("note", "window", "no screen, so record and --headed need `xvfb-run` in front of them")
        elif window.status != "good":
            window = replace(window, text="no browser with a window, which record and --headed need")
        return found | ({"window": window} if found[wanted].status == "good" else {})

    def _program(self, name: str, headless: bool, downloaded: str) -> Finding:
        is_wanted = name == self._settings.browser
        try:
            program = find_browser(name, headless, downloaded, self._options.browser_path if is_wanted else None)
        except Problem as problem:
            remedy = _GET_CHROMIUM if problem.hint == INSTALL_CHROMIUM else problem.hint
            return Finding("note", name, problem.message.removeprefix(f"{name} is "), remedy if is_wanted else None)
        return Finding("good", name, program)

    async def _launch(self) -> Finding:
        # This address takes the server's place, and is never opened.
        result = await self._visit({"base_url": "http://localhost"}, opens_page=False)
        if result.failure is None and result.browser:
            return Finding("good", "launch", f"{result.browser.name} {result.browser.version} starts")
        finding = _bad("launch", result)
        if "shared librar" in finding.text:
            return replace(finding, remedy=f"sudo {_PLAYWRIGHT} install-deps chromium")
        if self._options.browser_path or os.environ.get("FAST_BROWSER_PATH"):
            return replace(finding, remedy="leave out --browser-path, and run: unset FAST_BROWSER_PATH")
        return replace(finding, remedy=_GET_CHROMIUM) if "doctor" in (finding.remedy or "") else finding

    def _secrets(self) -> list[Finding]:
        findings = []
        for name, secret in self._settings.secrets.items():
            try:
                Secrets(self._redactor).value(name, secret)
                findings.append(Finding("good", "secret", f"{name} has a value"))
            except Problem as problem:
                findings.append(Finding("bad", "secret", problem.message, problem.hint))
        return findings

    async def _site(self) -> Finding:
        server, base_url = self._settings.server, self._settings.base_url
        if not (server or base_url):
            return Finding("note", "site", "fast-browser.yaml names no server and no base_url")
        result = await self._visit({}, opens_page=True)
        answers = "the server starts and answers" if server else self._redactor.text(f"{base_url} answers")
        if result.failure is None:
            return Finding("good", "site", answers)
        if result.failure.code == Code.UNMET:
            return Finding("note", "site", f"{answers}, but at / {result.failure.message}")
        return _bad("site", result)

    async def _visit(self, settings: dict[str, Any], opens_page: bool) -> RunResult:
        planned = plan_visit(self._file, "/", settings)
        # The project's own steps change data, and a checkup must not.
        phases = {phase: steps if phase == "steps" and opens_page else [] for phase, steps in planned.phases.items()}
        async with new_visit(replace(planned, phases=phases), self._options, self._redactor, self._interruption) as run:
            if not await run.open():
                await run.perform(*phases["steps"])
        return visit_result(run)


def _bad(subject: str, result: RunResult) -> Finding:
    if result.failure is None:
        return Finding("bad", subject, result.reason or "it was not tried")
    text = "\n".join(filter(None, [result.failure.message, result.failure.actual]))
    return Finding("bad", subject, text, result.failure.hint)
