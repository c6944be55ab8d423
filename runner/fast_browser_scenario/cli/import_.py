"""`import`: from another tool's recording to scenarios."""

import os
from pathlib import Path

import click

from ..authoring.editor import schema_line
from ..authoring.importing.conversion import Conversion
from ..authoring.importing.recordings import convert, file_names
from ..authoring.visit import project_settings, readable_secrets
from ..authoring.yaml_writer import literal, save
from ..core.addresses import is_on_this_machine
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..core.text import counted, printable
from ..processes.system import system
from ..spec.nodes import MAX_FILE_BYTES
from ..spec.planner import plan_unsaved
from ..spec.settings import Settings
from .advice import secret_advice
from .flags import PATH


@click.command()
@click.argument("recording", metavar="FILE", type=PATH)
@click.option("--to", "folder", type=click.Path(file_okay=False, path_type=Path), default="scenarios", help="Where.")
@click.option("--force", is_flag=True, help="Replace scenarios of the same names.")
def command(recording: Path, folder: Path, force: bool) -> None:
    """Convert a Chrome DevTools Recorder export (.json) or a Selenium IDE project (.side) into scenarios."""
    project = project_settings(folder / "imported.yaml")
    conversions = convert(recording, readable_secrets(project))
    files = [folder / name for name in file_names(conversions)]
    if taken := [file for file in files if os.path.lexists(file) and not force]:
        hint = "choose another folder with --to, or add --force to replace it"
        raise InvalidInput(*(Diagnostic(message=f"{shown_path(file)} already exists", hint=hint) for file in taken))
    texts = [
        _scenario(conversion, file, project, recording) for conversion, file in zip(conversions, files, strict=True)
    ]
    for conversion, file, text in zip(conversions, files, texts, strict=True):
        try:
            save(file, text)
        except OSError as error:
            message = f"{shown_path(file)} cannot be written: {error.strerror}"
            raise InvalidInput(Diagnostic(message=message, hint="choose another folder with --to")) from None
        _tell(conversion, file)
    click.echo()
    for line in secret_advice({name: env for each in conversions for name, env in each.draft.secrets.items()}):
        click.echo(line)
    what = shown_path(files[0] if len(files) == 1 else folder)
    click.echo(f"Read it, then run it: fast-browser-scenario {system.quote_command([what])}")


def _scenario(conversion: Conversion, file: Path, project: Settings, recording: Path) -> str:
    """The file's text, which has passed the checks of --check."""
    draft = conversion.draft
    # A site on this machine is the project's own, whichever port it had on that day.
    is_local = draft.origin is None or is_on_this_machine(draft.origin)
    own_site = (project.base_url or "").rstrip("/")
    if not (draft.origin == own_site or (is_local and (project.server or own_site))):
        draft.settings["base_url"] = literal(draft.origin or "http://localhost")
    text = draft.yaml(f"{schema_line(file)}\nImported from {recording.name}".strip())
    if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
        problems = ["it would be larger than 1 MB"]
    else:
        problems = [each.message for each in plan_unsaved(file, text).diagnostics if each.severity == "error"]
    if problems:
        message = f'"{printable(draft.name)}" cannot be made into a scenario: {draft.without_secrets(problems[0])}'
        raise InvalidInput(Diagnostic(file=shown_path(recording), message=message, hint="record it again, in parts"))
    return text


def _tell(conversion: Conversion, file: Path) -> None:
    site = printable(conversion.draft.settings.get("base_url", "the site in fast-browser.yaml"))
    click.echo(f"Wrote {shown_path(file)} ({counted(len(conversion.draft.steps), 'step')}, for {site})")
    if conversion.left_out:
        click.secho("  It is marked skip. Deal with the comments in it, then remove that line:", fg="yellow")
    for line in conversion.left_out:
        click.echo(f"    {printable(line)}")
