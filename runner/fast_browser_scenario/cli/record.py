"""`record`: a scenario written from what a person does in a browser."""

import os
from functools import partial
from pathlib import Path

import click

from ..authoring.draft import Draft, site_of
from ..authoring.visit import new_visit, plan_visit, project_settings, readable_secrets, visit_result
from ..authoring.yaml_writer import literal
from ..browser.backends.capabilities import Capability, Unsupported, support_of
from ..core.codes import Code
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.redaction import Redactor
from ..core.text import counted
from ..core.verdict import EXIT_CODES
from ..engine.options import Options
from ..engine.racing import Interruption
from ..processes.system import system
from ..report.terminal import Terminal
from ..report.text import failure_lines
from ..spec.discovery import SETTINGS_FILES
from ..spec.plan import PlannedRun
from .advice import secret_advice
from .flags import browser_path_flag
from .running import with_signals


@click.command()
@click.argument("url", default="/")
@click.option(
    "--to", "file", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The .yaml to write."
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
@click.option("--browser", help="chromium, chrome, edge, brave or vivaldi.")
@browser_path_flag
def command(url: str, file: Path, force: bool, browser: str | None, browser_path: Path | None) -> int:
    """Open a browser at URL, a path on your project's site or a whole address, and write down what you do."""
    _check_destination(file, force)
    project = project_settings(file)
    draft = Draft(file.stem.replace("-", " ").replace("_", " ").strip().capitalize() or "Recording")
    draft.project_secrets = readable_secrets(project)
    draft.origin = site_of(url)
    if draft.origin and draft.origin != (project.base_url or "").rstrip("/"):
        draft.settings["base_url"] = draft.origin
    elif url == "/" and not (project.server or project.base_url):
        hint = "give its address, as in `record https://example.com --to FILE`, or run `fast-browser-scenario init`"
        raise InvalidInput(Diagnostic(message="nothing says which site to record", hint=hint))
    address = literal(draft.address(url))
    draft.add({"open": address})
    run = plan_visit(file, address, {**draft.settings, "headless": False, **({"browser": browser} if browser else {})})
    try:
        support_of(run.settings.browser).require([Capability.RECORD])
    except Unsupported as problem:
        hint = "record with --browser chromium; the scenario then runs in every browser"
        raise InvalidInput(Diagnostic(message=problem.message, hint=hint)) from None
    return with_signals(partial(_record, run, draft, file, Options(browser_path=browser_path)))


def _check_destination(file: Path, force: bool) -> None:
    if file.suffix not in (".yaml", ".yml") or file.name in SETTINGS_FILES:
        message, hint = f"{file} is no name for a recorded scenario", "write it like --to scenarios/sign-in.yaml"
    elif os.path.lexists(file) and not force:
        message, hint = f"{file} already exists", "choose another name, or add --force to replace it"
    else:
        return
    raise InvalidInput(Diagnostic(message=message, hint=hint))


async def _record(planned: PlannedRun, draft: Draft, file: Path, options: Options, interruption: Interruption) -> int:
    from ..authoring.recording.to_file import FileRecording

    terminal = Terminal()

    def say(text: str) -> None:
        terminal.print([line] for line in text.split("\n"))

    recorder = FileRecording(draft, file, say)
    say("Starting the site and a browser…" if planned.settings.server else "Starting a browser…")
    async with new_visit(planned, options, Redactor(), interruption) as run:
        run.shared.browsers.prefer_sandbox(say)
        await recorder.record(run)
    result = visit_result(run)
    # Quitting the browser is one more way to finish.
    endings = (Code.INTERRUPTED, Code.BROWSER_EXIT, Code.TAB_CLOSED) if recorder.has_saved else (Code.INTERRUPTED,)
    failures = [each for each in (result.failure, *result.cleanup.failures) if each and each.code not in endings]
    for failure in failures:
        terminal.print([[], *failure_lines(failure, [])])
    if recorder.has_saved:
        say(f"\nWrote {shown_path(file)} ({counted(len(draft.steps), 'step')})")
        if not any(step.keys() & {"see", "expect"} for step in draft.steps):
            say("It checks nothing yet. Add a line such as `- see: Saved`, or use Check text when you record.")
        if lost := recorder.transcript.lost_steps:
            say(f"{counted(lost, 'action')} could not be recorded. Comments in the file mark the places.")
        for missing in recorder.transcript.missing_files:
            say(f"An uploaded file was not copied. Put it at {shown_path(missing)}")
        for line in secret_advice(draft.secrets):
            say(line)
        say(f"Run it: fast-browser-scenario {system.quote_command([shown_path(file)])}")
    return interruption.exit_code or EXIT_CODES["error" if failures else "passed"]
