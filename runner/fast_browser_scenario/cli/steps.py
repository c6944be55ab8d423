"""`steps`: the reference, in the terminal."""

import click

from ..authoring.reference_text import reference_text
from ..core.program import PROGRAM


@click.command()
@click.argument("verb", required=False)
def command(verb: str | None) -> None:
    """List the steps that a scenario can take, or explain one. `settings` and `targets` are explained too."""
    click.echo(reference_text(verb, f"{PROGRAM} steps"), nl=False)
