import pytest
from hypothesis import given
from PIL import Image, ImageDraw
from pydantic import ValidationError
from ruamel.yaml import YAML

from fast_browser_scenario.visual import layout, wording
from fast_browser_scenario.visual.comparison import compare
from fast_browser_scenario.visual.formats import Change
from tests.visual.made import SHOP, capture, layouts

WIDER = {"buy": (20, 110, 135, 40)}
GROW = "requested: [{target: buy, width: increases}]\n"


def contract(text):
    return Change(capture="home", **YAML(typ="safe").load(text))


def enforced(text, before=None, methods=("layout",), **changed):
    return compare(before or capture(), capture(**changed), methods, change=contract(text)).result


@pytest.mark.parametrize(
    ("text", "changed", "statuses", "unexpected"),
    [
        (GROW, WIDER, "pass", ""),
        (GROW, {}, "fail", ""),
        (GROW, {"buy": (20, 110, 120.5, 40)}, "fail", ""),
        (GROW, {"buy": (20, 110, 100, 40)}, "fail", ""),
        (GROW, {"buy": (20, 110, 135, 48)}, "pass", "buy height"),
        (GROW, {"buy": (20, 110, 150, 40)}, "pass", "buy overlaps"),
        (GROW, {**WIDER, "price": (175, 110, 130, 40)}, "pass", "price x"),
        (GROW, {"buy": "missing"}, "unavailable", "buy visibility"),
        (GROW + "dependent: [{target: price, x: changes}]", {**WIDER, "price": (175, 110, 130, 40)}, "pass pass", ""),
        (GROW + "dependent: [{target: price, x: changes}]", WIDER, "pass pass", ""),
        ("dependent: [{target: price, x: increases}]", {"price": (150, 110, 130, 40)}, "fail", ""),
        ("dependent: [{target: buy, wider_than: price}]", {"buy": (20, 110, 150, 40)}, "pass", "buy overlaps"),
        (GROW + "protected: [{target: nav}]", {**WIDER, "nav": (0, 0, 400, 34)}, "pass fail", ""),
        ("protected: [{target: nav}]", {"nav": "hidden"}, "fail", ""),
        ("protected: [{target: nva}]", {}, "unavailable", ""),
        ("protected: [{target: nav, height: unchanged, within: 5px}]", {"nav": (0, 0, 400, 34)}, "pass", ""),
        ("preserved: [{target: title, above: buy}]", {}, "pass", ""),
        ("preserved: [{target: title, above: buy}]", {"title": (20, 55, 300, 40)}, "pass", "title y"),
        ("preserved: [{target: buy, above: title}]", {}, "fail", ""),
        ("preserved: [{target: buy, width: 135}]", WIDER, "fail", ""),
        ("preserved: [{target: price, follows: buy}]", {}, "pass", ""),
        ("requested: [{target: buy, width: 132px, within: 3px}]", WIDER, "pass", ""),
        ("requested: [{target: buy, width: 132px, within: 2%}]", WIDER, "fail", ""),
        ("requested: [{target: buy, width: increases by 15px}]", WIDER, "pass", ""),
        ("requested: [{target: buy, width: increases by 10%}]", WIDER, "fail", ""),
        ("requested: [{target: nav, below: title}]", {"nav": (0, 92, 400, 10)}, "pass", "nav height"),
        ("requested: [{target: buy, visibility: hidden}]", {"buy": "hidden"}, "pass", ""),
        ("requested: [{target: buy, visibility: hidden}]", {"buy": "ambiguous"}, "unavailable", "buy matches"),
        ("requested: [{target: sale, visibility: visible}]", {"sale": (20, 200, 9, 9)}, "pass", ""),
        ("requested: [{target: buy, pixels: changes}]", {}, "unavailable", ""),
        (GROW + "protected: [{target: buy}]", WIDER, "conflict conflict", ""),
        (GROW + "dependent: [{target: buy, width: decreases}]", WIDER, "conflict conflict", ""),
        (GROW + "preserved: [{target: buy, width: 120}]", WIDER, "conflict conflict", ""),
        ("requested: [{target: buy, above: nav}, {target: buy, below: nav}]", {}, "conflict conflict", ""),
        ("preserved: [{target: nav, above: buy}, {target: buy, below: nav}]", {}, "pass pass", ""),
    ],
)
def test_clauses(text, changed, statuses, unexpected):
    result = enforced(text, **changed)
    assert " ".join(clause.status for clause in result.clauses) == statuses
    assert ", ".join(f"{each.target} {each.aspect}" for each in result.differences if each.unexpected) == unexpected
    assert (result.status == "accounted") == (set(statuses.split()) == {"pass"} and not unexpected)


@given(layouts, layouts)
def test_a_clause_on_width_excuses_only_widths(before, after):
    text = f"dependent: {[{'target': name, 'width': 'changes'} for name in before]}"
    result = enforced(text, capture(before), targets=after)
    assert all(each.unexpected == (each.aspect not in ("width", "wider_than")) for each in result.differences)


@given(layouts, layouts)
def test_the_lines_that_a_hint_offers_hold_and_account_for_their_difference(before, after):
    for difference in layout.differences(capture(before).manifest, capture(after).manifest)[::7]:
        if line := wording.clause_for(difference):
            result = enforced(f"requested:\n{line}", capture(before), targets=after)
            assert result.clauses[0].status == "pass"
            assert difference not in result.differences


def painted(targets, **colours):
    picture = Image.new("RGB", (400, 300), "white")
    for name, (x, y, width, height) in targets.items():
        ImageDraw.Draw(picture).rectangle((x, y, x + width - 1, y + height - 1), colours.get(name, "blue"))
    return {"targets": targets, "picture": picture}


def test_a_contract_excuses_the_pixels_of_what_it_moves_and_no_others():
    before, both = capture(**painted(SHOP)), ["layout", "pixels"]
    assert enforced(GROW, before, both, **painted(SHOP | WIDER)).status == "accounted"
    recoloured = painted(SHOP | WIDER, nav="green")
    assert wording.findings(enforced(GROW, before, both, **recoloured)) == ["unexpected: nav differs in 12,000 pixels"]
    assert (
        enforced(GROW + "dependent: [{target: nav, pixels: changes}]", before, both, **recoloured).status == "accounted"
    )


def test_a_target_that_may_move_must_look_the_same_in_its_new_place():
    before, both, moved = capture(**painted(SHOP)), ["layout", "pixels"], SHOP | {"price": (190, 110, 130, 40)}
    move = "requested: [{target: price, x: increases}]\n"
    assert enforced(move, before, both, **painted(moved)).status == "accounted"
    recoloured = painted(moved, price="green")
    said = wording.findings(enforced(move, before, both, **recoloured))
    assert said == ["unexpected: price looks different in its new place"]
    allowed = move + "dependent: [{target: price, pixels: changes}]"
    assert enforced(allowed, before, both, **recoloured).status == "accounted"


@pytest.mark.parametrize(
    "text",
    [
        "requested: [{target: buy}]",
        "requested: [{target: buy, width: bigger}]",
        "requested: [{target: buy, widht: increases}]",
        "requested: [{target: buy, width: increases, within: 4px}]",
        "requested: [{target: buy, width: 4, within: -1}]",
        "requested: [{target: buy, width: .nan}]",
        "requested: [{target: buy, above: buy}]",
        "protected: [{target: buy, width: increases}]",
    ],
)
def test_a_clause_that_makes_no_sense_is_refused(text):
    with pytest.raises(ValidationError):
        contract(text)
