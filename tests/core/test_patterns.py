import asyncio
import random
import re

import pytest

from fast_browser_scenario.core.diagnostics import Problem
from fast_browser_scenario.core.fields import Matches
from fast_browser_scenario.core.patterns import search, with_wildcards
from fast_browser_scenario.core.words import holds_text
from fast_browser_scenario.steps import downloads


def test_a_pattern_that_backtracks_is_stopped():
    with pytest.raises(Problem, match="takes too long"):
        search(r"(a|aa)+$", "a" * 200 + "!")


@pytest.mark.parametrize("pattern", [r"a{e}", r"a{1<=e<=2}", r"a{2}", r"a{,2}b", r"a\\{s}", r"\N{COMMA}", "[{]e", "a{"])
def test_braces_mean_what_they_mean_in_python(pattern):
    for text in ("a{e}", "a{1<=e<=2}", "aab", "a\\{s}", ",", "x"):
        assert bool(search(pattern, text)) == bool(re.search(pattern, text)), text


def test_wildcards_match_what_a_plain_pattern_would():
    dice, answers = random.Random(3), set()
    for _ in range(5000):
        pieces = ["".join(dice.choices("ab.", k=dice.randint(0, 2))) for _ in range(dice.randint(1, 4))]
        text = "".join(dice.choices("ab. ", k=dice.randint(0, 8)))
        for anything, find in ((".", re.fullmatch), (r"\S", re.search)):
            answers.add(plain := bool(find(f"{anything}*".join(map(re.escape, pieces)), text)))
            assert bool(find(with_wildcards(pieces, anything), text)) == plain, (pieces, text)
    assert answers == {True, False}
    assert not re.fullmatch(with_wildcards([*"a" * 30, "b"], "."), "a" * 5000)


@pytest.mark.parametrize("wanted", ["cat 1", Matches(matches=r"\bcat 1\b"), Matches(matches="^cat|1$")], ids=str)
def test_a_file_read_in_parts_holds_what_it_holds_whole(wanted, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "WORDS_PART", 400)
    monkeypatch.setattr(downloads, "PATTERN_PART", 400)
    path, answers = tmp_path / "download", set()

    async def compare():
        for at in range(380, 425):
            for middle in (" cat 1 ", "cat 1 ", " cat 12"):
                path.write_text(text := "x" * at + middle + "x" * 500)
                answers.add(whole := holds_text(text, wanted, has_cells=True))
                assert await downloads.file_holds(path, wanted) == whole, (at, middle)

    asyncio.run(compare())
    assert False in answers
