import pytest

from fast_browser_scenario.core.diagnostics import InvalidInput
from fast_browser_scenario.report.history import mark_flips, still_failing
from fast_browser_scenario.report.run_folders import new_run_folder, release
from fast_browser_scenario.report.text import as_text
from fast_browser_scenario.report.writing import write_report
from tests.report.samples import report, run


def keep(output, **statuses):
    folder = new_run_folder(output)
    write_report(report(*(run(name, status) for name, status in statuses.items())), folder / "report.json")
    release(folder)
    return folder / "report.json"


def test_a_failure_is_remembered_until_that_run_passes(tmp_path):
    keep(tmp_path, a="failed", b="error", c="failed", d="known_failure")
    keep(tmp_path, a="passed", b="skipped")
    release(new_run_folder(tmp_path))
    assert [each.id for each in still_failing(tmp_path)] == ["b.yaml", "c.yaml"]


def test_failed_needs_a_sound_newest_report(tmp_path):
    with pytest.raises(InvalidInput, match="no earlier run"):
        still_failing(tmp_path)
    keep(tmp_path, a="failed").write_text("{")
    with pytest.raises(InvalidInput, match="corrupt"):
        still_failing(tmp_path)


def test_only_runs_that_changed_their_verdict_have_flipped(tmp_path):
    keep(tmp_path, a="passed", b="failed", c="error")
    keep(tmp_path, a="passed").write_text("{")
    keep(tmp_path, a="failed", b="failed", c="skipped")
    now = report(run("a"), run("b", "failed"), run("c"), run("new"))
    mark_flips(now, tmp_path)
    assert [each.flips for each in now.scenarios] == [["passed", "failed", "passed"], [], [], []]
    assert "Flipped lately  (oldest run first)\n  ✓✗✓  a\n" in as_text(now)


def test_an_old_flip_is_forgotten(tmp_path):
    for status in ["failed", *["passed"] * 9]:
        keep(tmp_path, a=status)
    now = report(run("a"))
    mark_flips(now, tmp_path)
    assert now.scenarios[0].flips == []
