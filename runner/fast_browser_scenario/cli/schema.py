"""`schema`: the JSON Schema of a kind of file."""

import click

from ..authoring.editor import SCHEMA_KINDS, schema_text


@click.command()
@click.argument("kind", type=click.Choice(SCHEMA_KINDS), default="scenario")
def command(kind: str) -> None:
    """Print the JSON Schema of a scenario, or of another kind of file. `settings` is fast-browser.yaml."""
    click.echo(schema_text(kind).encode(), nl=False)
