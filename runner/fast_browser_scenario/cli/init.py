"""`init`: from a project's folder to a first scenario."""

from pathlib import Path

import click

from ..authoring.projects import Project, detect, running_site
from ..authoring.starter import start_project
from ..core.diagnostics import Diagnostic, InvalidInput
from ..core.files import shown_path
from ..processes.system import system
from .flags import FOLDER

_UNKNOWN = Project(
    "unknown",
    {"base_url": "http://localhost:8000"},
    "Put the address of your running site below. Or, to have it started for each run, replace that line with:\n"
    "server:\n  command: your-command --port ${port}",
    to_do=["Open fast-browser.yaml, and say where your site is or what starts it."],
)


@click.command()
@click.argument("folder", type=FOLDER, default=".")
@click.option("--base-url", metavar="URL", help="Test a site that is already running, and start none.")
def command(folder: Path, base_url: str | None) -> None:
    """Add settings and a first scenario to the project in FOLDER. Overwrites nothing, and starts nothing."""
    project = running_site(base_url) if base_url else detect(folder.absolute())
    try:
        outcomes = start_project(folder, project or _UNKNOWN)
    except OSError as error:
        message = f"{shown_path(Path(error.filename or folder))} cannot be written: {error.strerror}"
        raise InvalidInput(Diagnostic(message=message, hint="run init in your project's folder")) from None
    click.echo(f"Found {project.kind}.\n" if project else "Found no project of a kind that init knows.\n")
    width = max(len(shown_path(outcome.path)) for outcome in outcomes)
    for outcome in outcomes:
        click.echo(f"  {outcome.action:<8}  {shown_path(outcome.path):<{width}}  {outcome.purpose}")
    scenarios = shown_path(folder / "scenarios")
    to_do = (project or _UNKNOWN).to_do if outcomes[0].action == "wrote" else []
    click.echo("\nNext:")
    for line in to_do:
        click.echo(f"  {line}")
    studio = system.quote_command(["studio", *([] if shown_path(folder) == "." else [shown_path(folder)])])
    click.echo(f"  Open the studio:  fast-browser-scenario {studio}")
    click.echo(f"  Run it:           fast-browser-scenario {system.quote_command([scenarios])}")
    page = [project.first_page] if project and project.first_page != "/" else []
    arguments = system.quote_command([*page, "--to", f"{scenarios}/my-journey.yaml"])
    click.echo(f"  Record your own:  fast-browser-scenario record {arguments}")
