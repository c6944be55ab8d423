"""What `doctor` looks at. Everything is tried the way a run would try it."""

import os
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from ..browser.launch.discovery import DOWNLOADABLE, engine_of, find_browser, has_screen
from ..browser.launch.driver import start_driver
from ..browser.launch.installing import download, playwright_command, ways_to_get
from ..browser.launch.launching import browser_type
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.files import shown_path
from ..core.redaction import Redactor
from ..core.results import RunResult
from ..engine.options import Options
from ..engine.racing import Interruption, race
from ..engine.secrets import Secrets
from ..spec.discovery import settings_file
from ..spec.settings import BrowserName
from .visit import new_visit, plan_visit, project_settings, visit_result


@dataclass(frozen=True)
class Finding:
    status: Literal["good", "note", "bad"]
    subject: str
    text: str
    remedy: str | None = None


class Checkup:
    def __init__(self, folder: Path, options: Options, browser: str | None = None) -> None:
        """`browser` takes the place of the project's. Raises InvalidInput when the project's settings are wrong."""
        self._settings_file = settings_file(folder.absolute() / "scenarios")
        self._file = (self._settings_file.parent if self._settings_file else folder) / "doctor.yaml"
        self._chosen = {"browser": browser} if browser else {}
        self._settings = project_settings(self._file).model_copy(update=self._chosen)
        self._download_failed = False
        self._options, self._redactor = options, Redactor()

    async def install(self, interruption: Interruption) -> AsyncIterator[Finding]:
        """Download the browser, unless one that works is there already."""
        self._interruption, name = interruption, self._settings.browser
        if (await self._browsers())[name].status == "good" and (await self._launch()).status == "good":
            yield Finding("good", "install", f"{name} works already, so nothing was downloaded")
        elif name not in DOWNLOADABLE:
            yield Finding("note", "install", f"{name} cannot be downloaded by this command")
        else:
            with suppress(Problem):  # Ctrl-C
                self._download_failed = not await race(download(name), interruption.first())
            text = f"{name} could not be downloaded" if self._download_failed else f"{name} was downloaded"
            yield Finding("note" if self._download_failed else "good", "install", text)

    async def findings(self, interruption: Interruption) -> AsyncIterator[Finding]:
        self._interruption = interruption
        installed = await self._browsers()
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

    async def _browsers(self) -> dict[str, Finding]:
        playwright = await start_driver()
        downloaded = {name: browser_type(playwright, name).executable_path for name in get_args(BrowserName)}
        await playwright.stop()
        wanted = self._settings.browser
        found = {name: self._program(name, self._settings.headless, path) for name, path in downloaded.items()}
        if found[wanted].status == "note":
            found[wanted] = replace(found[wanted], status="bad")
        window = replace(self._program(wanted, False, downloaded[wanted]), subject="window")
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
            remedy = ways_to_get(name, self._download_failed) if "not installed" in problem.message else problem.hint
            return Finding("note", name, problem.message.removeprefix(f"{name} is "), remedy if is_wanted else None)
        return Finding("good", name, program)

    async def _launch(self) -> Finding:
        # This address takes the server's place, and is never opened.
        result = await self._visit({"base_url": "http://localhost"}, opens_page=False)
        if result.failure is None and result.browser:
            return Finding("good", "launch", f"{result.browser.name} {result.browser.version} starts")
        finding, name = _bad("launch", result), self._settings.browser
        if "shared librar" in finding.text:
            return replace(finding, remedy="sudo " + playwright_command("install-deps", engine_of(name)))
        if self._options.browser_path or os.environ.get("FAST_BROWSER_PATH"):
            return replace(finding, remedy="leave out --browser-path, and remove the variable FAST_BROWSER_PATH")
        points_here = "says what is missing" in (finding.remedy or "")
        return replace(finding, remedy=ways_to_get(name, self._download_failed)) if points_here else finding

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
        planned = plan_visit(self._file, "/", {**settings, **self._chosen})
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
