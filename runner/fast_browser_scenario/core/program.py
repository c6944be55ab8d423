"""The command's name, and the user's folders that bear it."""

from pathlib import Path

PROGRAM = "fast-browser-scenario"


def cache_folder(name: str) -> Path:
    from platformdirs import user_cache_path

    return user_cache_path(PROGRAM) / name


def data_folder(name: str) -> Path:
    from platformdirs import user_data_path

    return user_data_path(PROGRAM) / name
