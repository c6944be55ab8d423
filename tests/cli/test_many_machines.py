"""Real runs: shards against one whole run, and the reports that they leave."""

import json
import shutil

import jsonschema
from junitparser import JUnitXml

from tests.cli.project import FAILS, FLAKY, PASSES, project
from tests.support import ROOT, cli

SUITE = {
    "broken.yaml": f"name: Farewell\n{FAILS}",
    "cells.yaml": f"matrix: {{theme: [light, dark]}}\n{PASSES}",
    "flaky.yaml": FLAKY,
    "known.yaml": f"known_failure: ticket 12\n{FAILS}",
    "later.yaml": f"skip: not built yet\n{PASSES}",
}
ON_GITHUB = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "_summary"}


def statuses(report):
    return [(run["id"], run["status"]) for run in report["scenarios"]]


def test_three_shards_merged_are_one_whole_run(tmp_path):
    whole = cli(".", "--retries=1", "--format=json", cwd=project(tmp_path / "whole", SUITE), env=ON_GITHUB)
    assert [status for _, status in statuses(whole.report)] == [
        *("failed", "passed", "passed", "flaky", "known_failure", "skipped")
    ]
    jsonschema.validate(whole.report, json.loads((ROOT / "schemas/report.schema.json").read_text()))
    assert "::error file=broken.yaml,line=4,col=5,title=Farewell::" in whole.stderr
    assert "### ✗ Farewell" in (tmp_path / "whole/_summary").read_text()

    [timings], joined = (tmp_path / "whole").glob("reports/*/report.json"), tmp_path / "joined"
    for index in (1, 2, 3):
        machine = project(tmp_path / f"machine-{index}", SUITE)
        flags = [f"--shard={index}/3", f"--timings={timings}", f"--report=reports/shard-{index}.json"]
        cli(".", "--retries=1", *flags, cwd=machine)
        # As an artifact does, this drops hidden files.
        shutil.copytree(machine / "reports", joined / "shards", dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))
        shutil.rmtree(machine)

    shards = sorted(joined.glob("shards/*.json"))
    incomplete = cli("merge", *shards[:2], "--report=all.json", cwd=joined)
    assert (incomplete.code, "shard 3/3 is missing" in incomplete.stdout) == (2, True)
    assert not (joined / "all.json").exists()

    outcome = cli("merge", *shards, "--report=all.json", "--report=all.xml", "--report=all.html", cwd=joined)
    shutil.rmtree(joined / "shards")
    merged = json.loads((joined / "all.json").read_text())
    assert (outcome.code, statuses(merged), merged["counts"]) == (1, statuses(whole.report), whole.report["counts"])
    for tried in (merged["scenarios"][0], merged["scenarios"][3]["attempts"][0]):
        assert (joined / tried["evidence"][0]["path"]).read_bytes().startswith(b"\x89PNG")
    assert (
        JUnitXml.fromfile(str(joined / "all.xml")).tests,
        "data:image/png" in (joined / "all.html").read_text(),
    ) == (6, True)


def test_a_day_of_failing_fixing_and_flipping(tmp_path):
    project(tmp_path, {"a.yaml": FAILS, "b.yaml": PASSES})
    first = cli(".", "--fail-fast", "--workers=1", "--format=json", "--report=last.json", cwd=tmp_path)
    assert statuses(first.report) == [("a.yaml", "failed"), ("b.yaml", "skipped")]

    (tmp_path / "a.yaml").write_text(FLAKY)
    second = cli(".", "--failed", "--retries=1", "--fail-on-flaky", cwd=tmp_path)
    assert second.code == 1
    assert "✗~  a.yaml" in second.stdout
    assert "Failed: 1 flaky in" in second.stdout

    third = cli("--failed", cwd=tmp_path)
    assert (third.code, "no scenario failed when it last ran" in third.stdout) == (2, True)


def test_a_shard_with_no_runs_still_reports(tmp_path):
    outcome = cli(".", "--shard=2/2", "--format=json", cwd=project(tmp_path, {"a.yaml": PASSES}))
    assert (outcome.code, outcome.report["scenarios"], outcome.report["shard"]["index"]) == (0, [], 2)
