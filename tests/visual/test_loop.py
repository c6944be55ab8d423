"""Capture, approve, edit and run again, on the example shop."""

import json
import shutil

import pytest

from tests.support import ROOT, cli, write

CHANGE = ["--change", "_changes/wider-button.yaml"]


@pytest.fixture
def shop(tmp_path):
    return shutil.copytree(ROOT / "scenarios" / "layout", tmp_path / "shop")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def run(folder, *arguments):
    outcome = cli(*arguments, "--format", "json", cwd=folder)
    return outcome.code, outcome.report["scenarios"][0]


def test_a_requested_change_passes_and_a_regression_with_it_is_named(shop):
    baseline = shop / "_baselines/baseline/shop.json"
    approved = baseline.read_bytes()
    edit(shop / "_site/style.css", "#buy { width: 160px", "#buy { width: 184px")
    code, good = run(shop, "baseline.yaml", *CHANGE)
    assert (code, [each["status"] for each in good["captures"][0]["comparison"]["clauses"]]) == (0, ["pass"] * 4)
    assert baseline.read_bytes() == approved

    after = good["captures"][0]["picture"]["path"]
    compared = cli("compare", baseline, after, "--diff", "diff.png", cwd=shop)
    assert (compared.code, (shop / "diff.png").exists()) == (1, True)
    assert "buy grew 24 px wider" in compared.stdout
    assert cli("compare", baseline, after, *CHANGE, "--format", "json", cwd=shop).report["status"] == "passed"
    assert cli("compare", baseline, "design.yaml", cwd=shop).code == 2

    edit(shop / "_site/style.css", "nav { height: 64px", "nav { width: 900px; height: 64px")
    code, bad = run(shop, "baseline.yaml", *CHANGE, "--source", ".", "--report", "r.md", "--report", "r.html")
    named = "nav became 220 px narrower"
    assert (code, bad["failure"]["code"], bad["failure"]["line"]) == (1, "unmet", 13)
    assert f"protected “nav does not change” failed: {named}" in bad["failure"]["message"]
    assert named in (shop / "r.md").read_text() and named in (shop / "r.html").read_text()
    context = bad["captures"][0]["context"]
    assert context["clauses"][0]["measured"] == named
    assert context["targets"][0]["source"]["places"] == [{"file": "_site/index.html", "line": 8}]

    said = cli("approve", cwd=shop)
    assert said.code == 0 and named in said.stdout
    assert f"supersedes {json.loads(baseline.read_text())['supersedes']}" in said.stdout
    assert cli("approve", "baseline.yaml", cwd=shop).stdout.startswith("Unchanged")


def test_two_attempts_against_a_design_twice_the_size(shop):
    style = shop / "_site/style.css"
    edit(style, "padding: 56px 80px", "padding: 56px 60px")
    code, first = run(shop, "design.yaml")
    assert (code, first["captures"][0]["context"]["clauses"][0]["measured"]) == (1, "60 px, which is 20 px too little")
    edit(style, "padding: 56px 60px", "padding: 56px 79px")
    assert run(shop, "design.yaml")[0] == 0

    edit(shop / "_design/shop.yaml", "within: 4px", "within: 40px")
    code, edited = run(shop, "design.yaml")
    assert (code, edited["captures"][0]["reference"]["status"]) == (4, "not_evaluated")
    assert "requirements changed" in cli("approve", "--reference", "_design/shop.yaml", cwd=shop).stdout
    assert not (shop / "_baselines/design").exists()


RESTLESS = """<!doctype html><link rel=icon href="data:,">
    <style>@keyframes spin {to {rotate: 1turn}} @keyframes enter {from {margin-left: 90px; opacity: 0}}</style>
    <h1 style="animation: enter .1s">Today</h1><button style="animation: spin 1s infinite">Wait</button>
    <input aria-label=Search autofocus><p id=clock></p>
    <script>setInterval(() => clock.textContent = performance.now(), 16); clock.textContent = 1</script>"""
CAPTURE = "  - capture: {}\n    compare: [layout, pixels]\n    mask: {{css: '#clock'}}\n"


def test_a_restless_page_is_captured_the_same_each_time_and_each_failure_is_told(tmp_path):
    scenario = "server: {static: _site}\nviewport: 400x300\nmatrix: {theme: [light, dark]}\nsteps:\n  - open: /\n"
    steps = CAPTURE.format("first") + CAPTURE.format("second") + "  - see: Wait\n"
    write(tmp_path, {"a.yaml": scenario + steps, "_site/index.html": RESTLESS})
    assert cli("approve", cwd=tmp_path).code == 2
    new = cli("a.yaml", "--allow-review", "--format", "json", cwd=tmp_path)
    assert (new.code, new.report["status"]) == (0, "review")
    assert cli("approve", cwd=tmp_path).stdout.count("Created") == 4
    again = cli("a.yaml", "--repeat", "3", cwd=tmp_path)
    assert again.code == 0, again.stdout

    edit(tmp_path / "_site/index.html", '<h1 style="', '<h1 style="color: navy;')
    (tmp_path / "_baselines/a/second@theme=light.json").write_text("{")
    code, result = run(tmp_path, "a.yaml")
    assert (code, [step["status"] for step in result["steps"]]) == (1, ["passed", "failed", "failed", "passed"])
    assert "heading Today differs in" in result["failure"]["message"]
    assert result["steps"][2]["failure"]["code"] == "baseline_corrupt"
