"""The example scenarios, in a matrix of browsers and through a Playwright server. tests/windows has them under Wine."""

import shutil

import pytest

from tests.browsers import CHOSEN, SECOND, environment_of, name_of
from tests.faults.harness import PATIENT
from tests.platforms.remote import remote
from tests.support import ROOT, cli

pytestmark = pytest.mark.skipif(not CHOSEN, reason="it takes minutes; set TEST_BROWSER")


def examples(folder, settings=""):
    for name in ("scenarios", "fixtures"):
        shutil.copytree(ROOT / name, folder / name)
    with (folder / "scenarios" / "fast-browser.yaml").open("a") as file:
        file.write(PATIENT + settings)
    return folder


def not_passed(outcome):
    return {name: run["failure"] or run["reason"] for name, run in outcome.runs.items() if run["status"] != "passed"}


def test_in_a_matrix_of_both_browsers(tmp_path):
    names = {"chromium", name_of(SECOND)}
    options = {"cwd": examples(tmp_path, f"matrix: {{browser: [{', '.join(names)}]}}"), "env": environment_of(SECOND)}
    outcome = cli("scenarios", "--format=json", "--workers=2", timeout=900, **options)
    assert {run["browser"]["name"] for run in outcome.runs.values()} == names
    own = f"scenarios/layout/baseline[browser={name_of(SECOND)}]"
    assert (list(not_passed(outcome)), outcome.runs[own]["status"]) == ([own], "review"), not_passed(outcome)
    assert cli("approve", "scenarios/layout/baseline.yaml", **options).code == 0
    assert cli("scenarios/layout/baseline.yaml", **options).code == 0


def test_through_a_playwright_server(tmp_path, tmp_path_factory):
    with remote("run-server", tmp_path_factory.mktemp("r")) as (address, _):
        outcome = cli("scenarios", "--format=json", "--workers=2", "--connect", address, cwd=examples(tmp_path))
    assert (not_passed(outcome), outcome.code) == ({}, 0)
