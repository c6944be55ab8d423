"""Captures made by hand, for the functions that need no browser."""

from hypothesis import strategies as st
from PIL import Image

from fast_browser_scenario.core.manifest import Box, Browser, Manifest, Measurement, Size
from fast_browser_scenario.visual import pictures, storage

SHOP = {"nav": (0, 0, 400, 30), "title": (20, 50, 300, 40), "buy": (20, 110, 120, 40), "price": (160, 110, 130, 40)}

_lengths = st.integers(4, 800).map(lambda quarters: quarters / 4)
rectangles = st.tuples(_lengths, _lengths, _lengths, _lengths)
layouts = st.fixed_dictionaries(dict.fromkeys("abcd", rectangles))


def box(x, y, width, height):
    return Box(x=x, y=y, width=width, height=height)


def capture(targets=SHOP, picture=None, settings=None, **changed):
    """A target is a rectangle, a state such as "hidden", or a Measurement."""
    png = pictures.as_png(picture or Image.new("RGB", (400, 300), "white"))
    manifest = Manifest(
        name="home",
        url="http://127.0.0.1:4321/shop",
        viewport=Size(width=400, height=300),
        theme="light",
        browser=Browser(name="chromium", version="140.0"),
        targets={name: _measured(each, order) for order, (name, each) in enumerate({**targets, **changed}.items())},
        picture_sha256=storage.sha256(png),
    )
    return storage.Saved(manifest.model_copy(update=settings), png)


def _measured(target, order):
    if isinstance(target, tuple):
        return Measurement(state="found", box=box(*target), order=order)
    return Measurement(state=target) if isinstance(target, str) else target
