"""Names that we make are legal on Windows, also when they are made elsewhere and committed."""

from pathlib import PureWindowsPath

from hypothesis import example, given
from hypothesis import strategies as st

from fast_browser_scenario.core.files import file_name
from fast_browser_scenario.core.manifest import Browser
from fast_browser_scenario.visual.browsers import capture_id
from tests.support import ROOT, write

CHROMIUM = Browser.model_construct(name="chromium", engine="chromium")
texts = st.sampled_from(["aux", "NUL", "com1", "con.", "prn.json"]) | st.text('a. <>:"/\\|?*\n\0é', max_size=6)


@given(texts, st.dictionaries(texts, texts, max_size=2))
@example("aux", {})
def test_a_run_s_and_a_capture_s_names_are_legal(text, cell):
    for stem in (file_name(text), capture_id(text, cell, CHROMIUM, ROOT / "none.yaml")):
        assert not PureWindowsPath(f"{stem}.json").is_reserved()
        assert stem.isprintable() and set(stem).isdisjoint('<>:"/\\|?*. ')


def test_a_baseline_that_is_stored_under_a_device_s_name_is_still_found(tmp_path):
    write(tmp_path, {"_baselines/shop/aux.json": "{}"})
    assert capture_id("aux", {}, CHROMIUM, tmp_path / "shop.yaml") == "aux"
    assert capture_id("aux", {"browser": "chromium"}, CHROMIUM, tmp_path / "shop.yaml") == "aux"
