import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from fast_browser_scenario.core.stored import Corrupt
from fast_browser_scenario.visual import baselines, pictures
from tests.visual.made import capture


def stored(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_same_page_gives_the_same_bytes_whatever_its_port_and_log(tmp_path):
    other_day = capture(settings={"url": "http://localhost:9999/shop", "console_errors": ["at 12:01"]})
    baselines.approve(capture(), tmp_path / "a" / "home.json")
    baselines.approve(other_day, tmp_path / "b" / "home.json")
    assert stored(tmp_path / "a") == stored(tmp_path / "b")
    assert baselines.approve(other_day, tmp_path / "a" / "home.json").outcome == "unchanged"


def test_a_baseline_records_the_one_it_supersedes(tmp_path):
    path, wider = tmp_path / "home.json", capture(buy=(20, 110, 129, 40))
    baselines.approve(capture(), path)
    first = baselines.fingerprint(baselines.read(path).manifest)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    approval = baselines.approve(wider, path)
    assert (approval.outcome, approval.changes) == ("replaced", ["buy grew 9 px wider"])
    assert baselines.approve(wider, path).outcome == "unchanged"
    assert baselines.read(path).manifest.supersedes == first


@pytest.mark.parametrize(
    ("name", "damage", "reason"),
    [
        ("home.json", lambda old: old[:90], "is corrupt"),
        ("home.json", lambda old: b"<<<<<<< HEAD\n" + old, "merge conflict"),
        ("home.json", lambda old: b"\xff\xfe", "not UTF-8"),
        ("home.json", lambda old: old.replace(b'"version": 1', b'"version": 2'), "has version 2"),
        ("home.json", lambda old: old.replace(b'"x": 20.0', b'"x": NaN'), "finite"),
        ("home.json", lambda old: old.replace(b'"found"', b'"hidden"'), "disagree"),
        ("home.json", None, "cannot be read"),
        ("home.png", None, "does not exist"),
        ("home.png", lambda old: old[:200], "damaged"),
        ("home.png", lambda old: b"version https://git-lfs", "is not a PNG"),
        ("home.png", lambda old: pictures.as_png(Image.new("RGB", (400, 300))), "is not the picture"),
    ],
)
def test_a_corrupt_baseline_says_why_and_can_be_approved_over(tmp_path, name, damage, reason):
    baselines.approve(capture(), tmp_path / "home.json")
    file = tmp_path / name
    file.write_bytes(damage(file.read_bytes())) if damage else file.unlink()
    with pytest.raises(Corrupt, match=reason):
        baselines.read(tmp_path / "home.json")
    assert baselines.approve(capture(), tmp_path / "home.json").outcome == "replaced"
    assert baselines.read(tmp_path / "home.json")


names = st.text("aA/.@=, é\0", max_size=5) | st.text(min_size=100, max_size=300)
cells = st.dictionaries(names, names, max_size=4)


@given(names, cells, names, cells)
def test_each_capture_and_cell_has_a_file_name_of_its_own(name, cell, other_name, other_cell):
    one, two = baselines.capture_id(name, cell), baselines.capture_id(other_name, other_cell)
    assert (one.lower() == two.lower()) == ((name, cell) == (other_name, other_cell))
    assert not set(one) & set("/.\0") and len(f"{one}.design.webp".encode()) <= 255


def test_repeats_share_a_baseline():
    cell = {"viewport": "phone", "repeat": "3", "theme": "dark"}
    assert baselines.capture_id("cart", cell) == "cart@theme=dark,viewport=phone"
