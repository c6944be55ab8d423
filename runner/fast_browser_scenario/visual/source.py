"""Where a target's test id, id or text stands in the app's source. The source is only ever read."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Literal

from ..core.captures import SourceLine, SourceMatch
from ..core.files import RUN_MARKER, shown_path
from ..core.manifest import Measurement
from .storage import BASELINES

PLACES_LISTED = 100
_LARGEST_FILE = 1_000_000
# Code, templates, styles and translations. Scenarios and contracts name the targets too, so YAML is left out.
_ENDINGS = re.compile(
    r"\.(x?html?|[cm]?[jt]sx?|vue|svelte|astro|mdx?|s?css|sass|less|styl|py|rb|erb|haml|slim|php|twig|go|tmpl|gohtml|rs"
    r"|java|jsp|kt|cs|cshtml|razor|exs?|h?eex|elm|cljs?|dart|ejs|hbs|mustache|liquid|njk|pug|jinja2?|j2|svg|json|po)"
)
_NOT_SOURCE = {"node_modules", "__pycache__", BASELINES, "dist", "build", "coverage", "site-packages"}
Mark = Literal["test_id", "id", "text"]


class Source:
    """A folder of source, read once, when the first capture fails."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    def find(self, target: Measurement) -> SourceMatch:
        """By the most telling of the target's marks that occurs at all."""
        for mark, sought, pattern in _patterns(target):
            places = [
                SourceLine(file=file, line=line)
                for file, text in self._texts.items()
                for line in dict.fromkeys(text.count("\n", 0, match.start()) + 1 for match in pattern.finditer(text))
            ]
            if places:
                return SourceMatch(
                    status="one" if len(places) == 1 else "several",
                    kind=mark,
                    sought=sought,
                    places=places[:PLACES_LISTED],
                    places_left_out=len(places[PLACES_LISTED:]),
                )
        return SourceMatch(status="none")

    @cached_property
    def _texts(self) -> dict[str, str]:
        texts = {}
        for parent, folders, names in os.walk(self._folder):
            if RUN_MARKER in names:
                folders.clear()
                continue
            folders[:] = sorted(name for name in folders if not (name.startswith(".") or name in _NOT_SOURCE))
            for path in (Path(parent, name) for name in sorted(names)):
                with suppress(OSError):
                    if _ENDINGS.fullmatch(path.suffix) and path.is_file() and path.stat().st_size <= _LARGEST_FILE:
                        texts[shown_path(path)] = path.read_text(encoding="utf-8", errors="replace")
        return texts


def _patterns(target: Measurement) -> Iterator[tuple[Mark, str, re.Pattern[str]]]:
    assigned = r"""["']?\s*[=:]\s*[{"'`]*"""
    if target.test_id:
        yield "test_id", target.test_id, re.compile(rf"(?i:test-?_?id){assigned}{re.escape(target.test_id)}(?![\w-])")
    if target.element_id:
        name = re.escape(target.element_id)
        yield "id", target.element_id, re.compile(rf"(?:(?<![\w-])id{assigned}|#){name}(?![\w-])")
    if target.text:
        words = r"\s+".join(map(re.escape, target.text.split()))
        yield "text", target.text, re.compile(rf"(?<!\w){words}(?!\w)")
