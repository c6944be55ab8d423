"""docs/support.md, from what the back ends declare."""

from fast_browser_scenario.browser.backends.capabilities import (
    CHROMIUM,
    FIREFOX,
    REMOTE,
    REMOTE_FIREFOX,
    WEBKIT,
    Capability,
)

_COLUMNS = {
    "Chromium's family": CHROMIUM.lacks,
    "Firefox": FIREFOX.lacks,
    "WebKit (untried)": WEBKIT.lacks,
    "Chromium with `--connect`": REMOTE.lacks,
    "Firefox with `--connect` (untried)": {**REMOTE_FIREFOX.lacks, **REMOTE.lacks, **FIREFOX.lacks},
}
_INTRODUCTION = """\
# What works where

<!-- Generated from browser/backends/capabilities.py by `python -m tests.generated`. -->

Every step and setting works in every browser, but for those in this table. A run that needs one of them ends with the
code `unsupported` before its server or browser starts, or, for a redirect, when that comes. In a matrix of browsers
it is skipped, with the reason. [Browsers and systems](platforms.md) has the smaller differences.
"""


def markdown() -> str:
    rows = [["", *_COLUMNS], ["---"] * (len(_COLUMNS) + 1)]
    for capability in Capability:
        reasons = (lacks.get(capability) for lacks in _COLUMNS.values())
        rows.append([f"`{capability}`", *(f"no: {reason}" if reason else "yes" for reason in reasons)])
    return _INTRODUCTION + "\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows)
