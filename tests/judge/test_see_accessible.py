import pytest

from tests.support import cli, write

HEAD = "<!doctype html><html lang=en><title>Shop</title>"
STEPS = {
    "sound": "open: /sound.html\n- see_accessible",
    "faulty": "open: /faulty.html\n- see_accessible",
    "only": "open: /faulty.html\n- see_accessible:\n  only: Image alt",
    "except": "open: /faulty.html\n- see_accessible:\n  except: [color-contrast, image-alt, label]",
    "in-sound-part": "open: /faulty.html\n- see_accessible:\n  in: {role: navigation}",
    "in-faulty-part": "open: /faulty.html\n- see_accessible:\n  in: {role: main}",
    "framed": "open: /framed.html\n- see_accessible",
    "in-frame": "open: /framed.html\n- see_accessible:\n  in: {frame: Inner}\n  only: image-alt",
    "blank": "open: /blank.html\n- see_accessible:\n  only: color-contrast",
    "undecided": "open: /gradient.html\n- see_accessible",
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    files = {
        "fast-browser.yaml": "server: {static: _site}\nfail_on: [page_error, console_error]\ntimeouts: {step: 1500ms}",
        "_site/sound.html": HEAD
        + "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'\"><h1>Hello</h1>",
        "_site/faulty.html": HEAD
        + """<nav>Home</nav><main><p id=pale style="color: #999">Pale words</p>
        <p id=white style="color: #fff">Unseen</p>
        <img src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"><input value="private words"></main>""",
        "_site/framed.html": HEAD + "<iframe title=Inner src=faulty.html width=500 height=400></iframe>",
        "_site/blank.html": HEAD,
        "_site/gradient.html": HEAD + "<p style='background: linear-gradient(#fff, #eee)'>On a gradient",
    }
    files |= {f"{name}.yaml": f"steps:\n- {steps}" for name, steps in STEPS.items()}
    return cli(".", "--format", "json", "--workers", "2", cwd=write(tmp_path_factory.mktemp("axe"), files)).runs


def test_which_pages_pass(runs):
    passed = {name for name, run in runs.items() if run["status"] == "passed"}
    assert passed == {"sound", "except", "in-sound-part", "undecided"}
    assert {run["failure"]["code"] for name, run in runs.items() if name not in passed} == {"unmet"}


def test_each_violation_has_its_element_and_ratio(runs):
    failure = runs["faulty"]["failure"]
    assert failure["message"] == "the page has 4 accessibility violations"
    assert '#pale "Pale words": its contrast is 2.84:1, and it needs 4.5:1 (color-contrast)' in failure["actual"]
    assert '#white "Unseen": its contrast is 1:1' in failure["actual"]
    assert "private" not in failure["actual"]


def test_only_and_frames(runs):
    for name in ("only", "in-frame"):
        assert runs[name]["failure"]["actual"] == "img: Images must have alternative text (image-alt)"
    assert "iframe > #pale" in runs["framed"]["failure"]["actual"]


def test_what_axe_cannot_decide_is_said(runs):
    assert runs["undecided"]["steps"][1]["notes"] == ["axe-core could not decide color-contrast for 1 element"]


def test_a_misspelt_rule_is_found_by_check(tmp_path):
    write(tmp_path, {"a.yaml": "steps:\n- see_accessible:\n  only: [colour-contrast]"})
    (problem,) = cli("--check", "a.yaml", "--format", "json", cwd=tmp_path).report["diagnostics"]
    assert (problem["line"], problem["hint"]) == (3, 'did you mean "color-contrast"?')
