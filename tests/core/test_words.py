import asyncio
import random

from fast_browser_scenario.browser.launch.options import LaunchOptions
from fast_browser_scenario.browser.launch.pool import BrowserPool
from fast_browser_scenario.core.page_scripts import reader_script
from fast_browser_scenario.core.words import holds_text

PIECES = [*"aB1.,'’ -_(", "10", "ß", "SS", "é", "e\u0301", "Ж", "…", "\u00a0", "\u00ad", "\n", "東", "の"]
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

    async def answers_of_the_page():
        pool = BrowserPool(None)
        try:
            async with pool.lease(LaunchOptions("chromium", headless=True, timeout=60)) as launched:
                page = await launched.browser.new_page()
                await page.evaluate(reader_script())
                return await page.evaluate(ASK_THE_PAGE, pairs)
        finally:
            await pool.close()

    answers = asyncio.run(answers_of_the_page())
    assert set(answers) == {True, False}
    assert [pair for pair, answer in zip(pairs, answers, strict=True) if holds_text(*pair) != answer] == []
