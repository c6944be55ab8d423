"""axe-core's WCAG A and AA rules."""

import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from ..core.record import Record
from ..core.redaction import Redactor
from ..core.text import clip

if TYPE_CHECKING:
    from playwright.async_api import ElementHandle, Frame


class Violation(Record):
    rule: str
    help: str
    element: str
    text: str
    ratio: float | None
    needed: str | None

    def describe(self, redactor: Redactor) -> str:
        words = clip(" ".join(redactor.text(self.text).split()), 40)
        element = clip(redactor.log(self.element), 100) + (f' "{words}"' if words else "")
        fault = f"its contrast is {self.ratio:g}:1, and it needs {self.needed}" if self.ratio else self.help
        return f"{element}: {fault} ({self.rule})"


class Audit(Record):
    is_blank: bool
    """No rule found anything to check, and there is no text."""
    violations: list[Violation]
    undecided: dict[str, int]
    """By rule, how many elements axe could neither pass nor fail."""


@cache
def _axe_source() -> str:
    return files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")


@cache
def rule_names() -> list[str]:
    """Read from axe's own table of rules, so that `--check` finds a misspelt one without a browser."""
    table = _axe_source().partition("data:{rules:{")[2].partition("checks:{")[0]
    return re.findall(r'([a-z][a-z0-9-]*)"?:\{description:', table)


async def audit(frame: "Frame", scope: "ElementHandle | None", only: list[str], without: list[str]) -> Audit:
    """Check a frame's document, or one element of it. Frames of the same origin inside are checked too."""
    await _load_axe(frame)
    script = files(__package__).joinpath("accessibility.js").read_text(encoding="utf-8")
    return Audit.model_validate(await frame.evaluate(script, {"scope": scope, "only": only, "except": without}))


async def _load_axe(frame: "Frame") -> None:
    # `define` and `module` are shadowed so that axe does not register itself with the page's module loader.
    if not await frame.evaluate("!!window.__fastBrowserAxe"):
        await frame.evaluate(f"() => {{ let define, module; {_axe_source()}\n; window.__fastBrowserAxe = axe }}")
    for child in frame.child_frames:
        # A lazy frame has no address yet, and would keep a script waiting for ever.
        if child.url and await (await child.frame_element()).evaluate("frame => !!frame.contentDocument"):
            await _load_axe(child)
