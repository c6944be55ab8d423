"""`prove`, on an app whose task list can fail in the open or in silence."""

import json
import socket
import subprocess
import sys

import jsonschema
import pytest

from tests.journeys.project import CLUB, FILES
from tests.support import ROOT, cli, write

ADD = """
          - fill: {Title: "Read Emma ${unique}"}
          - click: Add"""
# With no reset and no server of ours, the first two runs are the unbroken ones.
IS_UNBROKEN_RUN = "echo >> _runs; test $(wc -l < _runs) -le 2"
SCENARIOS = {
    "sound.yaml": f"""
        session: {{use: _flows/sign-in.yaml, with: {{user: Ada}}}}
        setup: [{{open: /board}}, {{fill: {{Message: Before}}}}, {{click: Send}}]
        cleanup: [{{open: /board}}, {{fill: {{Message: After}}}}, {{click: Send}}]
        steps:
          - open: /tasks?log=http://localhost:${{port}}/api/log{ADD}
          - {{see: "Read Emma ${{unique}}", timeout: 4s}}
        """,
    "second.yaml": f"""
        fail_on: [page_error, console_error, failed_request, server_error]
        steps:
          - open: /tasks{ADD}
          - {{see: "Read Emma ${{unique}}", timeout: 4s}}
          - fill: {{Title: Return it}}
          - click: Add
          - see: Order the books
        """,
    "hopeful.yaml": f"""
        reset: [{{request: DELETE /api/tasks}}]
        steps:
          - open: /tasks?hopeful&log=/api/log{ADD}
          - see: Read Emma ${{unique}}
        """,
    "ends-on-click.yaml": "steps:\n  - open: /board\n  - fill: {Message: Hello <b>}\n  - click: Send",
    "old-words.yaml": "steps: [{open: /board}, {fill: {Message: Hi}}, {click: Send}, {see: You are, timeout: 4s}]",
    "reads.yaml": """
        steps:
          - {mock: PUT /api/tasks/*, json: {}}
          - open: /tasks
          - click: Add
        """,
}


def settings(server):
    return FILES | {"fast-browser.yaml": f"{server}\ntimeouts: {{step: 15s, browser: 60s}}"}


@pytest.fixture(scope="module")
def proved(tmp_path_factory):
    server = f"server: {{command: '{sys.executable} {CLUB} ${{port}}', per: scenario}}"
    folder = write(tmp_path_factory.mktemp("prove"), settings(server) | SCENARIOS)
    flags = "--format", "json", "--workers", "3", "--report", "out.txt", "--report", "out.html"
    outcome = cli("prove", ".", *flags, "--exclude", "POST /api/log", cwd=folder, timeout=600)
    return outcome, {proof["file"].removesuffix(".yaml"): proof for proof in outcome.report["scenarios"]}, folder


def verdicts(proof):
    return [(write["made_at"]["line"], write["status"]) for write in proof["writes"]]


def test_only_the_writes_of_the_steps_are_refused_and_a_sound_scenario_notices_each(proved):
    proof = proved[1]["sound"]
    assert (proof["status"], proof["same_data"], verdicts(proof)) == ("proved", "fresh_server", [(7, "noticed")])
    assert proof["writes"][0]["failure"]["line"] == 8


def test_a_check_of_words_that_were_there_all_along_is_found_out_whatever_fail_on_says(proved):
    proof = proved[1]["second"]
    assert verdicts(proof) == [(5, "noticed"), (8, "unnoticed")]
    suggestion = proof["writes"][1]["suggestion"]
    assert (suggestion["steps"], suggestion["after"]["line"]) == (["- see: Return it"], 9)


def test_a_page_that_shows_success_before_the_answer_needs_a_reload(proved):
    proof = proved[1]["hopeful"]
    assert (proof["same_data"], verdicts(proof)) == ("reset", [(5, "unnoticed")])
    assert proof["writes"][0]["suggestion"]["steps"] == ["- reload", "- see: Read Emma ${unique}"]
    assert proof["left_out"] == [{"request": "POST /api/log", "why": "excluded"}]


