"""What `import` and `record` have to tell in the same words."""

from collections.abc import Iterator, Mapping

from ..processes.system import system


def secret_advice(secrets: Mapping[str, str]) -> Iterator[str]:
    """For secrets by name, with the environment variables that they are read from."""
    if secrets:
        yield "No password was written down. Before a run, put each in its environment variable:"
        yield from ("  " + system.set_variable(variable, "'…'") for variable in secrets.values())
