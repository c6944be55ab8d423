"""What the pages point at is there: files, headings and the command's flags."""

import importlib
import pkgutil
import re
from urllib.parse import unquote, urlsplit

from fast_browser_scenario import cli
from tests.docs.pages import PAGES, anchors, links
from tests.support import ROOT, write

OTHER_PROGRAMS_FLAGS = {"--fast-browser", "--fast-browser-options", "--disable-threaded-compositing"}


def broken_links(page):
    for link in links(page):
        address = urlsplit(link)
        target = page.parent / unquote(address.path) if address.path else page
        if not address.scheme and (
            not target.exists() or (address.fragment and address.fragment not in anchors(target))
        ):
            yield link


def test_every_relative_link_and_anchor_resolves():
    assert [f"{page.name}: {link}" for page in PAGES for link in broken_links(page)] == []


def test_a_broken_link_would_be_noticed(tmp_path):
    page = "# One\n[a](b.md#two-words) [b](#one) [c](c.md) [d](b.md#one) ![e](e.png)\n\n| f |\n|---|\n| [f](#two) |"
    write(tmp_path, {"a.md": page, "b.md": "## Two `words`?"})
    assert list(broken_links(tmp_path / "a.md")) == ["c.md", "b.md#one", "e.png", "#two"]


def test_the_readme_leads_to_every_page():
    lists = [PAGES[0], ROOT / "docs/guide/index.md"]
    assert {page.parent / link for page in lists for link in links(page)} >= set(PAGES[1:])


def test_every_page_that_the_code_names_exists():
    files = [file for folder in ("runner", ".github") for file in (ROOT / folder).rglob("*")]
    texts = [file.read_text(encoding="utf-8") for file in files if file.suffix in (".py", ".yml")]
    named = {name for text in texts for name in re.findall(r"docs/[\w-]+\.md", text)}
    assert "docs/reference.md" in named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_flag_in_the_pages_is_one_of_the_commands():
    modules = [importlib.import_module(f"{cli.__name__}.{each.name}") for each in pkgutil.iter_modules(cli.__path__)]
    commands = [module.command for module in modules if hasattr(module, "command")]
    known = {"--help"} | {flag for command in commands for parameter in command.params for flag in parameter.opts}
    written = {flag for page in PAGES for flag in re.findall(r"[ `\"](--[a-z][a-z-]+)", page.read_text("utf-8"))}
    assert "--report" in written
    assert written - known - OTHER_PROGRAMS_FLAGS == set()
