import re
import sys

from tests.authoring.demo import PATIENT, demo_project
from tests.support import cli, write


def test_a_sound_project_is_ready_and_its_own_steps_are_not_run(tmp_path):
    outcome = cli("doctor", cwd=demo_project(tmp_path, "reset:\n  - run: touch ran\n"))
    assert outcome.code == 0, outcome.stdout
    for line in ("✓ chromium", "✓ launch", "✓ site      the server starts and answers", "Ready to run."):
        assert line in outcome.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["fast-browser.yaml"]


def test_a_missing_secret_and_a_server_that_exits_are_both_explained(tmp_path):
    settings = (
        f"server: {{command: [sh, -c, 'echo no database; exit 7']}}\nsecrets: {{key: {{env: NOT_SET}}}}\n{PATIENT}"
    )
    outcome = cli("doctor", cwd=write(tmp_path, {"fast-browser.yaml": settings}))
    assert outcome.code == 3
    for words in ("export NOT_SET=", "status 7", "no database", "2 problems to fix."):
        assert words in outcome.stdout


def test_a_missing_browser_gets_the_command_that_installs_it(tmp_path):
    nowhere = {"PATH": str(tmp_path), "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path), "FAST_BROWSER_PATH": ""}
    outcome = cli("doctor", cwd=tmp_path, env=nowhere)
    assert outcome.code == 3
    assert "✗ chromium  not installed" in outcome.stdout
    assert f"{sys.executable} -m playwright install chromium" in outcome.stdout


def test_a_browser_that_does_not_start_is_not_called_ready(tmp_path):
    outcome = cli("doctor", "--browser-path", "false", cwd=tmp_path)
    assert (outcome.code, "✗ launch" in outcome.stdout) == (3, True)


def test_doctor_takes_a_browser_s_program(tmp_path):
    program = re.search(r"✓ chromium +(.*)", cli("doctor", cwd=tmp_path).stdout)[1]
    outcome = cli("doctor", "--browser-path", program, cwd=tmp_path)
    assert (outcome.code, program in outcome.stdout) == (0, True)
