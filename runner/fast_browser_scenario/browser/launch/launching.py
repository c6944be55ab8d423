"""Starting one browser. This and `connecting.py` choose its back end."""

import asyncio
import os
import tempfile
from pathlib import Path
from typing import Any, cast

from playwright.async_api import Browser, BrowserType, Error, Playwright

from ...core.codes import Code
from ...core.diagnostics import Problem
from ...core.text import clip, duration
from ..backends.chromium.browser import ChromiumBackend
from ..backends.chromium.profile_folder import temporary_profile, without_window
from ..backends.chromium.switches import switches
from ..backends.direct.browser import Browser as DirectBrowser
from ..backends.interface import BrowserBackend
from ..backends.standard.browser import LAUNCH_TAG, StandardBackend
from ..backends.standard.firefox import download_preferences, preferences
from .discovery import engine_of, has_screen, install_command, is_playwrights_firefox
from .options import LaunchOptions
from .running import RunningBrowser
from .shell import BrowserProcess, start_shell


def browser_type(playwright: Playwright, name: str) -> BrowserType:
    return {"chromium": playwright.chromium, "firefox": playwright.firefox, "webkit": playwright.webkit}[
        engine_of(name)
    ]


async def launch(
    playwright: Playwright, program: str, wanted: LaunchOptions, profile: Path | None = None, **context_options: Any
) -> RunningBrowser:
    """Raises `browser_exit`. With a profile folder, the browser opens it as its `profile_context`."""
    if not (wanted.headless or has_screen()):
        raise Problem(
            Code.BROWSER_EXIT,
            "a visible browser needs a screen, and this machine has none",
            hint="run headless, or put `xvfb-run` in front of the command",
        )
    launcher, tag = browser_type(playwright, wanted.name), os.urandom(8).hex()
    options = _launch_options(program, wanted, tag)
    browser = context = None
    scratch = temporary_profile(program) if launcher.name == "chromium" and not profile else None
    try:
        # After its own timeout, Playwright waits half a minute more for a program that hangs.
        async with asyncio.timeout(wanted.timeout + 1):
            if profile:
                context = await launcher.launch_persistent_context(profile, **options, **context_options)
            elif scratch:
                browser = await without_window(await launcher.launch_persistent_context(scratch.name, **options))
            browser = browser or (context.browser if context else await launcher.launch(**options))
            assert browser
            backend: BrowserBackend = await (
                ChromiumBackend.attach(browser)
                if launcher.name == "chromium"
                else StandardBackend.attach(
                    browser, tag, options.get("downloads_path"), "clipboard-read" in wanted.device.permissions
                )
            )
            return RunningBrowser(backend, await backend.process_id(), context, scratch=scratch)
    except (Error, TimeoutError) as error:
        if "unknown command" in str(error):
            if browser:
                await browser.close()
            raise _firefox_too_old(program) from None
        said = [line.partition("[err] ")[2] for line in str(error).splitlines() if "[err] " in line]
        raise _not_started(program, wanted, error, said) from None


async def launch_directly(program: str, wanted: LaunchOptions, started: BrowserProcess | None) -> RunningBrowser:
    """A headless shell for our own client, which may have been started already. Raises `browser_exit`."""
    process = started or start_shell(program)
    try:
        async with asyncio.timeout(wanted.timeout):
            # It stands in for Playwright's class, as far as a plain run uses that.
            backend = await ChromiumBackend.attach(cast(Browser, await DirectBrowser.connect(process)))
            return RunningBrowser(backend, await backend.process_id())
    except (Error, TimeoutError) as error:
        raise _not_started(program, wanted, error, process.output.decode(errors="replace").splitlines()) from None


def _launch_options(program: str, wanted: LaunchOptions, tag: str) -> dict[str, Any]:
    options: dict[str, Any] = {
        "executable_path": program,
        "headless": wanted.headless,
        "timeout": wanted.timeout * 1000,
        "handle_sigint": False,
        "handle_sigterm": False,
        "handle_sighup": False,
    }
    if engine_of(wanted.name) == "chromium":
        return {**options, "args": switches(wanted.headless, wanted.fake_media), "chromium_sandbox": wanted.sandbox}
    options["env"] = {**os.environ, LAUNCH_TAG: tag}
    if wanted.name == "firefox":
        options["firefox_user_prefs"] = preferences(wanted.device)
        if not is_playwrights_firefox(program):
            options["channel"] = "moz-firefox"  # Drives it over WebDriver BiDi.
            options["env"]["MOZ_CRASHREPORTER_DISABLE"] = "1"  # It would keep files in the user's home, for Mozilla.
            downloads = options["downloads_path"] = Path(tempfile.mkdtemp(prefix="downloads-"))
            options["firefox_user_prefs"] |= download_preferences(downloads)
    return options


def _firefox_too_old(program: str) -> Problem:
    return Problem(
        Code.BROWSER_MISSING,
        f"the Firefox at {program} lacks a command that this version of Playwright needs",
        hint=f"run `{install_command('firefox')}` to get Playwright's own Firefox, or keep yours and install "
        "fast-browser-scenario[stock-firefox], which has a Playwright that suits it",
    )


def _not_started(program: str, wanted: LaunchOptions, error: Error | TimeoutError, said: list[str]) -> Problem:
    is_late = isinstance(error, TimeoutError) or error.name == "TimeoutError"
    hint = "`fast-browser-scenario doctor` says what is missing"
    if "/snap/" in program:
        hint = f"a snap cannot read the temporary folder; run `{install_command(wanted.name)}` instead"
    elif is_late:
        hint = "if the machine is only slow, raise timeouts: {browser: ...}"
    return Problem(
        Code.BROWSER_EXIT,
        f"the browser {program} did not start{f' within {duration(wanted.timeout)}' if is_late else ''}",
        actual=clip("\n".join(list(dict.fromkeys(said))[-5:]), 600) or None,
        hint=hint,
    )
