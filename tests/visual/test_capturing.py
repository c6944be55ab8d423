"""`capture` on real pages. One command takes them all, and each test reads its own part."""

import json
from pathlib import Path

import pytest
from PIL import Image

from fast_browser_scenario.visual import pixels
from tests.support import cli, write

HEAD = '<!doctype html><meta charset=utf-8><link rel=icon href="data:,"><style>body{margin:0}</style>'
SECRET = "hunter2-tangerine"
FONTS = [f"{size}px {family}" for size in (11, 14, 20) for family in ("sans-serif", "serif", "monospace")]
LOOKALIKES = ["56", "38", "08", "68", "89", "17"]


def text_rows(words, style=""):
    return "".join(f'<div style="height:30px;padding-left:9px;font:{font};{style}">{words}</div>' for font in FONTS)


PAGES = {
    "states": """
        <main><button data-testid=buy style="position:absolute;left:20px;top:30px;width:100px;height:40px">Buy</button>
        <p hidden>Gone</p><p style="margin-top:90px">Twice</p><p>Twice</p>
        <div id=spills style="width:50px"><div style="width:80px">x</div></div>
        <div id=scrolls style="width:50px;overflow:auto"><div id=reachable style="width:80px">x</div></div>
        <div style="width:50px;overflow:hidden"><div id=cut style="width:80px">x</div></div>
        <h1 style="font-size:60px;line-height:1">Tight</h1>
        <iframe title=Pay style="position:absolute;left:300px;top:100px;border:5px solid"
          srcdoc="<button style='position:absolute;left:10px;top:20px;width:50px;height:30px'>Pay</button>"></iframe>
        <div style="width:700px;height:5px"></div></main>
        <script>console.error("broken"); fetch("/nowhere?token=abc");
        setTimeout(() => document.body.insertAdjacentHTML("beforeend", "<b>Late</b>"), 1200)</script>""",
    "private": f"""
        <nav aria-label=Main><a href=/a>More</a> <a href=/b>More</a></nav>
        <h1 style="position:absolute;top:100px;margin:0;font:20px/24px monospace">{SECRET}</h1>
        <form aria-label=Profile><label>City <input></label><label>Plan <select><option>Platinum</select></label>
        <label>Note <textarea>prefilled words</textarea></label>
        <div contenteditable><h2>rich words</h2></div></form>""",
    "long": """<div style="height:1500px"></div><h1 style="margin:0;height:40px">End</h1>
        <p class=clock style="position:absolute;top:0;margin:0;width:90px;height:20px">1</p>
        <p class=clock style="position:absolute;top:900px;margin:0;width:90px;height:20px">2</p>""",
    "panel": '<main style="height:100vh;overflow:auto"><p style="height:2000px;margin:0">Long</p></main>',
    **{f"digit{digit}": text_rows(f"Total 1{digit}5") for digit in set("".join(LOOKALIKES))},
    "words": text_rows("The quick brown fox 1234"),
    "nudged": text_rows("The quick brown fox 1234", "margin-left:.25px"),
    "greyed": text_rows("The quick brown fox 1234", "color:#222"),
}
TEXTS = [name for name in PAGES if name.startswith("digit")] + ["words", "nudged", "greyed"]
SCENARIOS = {
    "states.yaml": """
        steps:
          - open: /states.html?session=abc#top
          - capture: states
            targets:
              buy: Buy
              gone: Gone
              never: {test_id: never}
              twice: Twice
              late: Late
              spills: {css: "#spills"}
              scrolls: {css: "#scrolls"}
              reachable: {css: "#reachable"}
              cut: {css: "#cut"}
              tight: {heading: Tight}
              pay: {button: Pay, in: {frame: Pay}}
    """,
    "private.yaml": """
        secrets: {key: {env: KEY}}
        steps:
          - open: /private.html
          - fill: {City: Trondheim}
          - capture: outline
          - capture: named
            targets: {form: {form: Profile}, city: {label: City}, key: {role: heading, nth: 1}}
    """,
    "long.yaml": """
        steps:
          - open: /long.html
          - scroll: {by: 200}
          - capture: whole
            full_page: true
            mask: {css: .clock}
          - open: /panel.html
          - scroll: {by: 150}
          - capture: panel
    """,
    "texts.yaml": "steps:\n" + "".join(f"  - open: /{name}.html\n  - capture: {name}\n" for name in TEXTS),
}


@pytest.fixture(scope="module")
def taken(tmp_path_factory):
    files = {f"_site/{name}.html": HEAD + page for name, page in PAGES.items()}
    settings = "server: {static: _site}\nviewport: 640x480\ntimeouts: {step: 20s, scenario: 3m}"
    folder = write(tmp_path_factory.mktemp("captures"), {**files, **SCENARIOS, "fast-browser.yaml": settings})
    outcome = cli(".", "--format", "json", cwd=folder, env={"KEY": SECRET})
    assert outcome.code == 0, outcome.stdout
    assert not (folder / "_baselines").exists()
    captures = [capture for run in outcome.report["scenarios"] for capture in run["captures"]]
    return {capture["name"]: folder / capture["manifest"]["path"] for capture in captures}


