"""End-to-end cases as data. Each folder is run whole, and `expected.txt` in it pins what a user reads.

After changing a message on purpose, run with UPDATE_EXPECTED=1 and read the difference.
"""

import os
import re
from pathlib import Path

import pytest

from tests.support import cli

HERE = Path(__file__).parent
VARYING = [
    (r"\b\d+(\.\d)?m?s(?=\)|$)", "TIME"),
    (r"127\.0\.0\.1:\d{4,5}", "127.0.0.1:PORT"),
    (r"\S*/\d{4}-\d\d-\d\d_[\w-]+(/\d+-)?", "RUN/"),
]


def steady(text):
    for pattern, replacement in VARYING:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text


@pytest.mark.parametrize(
    ("folder", "code", "status"), [("passing", 0, "passed"), ("failing", 1, "failed"), ("invalid", 2, "invalid")]
)
def test_cases(folder, code, status, tmp_path):
    outcome = cli(".", "--workers", "1", "--output", tmp_path, "--report", tmp_path / "out.json", cwd=HERE / folder)
    expected = HERE / folder / "expected.txt"
    if os.environ.get("UPDATE_EXPECTED"):
        expected.write_text(steady(outcome.stdout))
    assert steady(outcome.stdout) == expected.read_text()
    assert (outcome.code, outcome.stderr) == (code, "")
    assert f'"status": "{status}",\n  "exit_code": {code}' in (tmp_path / "out.json").read_text()


def test_every_invalid_file_is_refused_and_no_password_is_shown():
    outcome = cli("--check", "--format", "json", ".", cwd=HERE / "invalid")
    blamed = {Path(found["file"]).name for found in outcome.report["diagnostics"]}
    files = {path.name for path in (HERE / "invalid").iterdir() if path.suffix in (".yaml", ".json")}
    assert files - blamed == {"short-row.yaml", "data-not-utf8.yaml"}
    assert {"short.csv", "latin.csv"} <= blamed
    assert "hunter2" not in outcome.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["--nonsense"],
        ["nowhere.yaml"],
        ["passing", "--timeout", "3"],
        ["passing", "--browser", "safari"],
        ["--var", "x"],
    ],
)
def test_a_wrong_command_line_still_gives_one_json_document(arguments, tmp_path):
    outcome = cli("--format", "json", "--output", tmp_path / "out", *arguments, cwd=HERE)
    assert (outcome.code, outcome.report["status"]) == (2, "invalid")
    assert not (tmp_path / "out").exists()
