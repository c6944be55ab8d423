"""The README and docs/, as their readers get them: blocks, headings and links."""

import re
from dataclasses import dataclass
from itertools import pairwise

from markdown_it import MarkdownIt

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@dataclass(frozen=True)
class Block:
    page: str
    anchor: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"

    @property
    def commands(self):
        """Each line that a reader would type."""
        lines = self.text.replace("\\\n", "").splitlines()
        if self.language == "console":
            return [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
        return [line for line in lines if line.strip() and not line.startswith("#")]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchor(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def anchors(page):
    return {anchor(words.content) for start, words in pairwise(tokens(page)) if start.type == "heading_open"}


def links(page):
    inline = [child for token in tokens(page) for child in token.children or []]
    return [address for token in inline if (address := token.attrGet("href") or token.attrGet("src"))]


def blocks(page):
    section = ""
    for before, token in pairwise([None, *tokens(page)]):
        if before and before.type == "heading_open":
            section = anchor(token.content)
        if token.type in ("fence", "code_block"):
            yield Block(page.name, section, token.map[0] + 1, token.info.strip(), token.content)


BLOCKS = [block for page in PAGES for block in blocks(page)]


def find(name):
    """The one block that `PAGE[#ANCHOR][ WORDS IN IT]` names."""
    place, _, words = name.partition(" ")
    page, _, section = place.partition("#")
    found = [each for each in BLOCKS if each.page == page and section in ("", each.anchor) and words in each.text]
    assert len(found) == 1, f'tests/docs/ names "{name}", which must be one block but is {list(map(str, found))}'
    return found[0]