def manifest(path):
    return json.loads(path.read_text())


def picture(path: Path):
    return Image.open(path.with_suffix(".png")).convert("RGB")


def test_a_manifest_says_what_the_page_was_like(taken):
    saved = manifest(taken["states"])
    targets = saved["targets"]
    assert (saved["version"], saved["status"], saved["theme"]) == (1, "partial", "light")
    assert saved["url"].endswith("/states.html") and "abc" not in json.dumps([saved["url"], saved["failed_requests"]])
    assert saved["page_overflow"]["x"] == 60
    assert "broken" in saved["console_errors"][0] and "/nowhere" in saved["failed_requests"][0]
    states = [targets[name]["state"] for name in ("buy", "gone", "never", "twice", "late")]
    assert states == ["found", "hidden", "missing", "ambiguous", "found"]
    assert targets["buy"]["box"] == {"x": 20, "y": 30, "width": 100, "height": 40}
    assert (targets["buy"]["role"], targets["buy"]["landmark"], targets["buy"]["test_id"]) == ("button", "main", "buy")
    assert targets["pay"]["box"] == {"x": 315, "y": 125, "width": 50, "height": 30}
    assert {name: each["overflow"] for name, each in targets.items() if any(each["overflow"].values())} == {
        "spills": {"x": 30, "y": 0}
    }
    assert [name for name, each in targets.items() if each["clipped"]] == ["cut"]
    assert taken["states"].stat().st_mode & 0o777 == 0o600


def test_the_default_targets_hold_no_secret_and_no_value(taken):
    names = list(manifest(taken["outline"])["targets"])
    assert names[:8] == [
        "navigation Main", "link More", "link More (2)", "heading •••", "form Profile",
        "textbox City", "combobox Plan", "textbox Note",
    ]  # fmt: skip
    for name in ("outline", "named"):
        text = taken[name].read_text()
        assert [word for word in (SECRET, "Trondheim", "Platinum", "prefilled", "rich words") if word in text] == []
        assert len(picture(taken[name]).crop((0, 102, 190, 122)).getcolors()) == 1


def test_a_full_page_is_measured_from_its_top_and_every_mask_is_painted(taken):
    saved, whole = manifest(taken["whole"]), picture(taken["whole"])
    assert (whole.size, saved["targets"]["heading End"]["box"]["y"], saved["scroll"]["y"]) == ((640, 1540), 1500, 200)
    for top in (0, 900):
        assert whole.crop((0, top, 90, top + 20)).getcolors() == [(1800, (138, 143, 152))]


def test_the_panel_that_scrolls_is_named(taken):
    assert manifest(taken["panel"])["scroll"] == {"element": "main", "x": 0, "y": 150}


def changed_in_each_font(taken, before, after):
    flags = pixels.changed(picture(taken[before]), picture(taken[after]))
    return [int(flags[30 * row : 30 * row + 30].sum()) for row in range(len(FONTS))]


def test_pixels_catch_a_digit_and_a_shade_but_not_anti_aliasing(taken):
    for one, other in LOOKALIKES:
        assert all(changed_in_each_font(taken, f"digit{one}", f"digit{other}"))
    assert all(changed_in_each_font(taken, "words", "greyed"))
    assert not any(changed_in_each_font(taken, "words", "nudged"))


@pytest.mark.parametrize(
    ("steps", "flags", "where", "says"),
    [
        ("- capture: a\n- capture: a", [], "a.yaml:4", "also called"),
        ("- capture: a\n  tolerance: 3", [], "a.yaml:4", "none are compared"),
        ("- capture: a\n  reference: _design.yaml", [], "_design.yaml:2", "is not a PNG, JPEG or WebP"),
        ("- capture: home", ["--change", "_wrong.yaml"], "_wrong.yaml:3", "does not say what happens"),
        ("- capture: hone", ["--change", "_change.yaml"], "_change.yaml:None", '"home", which is not taken'),
        ("- see_layout: Buy", [], "a.yaml:3", "nothing to check"),
        ("- see_layout: Buy\n  width: {min: 9, max: 3}", [], "a.yaml:4", "min is more than max"),
    ],
)
def test_mistakes_are_found_before_anything_starts(tmp_path, steps, flags, where, says):
    files = {
        "a.yaml": f"base_url: http://127.0.0.1:9\nsteps:\n{steps}\n",
        "_design.yaml": "viewport: desktop\nimage: _design.yaml\n",
        "_change.yaml": "\ufeffcapture: home\r\nrequested: [{target: buy, width: 240, within: 5%}]\r\n",
        "_wrong.yaml": "capture: home\nrequested:\n  - {target: buy, width: bigger}\n",
    }
    outcome = cli("a.yaml", "--format", "json", *flags, cwd=write(tmp_path, files))
    [found] = outcome.report["diagnostics"]
    assert (outcome.code, f"{found['file']}:{found['line']}") == (2, where)
    assert says in found["message"]
