"""The search reads only excerpts of a page. Whatever the page's size, it must find what reading all of it would."""

import random

from tests.web.browser import in_page

WORDS = ["Due", "1", "250", ",", "İz", "mir", "ß", "10", ".", "Καλά", "é", "東", "-", "failed"]
SHAPES = [
    "{}",
    "{} ",
    "<b>{}</b>",
    "<p>{}</p>",
    "<span hidden>{}</span>",
    "<i style='opacity:0'>{}</i>",
    "<mark style='padding:3px'>{}</mark>",
    "<span class=before>{}</span>",
    "<span class=after>{}</span>",
    "<span lang=el style='text-transform:uppercase'>{}</span>",
    "<div style='display:flex'>{}</div>",
    "<ol><li>{}</ol>",
    "<table><tr><td>{}<td>10</table>",
    "{}<select><option>Due<option selected>mir</select>",
    "{}<input readonly value=failed>",
]
STYLE = "<style>.before::before { content: 'Due' } .after::after { content: '-' }</style>"
COMPARE = """([fragments, fillers]) => {
    const use = window["fast-browser-scenario"].module;
    const { areaShows, placesOfText } = use("targets/text-in-area.ts");
    const { readingsOf } = use("text/reading.ts");
    const { containsText } = use("text/words.ts");
    document.body.innerHTML = "<main></main><p>|</p><div hidden></div>";
    document.body.lastChild.innerHTML = "<u>other</u>".repeat(fillers);
    return fragments.flatMap(([html, phrases]) => {
        document.body.firstChild.innerHTML = html;
        use("dom/cache.ts").clearCache();
        const whole = readingsOf(document.body);
        return phrases.map((words) => ({
            html, words,
            found: areaShows(null, words),
            places: placesOfText(null, words).map((each) => each.localName),
            inWhole: whole.some((text) => containsText(text, words)),
        }));
    });
}"""


def fragment(dice, used, depth=0):
    def inner():
        if depth < 2 and dice.random() < 0.3:
            return fragment(dice, used, depth + 1)
        used.append(dice.choice(WORDS))
        return used[-1]

    return "".join(dice.choice(SHAPES).format(inner()) for _ in range(dice.randint(1, 4)))


def case(dice):
    used = []
    html = STYLE + fragment(dice, used)
    runs = [[*used[start : start + dice.randint(1, 3)]] for start in dice.choices(range(len(used)), k=6)]
    return html, [dice.choice(["", " "]).join(dice.choice([[], [], ["Due"], ["1."]]) + run) for run in runs]


def test_a_fragment_gives_the_same_answers_on_a_small_page_and_a_large_one():
    dice = random.Random(3)
    cases = [case(dice) for _ in range(150)]

    async def ask(page):
        return [await page.evaluate(COMPARE, [cases, fillers]) for fillers in (0, 2600)]

    small, large = in_page(ask)
    assert {each["found"] for each in small} == {True, False}
    assert [each for each in small if each["found"] != each["inWhole"]] == []
    assert [pair for pair in zip(small, large, strict=True) if pair[0] != pair[1]] == []
