import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.core.manifest import Browser, Measurement, Overflow, Scroll, Size
from fast_browser_scenario.visual import geometry, layout
from fast_browser_scenario.visual.comparison import compare
from fast_browser_scenario.visual.geometry import RELATIONS
from tests.visual.made import SHOP, box, capture, layouts, rectangles


def said(before, after):
    return layout.sentences(layout.differences(before.manifest, after.manifest))


@given(rectangles, rectangles)
def test_two_boxes_either_overlap_or_lie_to_one_side(one, two):
    a, b = box(*one), box(*two)
    sides = {side for side in ("above", "below", "left_of", "right_of") if RELATIONS[side](a, b)}
    assert RELATIONS["overlaps"](a, b) == RELATIONS["overlaps"](b, a) == (not sides)
    assert RELATIONS["clear_of"](a, b) == bool(sides)
    assert not {"above", "below"} <= sides and not {"left_of", "right_of"} <= sides
    assert not (RELATIONS["wider_than"](a, b) and RELATIONS["wider_than"](b, a))


@given(rectangles, rectangles, st.integers(-500, 500), st.integers(-500, 500))
def test_relations_and_their_words_do_not_depend_on_where_the_pair_is(one, two, dx, dy):
    here = box(*one), box(*two)
    there = [box(x + dx, y + dy, width, height) for x, y, width, height in (one, two)]
    for relation, holds in RELATIONS.items():
        assert holds(*here) == holds(*there)
        assert geometry.describe(relation, *here, "b") == geometry.describe(relation, *there, "b")


@given(layouts, st.tuples(*[st.sampled_from([-0.5, -0.25, 0, 0.25, 0.5])] * 4))
def test_noise_is_no_difference(targets, noise):
    shaken = {name: tuple(map(sum, zip(each, noise, strict=True))) for name, each in targets.items()}
    assert said(capture(targets), capture(shaken)) == []


@given(layouts, layouts)
def test_exactly_the_dimensions_beyond_noise_are_reported(before, after):
    found = layout.differences(capture(before).manifest, capture(after).manifest)
    assert {(each.target, each.aspect) for each in found if each.other is None} == {
        (name, dimension)
        for name in before
        for dimension, was, now in zip(geometry.DIMENSIONS, before[name], after[name], strict=True)
        if abs(was - now) > 0.5
    }


def spilling(**state):
    return Measurement(state="found", box=box(*SHOP["buy"]), order=2, **state)


@pytest.mark.parametrize(
    ("change", "sentences"),
    [
        ({"buy": (20, 110, 129, 40)}, ["buy grew 9 px wider"]),
        ({"buy": (20, 110, 144, 40)}, ["buy grew 24 px wider, now overlaps price and is now wider than price"]),
        ({"buy": (20, 110.6, 120, 40)}, ["buy moved 0.6 px down"]),
        ({"title": (20, 200, 300, 40)}, ["title moved 150 px down, is no longer above buy, is now below buy"]),
        ({"buy": "hidden"}, ["buy is now hidden"]),
        ({"buy": "missing"}, ["buy vanished"]),
        ({"buy": "ambiguous"}, ["buy now matches several elements"]),
        ({"sale": (120, 100, 30, 30)}, ["sale appeared and now overlaps buy"]),
        ({"buy": spilling(overflow=Overflow(x=12))}, ["buy began to overflow by 12 px sideways"]),
        ({"buy": spilling(clipped=True)}, ["buy is now cut off"]),
        ({"buy": spilling(role="link")}, ["buy changed its role from none to link"]),
        ({"settings": {"page_overflow": Overflow(x=30)}}, ["the page began to overflow sideways by 30 px"]),
        ({"settings": {"page_overflow": Overflow(y=900)}}, []),
    ],
)
def test_differences_in_words(change, sentences):
    found = said(capture(), capture(**change))
    assert [line[: len(start)] for line, start in zip(found, sentences, strict=True)] == sentences


def test_reading_order_counts_even_when_nothing_moves():
    swapped = {name: SHOP[name] for name in ("nav", "title", "price", "buy")}
    assert said(capture(), capture(swapped)) == ["price no longer follows buy"]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"url": "/cart"}, "the path was /shop and is now /cart"),
        ({"viewport": Size(width=390, height=300)}, "the viewport was 400x300 and is now 390x300"),
        ({"theme": "dark"}, "the theme was light and is now dark"),
        ({"browser": Browser(engine="gecko", name="firefox", version="1")}, "the browser engine was chromium"),
        ({"scroll": Scroll(y=200)}, "the scroll position was 0, 0 in page and is now 0, 200 in page"),
        ({"state": "signed in"}, "the declared state was none"),
        ({"full_page": True}, "the picture was the viewport"),
    ],
)
def test_incomparable_captures_get_reasons_and_no_differences(settings, reason):
    result = compare(capture(), capture(settings=settings, buy="missing"), ["layout", "pixels"]).result
    assert (result.status, result.differences) == ("incomparable", [])
    assert [each[: len(reason)] for each in result.reasons] == [reason]


def test_another_port_is_nothing_and_another_version_only_warns():
    settings = {"url": "https://shop.example/shop", "browser": Browser(name="chromium", version="141.0")}
    result = compare(capture(), capture(settings=settings), ["layout"]).result
    assert result.status == "same"
    assert "chromium 140.0 and is now chromium 141.0" in result.warnings[0]
