"""People, mail and one-time codes, in one command. The recipes in docs/guide/ are further cases that must pass."""

import json
import socket

import pytest

from tests.journeys.project import FILES, told
from tests.support import cli, write

KEY = "KRUGKIDCN5XWWIDDNR2WEIDLMV4SCIJB"
OTHER_KEY = "mfrg gzdf mztw q2lk"
SCENARIOS = {
    "apart.yaml": """
        people:
          ada: {session: {use: _flows/sign-in.yaml, with: {user: Ada}}}
          guest:
        steps:
          - open: /
          - new_tab: second
          - clock: 2031-03-04T09:00
          - person: guest
          - open: /shop
          - click: Order
          - see: [You are nobody, Delivery on 11.03.2031]
          - person: ada
          - select_tab: main
          - see: You are Ada
          - person: guest
          - {see: You are Ada, timeout: 500ms}
        """,
    "newest.yaml": """
        vars: {me: "${unique}@example.test"}
        fail_on: [page_error, console_error, failed_request]
        allowed_origins: ${base_url}
        steps:
          - open: /signup
          - request: POST /api/mail
            json: {to: "${me}", subject: First, text: "Go to ${base_url}/confirmed?a=1&b=<2>."}
          - request: POST /api/mail
            json:
              to: other@example.test, ${me}
              subject: Grüße
              text: plain
              html: <p id=p onmouseover="p.remove()">Quiet</p><script>p.textContent = "Loud"</script><img src=https://example.invalid/a.png>
          - open_mail: ${me}
          - see_title: Grüße
          - hover: Quiet
          - see: Quiet
          - back
          - see: {button: Sign up}
          - open_mail: ${me}
          - click: {role: link}
          - see: Your address is confirmed
          - {open_mail: "${me}", subject: First, timeout: 500ms}
        """,
    "turns.yaml": """
        matrix: {n: [one, two, three]}
        steps:
          - request: POST /api/mail
            json: {to: Shared@example.test, subject: Hello, text: "For ${n}"}
          - wait: 300ms
          - open_mail: shared@example.test
          - see: For ${n}
          - {open_mail: shared@example.test, timeout: 200ms}
        """,
    "_flows/two-step.yaml": f"""
        steps:
          - open: /security
          - {{one_time_code: "otpauth://totp/Club:a@b?secret={KEY}&issuer=Other", as: code}}
          - fill: {{Code: "${{code}}"}}
          - click: Turn on
          - see: Two-step sign-in is on
        """,
    "code.yaml": f"""
        session: {{use: _flows/two-step.yaml}}
        steps:
          - open: /security
          - {{one_time_code: {OTHER_KEY}, as: code}}
          - fill: {{Code: "${{code}}"}}
          - click: Turn on
          - see: Wrong code
          - open: /security
          - {{see: "Key: other", timeout: 500ms}}
        """,
}


@pytest.fixture(scope="module")
def outcome(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("club"), FILES | SCENARIOS)
    reports = [f"--report=out.{ending}" for ending in ("txt", "html", "md", "xml")]
    return cli(".", "--format", "json", "--workers", "3", "--env", "rehearsal", *reports, cwd=folder), folder


def test_each_person_has_a_sign_in_and_tabs_of_their_own_and_evidence_says_whose(outcome):
    run = outcome[0].runs["apart"]
    assert (run["status"], run["failure"]["line"], run["failure"]["person"]) == ("failed", 16, "guest")
    pictures = [item["person"] for item in run["evidence"] if item["kind"] == "screenshot" and item["path"]]
    assert pictures == ["guest", "ada"]
    assert "screenshot (guest)" in (outcome[1] / "out.txt").read_text(encoding="utf-8")
    assert "<dt>Person</dt><dd>guest" in (outcome[1] / "out.html").read_text(encoding="utf-8")


def test_every_report_names_the_environment_and_an_unknown_one_lists_the_known(outcome):
    assert outcome[0].report["environment"] == "rehearsal"
    assert [path.name for path in outcome[1].glob("out.*") if "rehearsal" not in path.read_text(encoding="utf-8")] == []
    refused = cli(".", "--env", "live", cwd=outcome[1])
    assert (refused.code, "the environments are rehearsal" in refused.stdout) == (2, True)


def test_the_newest_unopened_mail_opens_without_its_scripts_and_a_miss_lists_what_came(outcome):
    failure = outcome[0].runs["newest"]["failure"]
    assert (failure["code"], failure["line"]) == ("unmet", 23)
    assert '"First" (opened already)' in told(failure)
    assert '"Grüße" (another subject)' in told(failure)


def test_runs_that_share_an_address_never_get_each_other_s_mail(outcome):
    runs = [run for name, run in outcome[0].runs.items() if name.startswith("turns")]
    assert [run["failure"]["line"] for run in runs] == [8, 8, 8]


def test_a_sign_in_can_use_a_code_and_the_key_is_never_shown(outcome):
    failure = outcome[0].runs["code"]["failure"]
    assert (failure["phase"], failure["line"]) == ("steps", 9)
    assert "Key: •••" in failure["actual"]
    shown = json.dumps(outcome[0].report).replace(" ", "")
    assert KEY[:12] not in shown
    assert OTHER_KEY.replace(" ", "") not in shown
    assert outcome[0].stderr == ""


def test_a_fixed_mail_port_that_is_taken_is_an_error_of_the_surroundings(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        scenario = f"mail_port: {taken.getsockname()[1]}\nsteps: [{{open_mail: a@example.test}}]"
        outcome = cli("a.yaml", "--format", "json", cwd=write(tmp_path, FILES | {"a.yaml": scenario}))
    assert (outcome.code, outcome.runs["a"]["failure"]["code"]) == (3, "port_taken")
