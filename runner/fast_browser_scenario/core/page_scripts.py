"""The code that runs inside pages. It is built from `web/` into `bundles/`."""

import json
from functools import cache
from importlib.resources import files

_ENTRY = 'window["fast-browser-scenario"]'


@cache
def bundle(name: str) -> str:
    """A built script. All but the reader are extensions, which need the reader to be in the page already."""
    return (files("fast_browser_scenario") / "bundles" / f"{name}.js").read_text(encoding="utf-8")


@cache
def reader_script() -> str:
    """Installs the page reader, unless the page has it."""
    return f"{_ENTRY} ? null : (() => {{\n{bundle('reader')}}})();"


def call_script(command: str, args: object, as_element: bool = False) -> str:
    """An expression that runs one of the page's commands. It gives null where that is not installed."""
    # The request stays one string literal, so nothing in it is ever read as code.
    return f"{_ENTRY}?.answer({json.dumps(json.dumps([command, args, as_element]))}) ?? null"
