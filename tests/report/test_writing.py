import json

import pytest

from fast_browser_scenario.core.results import Attempt, Evidence
from fast_browser_scenario.report.writing import ENDINGS, check_writable, write_report
from tests.report.samples import report, run


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_format_is_private_and_whole(tmp_path, ending):
    path = tmp_path / "new" / f"out{ending.upper()}"
    assert check_writable([path]) == []
    assert list(tmp_path.iterdir()) == []
    write_report(report(run("Checkout", "failed")), path)
    assert "Checkout" in path.read_text()
    assert list(path.parent.iterdir()) == [path]
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o600, 0o700)


@pytest.mark.parametrize(
    ("name", "words"), [("out.pdf", "which format"), ("folder.json", "is a folder"), ("file/a.json", "Not a directory")]
)
def test_a_report_that_could_not_be_written_is_refused_beforehand(tmp_path, name, words):
    (tmp_path / "folder.json").mkdir()
    (tmp_path / "file").touch()
    [problem] = check_writable([tmp_path / name])
    assert words in problem.message


def test_paths_are_relative_to_the_report_that_holds_them(tmp_path):
    shot = Evidence(kind="screenshot", status="captured", path=str(tmp_path / "runs/1/page.png"), phase="steps")
    attempt = Attempt(duration_ms=1, steps=[], failure=None, evidence=[shot])
    write_report(
        report(run(evidence=[shot], attempts=[attempt]), folder=str(tmp_path / "runs/1")), tmp_path / "ci/a.json"
    )
    written = json.loads((tmp_path / "ci/a.json").read_text())
    [scenario] = written["scenarios"]
    assert written["folder"] == "../runs/1"
    assert scenario["evidence"][0]["path"] == scenario["attempts"][0]["evidence"][0]["path"] == "../runs/1/page.png"
    assert shot.path == str(tmp_path / "runs/1/page.png")
