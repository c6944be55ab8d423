"""What `import` and `record` have to tell in the same words."""

from collections.abc import Iterator, Mapping


def secret_advice(secrets: Mapping[str, str]) -> Iterator[str]:
    """For secrets by name, with the environment variables that they are read from."""
    if secrets:
        yield "No password was written down. Before a run, put each in its environment variable:"
        yield from (f"  export {variable}='…'" for variable in secrets.values())
