import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from fast_browser_scenario.visual import pictures, pixels
from fast_browser_scenario.visual.comparison import compare
from tests.visual.made import box, capture

colours = st.tuples(*[st.integers(0, 255)] * 3)


def disc(shift=0, colour=(30, 90, 200)):
    """Drawn large and reduced, so its edge is anti-aliased. It is shifted in eighths of a pixel."""
    picture = Image.new("RGB", (480, 480), "white")
    ImageDraw.Draw(picture).ellipse((80 + shift, 80, 400 + shift, 400), colour)
    return picture.reduce(8)


def dotted(*points, size=(400, 300)):
    picture = Image.new("RGB", size, "white")
    ImageDraw.Draw(picture).point(points, "black")
    return picture


@given(st.integers(-3, 3), colours)
def test_an_edge_that_moves_by_less_than_half_a_pixel_is_ignored(shift, colour):
    assert not pixels.changed(disc(0, colour), disc(shift, colour)).any()


@given(colours, colours)
def test_any_change_of_colour_beyond_rounding_is_caught(one, two):
    differs = max(abs(a - b) for a, b in zip(one, two, strict=True)) > 2
    assert pixels.changed(disc(0, one), disc(0, two))[30, 30] == differs


@given(st.integers(0, 399), st.integers(0, 299))
def test_one_pixel_is_caught_wherever_it_is_unless_it_is_masked(x, y):
    flags = pixels.changed(dotted(), dotted((x, y)))
    assert flags[y, x] and flags.sum() == 1
    assert not pixels.changed(dotted(), dotted((x, y)), [box(x - 3.5, y - 3.5, 4, 4)]).any()


@pytest.mark.parametrize(
    ("tolerance", "status"),
    [(0, "different"), (2, "different"), ("3px", "same"), ("0.002%", "different"), ("1%", "same")],
)
def test_tolerance(tolerance, status):
    compared = compare(capture(), capture(picture=dotted((30, 120), (9, 200), (90, 200))), ["pixels"], tolerance)
    assert compared.result.status == status
    assert pictures.decode(compared.diff_png).getpixel((30, 120)) == (220, 0, 40)


def test_pixels_are_put_down_to_targets_and_layout_alone_ignores_them():
    after = capture(picture=dotted((30, 120), (9, 200), (90, 200)))
    found = compare(capture(), after, ["pixels"]).result.differences
    assert [(each.target, each.after) for each in found] == [("buy", 1), ("the page", 2)]
    assert compare(capture(), after, ["layout"]).result.status == "same"


def test_a_longer_picture_differs_whatever_the_tolerance():
    result = compare(capture(), capture(picture=dotted((0, 0), size=(400, 350))), ["pixels"], "50%").result
    assert [each.change for each in result.differences] == ["has a height of 350 px instead of 300 px"]


@pytest.mark.parametrize(
    ("size", "dots", "tolerance", "status"),
    [
        ((400, 301), [], "1%", "same"),
        ((399, 298), [], "2%", "same"),
        ((400, 301), [], 0, "different"),
        ((400, 308), [], "1%", "different"),
        ((400, 301), [(7, 300)], "1%", "different"),
    ],
)
def test_a_thin_blank_strip_counts_against_the_tolerance(size, dots, tolerance, status):
    after = capture(picture=dotted(*dots, size=size))
    assert compare(capture(), after, ["pixels"], tolerance).result.status == status
