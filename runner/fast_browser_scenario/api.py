"""Checking and running scenarios from Python.

Each call starts the command as a child process. So the results are the command's, and the caller keeps its own signal
handlers and event loop.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypedDict, Unpack

from pydantic import ValidationError

from .core.results import Report, RunResult
from .report.writing import with_paths

__all__ = ["CheckOptions", "Report", "RunOptions", "RunResult", "check", "run"]

AnyPath = str | os.PathLike[str]


class CheckOptions(TypedDict, total=False):
    """Each is the flag of the same name. A plural stands for a flag that may be repeated."""

    base_url: str
    browser: str
    env: str
    vars: Mapping[str, str]
    reports: Sequence[AnyPath]


class RunOptions(CheckOptions, total=False):
    tags: Sequence[str]
    skip_tags: Sequence[str]
    grep: str
    failed: bool
    shard: str
    timings: AnyPath
    headed: bool
    browser_path: AnyPath
    connect: str
    workers: int
    timeout: str
    retries: int
    repeat: int
    fail_fast: bool
    trace: bool
    pictures: bool
    show_values: bool
    change: AnyPath | Sequence[AnyPath]
    source: AnyPath
    output: AnyPath
    keep: int
    fail_on_flaky: bool
    allow_review: bool


_REPEATED = ("vars", "reports", "tags", "skip_tags")


def check(*paths: AnyPath, **options: Unpack[CheckOptions]) -> Report:
    """Validate files and folders, and start nothing. Mistakes are the report's `diagnostics`."""
    return _call(["--check", *_flags(options, CheckOptions)], paths, {})


def run(*paths: AnyPath, **options: Unpack[RunOptions]) -> Report:
    """Run files and folders, printing nothing. A failure is no exception: look at `status` or `exit_code`.

    Evidence paths are absolute. On Ctrl-C, cleanup finishes before it is passed on.
    """
    # The address may hold a token, and other users of a machine can read a command line.
    variables = {"FAST_BROWSER_CONNECT": address} if (address := options.pop("connect", None)) else {}
    return _call(list(_flags(options, RunOptions)), paths, variables)


def _flags(options: Mapping[str, object], known: type) -> Iterator[str]:
    for name, value in options.items():
        if name not in known.__annotations__:
            raise TypeError(f"there is no option {name!r}")
        flag = "--" + (name.removesuffix("s") if name in _REPEATED else name).replace("_", "-")
        if isinstance(value, Mapping):
            value = [f"{key}={text}" for key, text in value.items()]
        for each in value if isinstance(value, Sequence) and not isinstance(value, str) else [value]:
            if each is not None and each is not False:
                yield flag if each is True else f"{flag}={os.fspath(each) if isinstance(each, os.PathLike) else each}"


def _call(flags: list[str], paths: Sequence[AnyPath], variables: dict[str, str]) -> Report:
    command = [sys.executable, "-P", "-m", __package__, "run", "--format=json", "--no-github", *flags, "--", *paths]
    environment = os.environ | variables
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment) as child:
        try:
            printed, _ = child.communicate()
        except BaseException as error:
            # The child has heard a Ctrl-C itself, and a second signal would cut its cleanup steps short.
            if not isinstance(error, KeyboardInterrupt):
                child.terminate()
            child.communicate()
            raise
    try:
        report = Report.model_validate_json(printed)
    except ValidationError:
        raise RuntimeError(f"fast-browser-scenario ended with status {child.returncode} and no report") from None
    return with_paths(report, lambda path: os.path.normpath(Path.cwd() / path))
