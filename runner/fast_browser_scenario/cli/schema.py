"""`schema`: the JSON Schema of a kind of file."""

import click

from ..authoring.editor import schema_text
from ..spec.schema import PUBLISHED


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("kind", type=click.Choice(list(PUBLISHED)), default="scenario")
def command(kind: str) -> None:
    """Print the JSON Schema of a scenario, a flow, or the settings in fast-browser.yaml."""
    click.echo(schema_text(kind).encode(), nl=False)