def test_ending_on_the_error_page_is_not_noticing(proved):
    (refused,) = proved[1]["ends-on-click"]["writes"]
    assert (refused["request"], refused["status"]) == ("POST /board", "unnoticed")
    assert refused["suggestion"]["steps"] == ['- see: "nobody: Hello <b>"']


def test_a_check_that_only_the_error_page_fails_is_remarked_on(proved):
    (refused,) = proved[1]["old-words"]["writes"]
    assert (refused["status"], "words that were there before" in refused["note"]) == ("noticed", True)
    assert proved[1]["sound"]["writes"][0]["note"] is None


def test_beacons_and_mocked_requests_are_no_writes_and_prove_nothing(proved):
    assert (proved[1]["reads"]["status"], proved[1]["reads"]["writes"]) == ("no_writes", [])


def test_every_format_tells_of_it_and_no_later_run_takes_it_for_its_own(proved):
    outcome, _, folder = proved
    assert (outcome.code, outcome.stderr) == (1, "")
    jsonschema.validate(outcome.report, json.loads((ROOT / "schemas/proof.schema.json").read_text(encoding="utf-8")))
    assert "Not proved: 3 of 6 refused writes noticed" in (folder / "out.txt").read_text(encoding="utf-8")
    page = (folder / "out.html").read_text(encoding="utf-8")
    assert ("Hello &lt;b&gt;" in page, "Hello <b>" in page, page.count("<img ")) == (True, False, 6)
    assert "no earlier run" in cli("--failed", cwd=folder).stdout


@pytest.fixture
def running_club():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([sys.executable, CLUB, str(port)], stderr=subprocess.DEVNULL) as club:
        yield f"base_url: http://127.0.0.1:{port}"
        club.terminate()


def test_on_a_server_that_keeps_its_data_it_runs_twice_first_and_is_less_sure(running_club, tmp_path):
    check = '\n          - {see: "Read Emma ${unique}", timeout: 4s}'
    files = {
        "again.yaml": f"steps:\n          - open: /tasks?log=http://localhost:${{port}}/log{ADD}{check}",
        "once.yaml": "steps:\n- open: /tasks\n- fill: {Title: Once}\n- click: Add\n"
        "- {see_request: PUT *, status: 201, timeout: 4s}",
    }
    outcome = cli("prove", ".", cwd=write(tmp_path, settings(running_club) | files), timeout=600)
    assert outcome.code == 3
    for words in (
        "✓ proved  again.yaml",
        "less sure",
        "other sites were let through: http://localhost",
        "not a second time",
    ):
        assert words in outcome.stdout


def test_a_write_that_does_not_come_again_is_undecided_and_proves_nothing(running_club, tmp_path):
    files = {
        "sometimes.yaml": f"""
            setup:
              - run: sh -c '{IS_UNBROKEN_RUN} && echo log || echo quiet'
                as: option
            steps:
              - {{mock: PUT /api/tasks/*, json: {{}}}}
              - open: /tasks?${{option}}=/api/log
              - click: Add
              - see: Order the books
            """,
    }
    outcome = cli("prove", ".", "--format=json", cwd=write(tmp_path, settings(running_club) | files), timeout=600)
    (proof,) = outcome.report["scenarios"]
    assert (outcome.code, proof["status"], verdicts(proof)) == (3, "undecided", [(7, "undecided")])
    assert "did not send it again" in proof["writes"][0]["reason"]
    assert "1 write undecided" in (tmp_path / outcome.report["folder"] / "proof.txt").read_text(encoding="utf-8")


def test_a_run_that_fails_before_its_write_has_not_noticed_it(running_club, tmp_path):
    files = {
        "third-time.yaml": f"""
            steps:
              - run: sh -c '{IS_UNBROKEN_RUN}'
              - open: /tasks
              - fill: {{Title: "Read ${{unique}}"}}
              - click: Add
              - see: Read ${{unique}}
            """,
    }
    outcome = cli("prove", ".", "--format=json", cwd=write(tmp_path, settings(running_club) | files), timeout=600)
    (refused,) = outcome.report["scenarios"][0]["writes"]
    assert (outcome.code, refused["status"], refused["failure"]["code"]) == (3, "undecided", "command_failed")
