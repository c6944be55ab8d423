import random

import pytest

from fast_browser_scenario.core.patterns import search
from fast_browser_scenario.core.words import holds_text
from tests.web.browser import in_page

PIECES = [*"aB1.,'’ -_(", "10", "ß", "SS", "é", "e\u0301", "Ж", "…", "\u00a0", "\u00ad", "\n", "東", "の"]
PIECES += ["\u2068", "\u202c", "İ", "ı", "ς"]
ASK_THE_PAGE = """pairs => {
    const { containsText } = window["fast-browser-scenario"].module("text/words.ts");
    return pairs.map(([text, words]) => containsText(text, words));
}"""


def test_text_off_the_page_is_compared_as_the_page_compares_it():
    dice, pairs = random.Random(1), []
    for _ in range(4000):
        pieces = dice.choices(PIECES, k=dice.randint(1, 6))
        start = dice.randrange(len(pieces))
        pairs.append(("".join(pieces), "".join(pieces[start : dice.randint(start + 1, len(pieces))]).swapcase()))

    answers = in_page(lambda page: page.evaluate(ASK_THE_PAGE, pairs))
    assert set(answers) == {True, False}
    assert [pair for pair, answer in zip(pairs, answers, strict=True) if holds_text(*pair) != answer] == []


PATTERN_PARTS = r"\w,\W,\d,\D,\b,\s,.,a,é,7, ,-,\-,\#,\.,],},[^\W\d],[a-c\d],[\w.-],[^]a],[&&é],(?:a|٣)"
ASK_ABOUT_PATTERNS = """pairs => {
    const { fitsPattern } = window["fast-browser-scenario"].module("text/words.ts");
    return pairs.map(([text, matches]) => fitsPattern(text, { matches }));
}"""


@pytest.mark.filterwarnings("ignore:Possible set intersection")
def test_a_pattern_means_the_same_in_the_page_as_in_python():
    dice, pairs = random.Random(2), []
    for _ in range(3000):
        parts = dice.choices(PATTERN_PARTS.split(","), k=dice.randint(1, 3))
        pattern = "".join(part + dice.choice(["", "", "+", "{,2}"] if part != r"\b" else [""]) for part in parts)
        pairs.append((" ".join("".join(dice.choices("aéЖ東_7٣²ि .-#]}&", k=5)).split()), pattern))

    answers = in_page(lambda page: page.evaluate(ASK_ABOUT_PATTERNS, pairs))
    assert set(answers) == {True, False}
    assert [pair for pair, answer in zip(pairs, answers, strict=True) if bool(search(*pair[::-1])) != answer] == []
