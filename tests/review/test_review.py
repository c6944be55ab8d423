"""The real `view` command, on real runs."""

import json
import os
import shutil

import pytest

from tests.studio.client import Refusal, started
from tests.support import ROOT, cli, write

PAGE = "<body style='margin: 0'><h1 style='height: {height}px; margin: 0'>News</h1><p>Posted {time} by Ada</p>"
SCENARIO = """
    name: <b>News</b>
    server: {static: _site}
    timeouts: {step: 30s}
    steps:
      - open: /
      - {capture: front, compare: [layout, pixels]}
      - capture: plain
      - open: /timed.html
      - {capture: timed, compare: pixels}
"""
IN_A_BROWSER = """
    timeouts: {step: 30s}
    fail_on: [page_error, console_error]
    ignore: [status of 409]
    steps:
      - open: ${url}
      - see: [differs from its baseline, heading News grew 30 px taller, "<b>News</b>", not approved yet]
      - see_layout: {img: Before, in: {group: Capture front}}
        left_of: {img: This run, in: {group: Capture front}}
      - click: Slider
        in: {group: Capture front}
      - fill: {How much of this run to show: 80}
      - expect: {css: .pane.after, in: {group: Capture front}}
        style: {clip-path: inset(0px 20% 0px 0px)}
      - click: Diff
        in: {group: Capture front}
      - see: {img: "Changed pixels, in red"}
      - click: Approve
        in: {region: "<b>News</b>: front"}
      - see: Approved. The next run compares with it.
      - reload
      - see: Approved.
      - not_see: {button: Approve, in: {region: "<b>News</b>: front"}}
      - click: Undo
      - not_see: Approved. The next run
      - click: Approve all 3 shown
      - see: [Nothing waits for you, The design is approved.]
      - open: ${url}?run=gone
      - see: This run is no longer kept
      - click: Review the newest captures
      - see: The design is approved.
"""


def run_with(folder, height, time, *scenarios):
    pages = {"index": PAGE.format(height=height, time="2 minutes ago"), "timed": PAGE.format(height=40, time=time)}
    write(folder, {f"_site/{name}.html": page for name, page in pages.items()})
    return cli("news.yaml", *scenarios, "--format", "json", cwd=folder)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A first run that was approved, and a second that differs from it."""
    folder = write(tmp_path_factory.mktemp("review"), {"news.yaml": SCENARIO})
    shutil.copytree(ROOT / "scenarios/layout", folder / "shop")
    shutil.rmtree(folder / "shop/_design/_baselines")
    assert run_with(folder, 40, "2 minutes ago").code == 4
    approved = cli("approve", cwd=folder).stdout
    assert approved.count("No run compares with this baseline") == 1
    second = run_with(folder, 70, "13 minutes ago", "shop/design.yaml")
    assert second.code == 1
    return folder, second.runs["news"]


@pytest.fixture(scope="module")
def view(original, tmp_path_factory):
    folder = shutil.copytree(original[0], tmp_path_factory.mktemp("view") / "copy")
    with started(folder, "view", "--no-open") as running:
        assert running.address.fragment == "/review"
        yield running


def item(view, name, run=None):
    return next(each for each in view.call("review", run=run)["items"] if each["name"] == name)


def approve(view, shown, replacing=None, subject="capture"):
    reply = view.call("approve", run=shown["run"], index=shown["index"], subject=subject, replacing=replacing)
    return reply["newer_baseline"]


def undo(view, shown, subject="capture"):
    view.call("undo", run=shown["run"], index=shown["index"], subject=subject)


def baselines(view):
    return {path: path.read_bytes() for path in view.folder.glob("**/_baselines/**/*.*")}


def test_a_relative_time_is_named_only_when_it_is_the_whole_difference(original):
    warnings = {each["name"]: each["comparison"]["warnings"] for each in original[1]["captures"] if each["comparison"]}
    assert warnings["front"] == []
    assert "mask: {matches: '\\bago\\b|just now'}" in warnings["timed"][0] and "clock:" in warnings["timed"][0]


def test_an_approval_is_safe_to_repeat_and_warns_of_a_newer_baseline(view):
    first = baselines(view)
    new, old = item(view, "front"), item(view, "front", view.call("review", run=None)["runs"][1]["name"])
    assert [each["approvables"][0]["is_approved"] for each in (old, new)] == [True, False]
    assert approve(view, new) is None
    second = baselines(view)
    assert second != first
    assert approve(view, new) is None and baselines(view) == second

    # The first tab still shows the old capture.
    newer = approve(view, old)
    assert newer and approve(view, old, replacing="another") == newer and baselines(view) == second
    assert approve(view, old, replacing=newer) is None and baselines(view) != second
    with pytest.raises(Refusal, match="Something else has been approved since"):
        undo(view, new)
    for _ in range(2):
        undo(view, old)
        assert baselines(view) == second
    undo(view, new)
    assert baselines(view) == first


def test_the_command_warns_of_a_newer_baseline_too(original, tmp_path):
    folder = shutil.copytree(original[0], tmp_path / "copy")
    first = min((folder / "reports").iterdir())
    assert "newer than" not in cli("approve", "news.yaml", cwd=folder).stdout
    assert "front.json is newer than the run" in cli("approve", first, "--capture", "front", cwd=folder).stdout


def test_a_capture_without_compare_says_so(view):
    assert "until you add `compare: layout`" in item(view, "plain")["approvables"][0]["note"]


def test_a_design_is_approved_only_as_the_run_saw_it(view):
    before, shown, design = baselines(view), item(view, "designed-shop"), view.folder / "shop/_design/shop.yaml"
    assert approve(view, shown, subject="design") is None
    assert cli("approve", "--reference", design, cwd=view.folder).stdout.startswith("Unchanged")
    undo(view, shown, "design")
    assert baselines(view) == before

    written = design.stat()
    design.touch()
    with pytest.raises(Refusal, match="has changed since this run"):
        approve(view, shown, subject="design")
    os.utime(design, ns=(written.st_atime_ns, written.st_mtime_ns))


def test_only_pictures_inside_a_kept_run_are_served(view):
    run = view.folder / "reports" / item(view, "front")["run"]
    picture = next(run.rglob("front.png")).relative_to(run)
    assert view.ask("GET", f"picture/{run.name}/{picture}")[1].startswith(b"\x89PNG")
    for path in (f"{run.name}/report.json", "../shop/_design/shop.png", "..%2fshop%2f_design%2fshop.png", "%00.png"):
        assert view.ask("GET", f"picture/{path}")[0] == 404

    copy = shutil.copytree(run, run.with_name("linked"))
    (copy / ".fast-browser-run").write_text(json.dumps({"name": "linked", "created_ns": 0}))
    (copy / picture).unlink()
    (copy / picture).symlink_to(view.folder / "shop/_design/shop.png")
    assert view.ask("GET", f"picture/linked/{picture}")[0] == 404
    (copy / "report.json").write_text("{")
    assert "corrupt" in view.call("review", run=None)["troubles"][0]
    shutil.rmtree(copy)


def test_in_a_browser(view, tmp_path):
    outcome = cli("a.yaml", "--var", f"url={view.url}", cwd=write(tmp_path, {"a.yaml": IN_A_BROWSER}))
    assert outcome.code == 0, outcome.stdout
    assert cli("approve", "news.yaml", "--capture", "front", cwd=view.folder).stdout.startswith("Unchanged")
