"""JUnit, Markdown and GitHub's commands, each read back the way its reader does."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from fast_browser_scenario.core.diagnostics import Diagnostic
from fast_browser_scenario.core.results import Attempt, Census, Evidence, RunCleanup
from fast_browser_scenario.core.verdict import Policy, conclude
from fast_browser_scenario.report import github
from fast_browser_scenario.report.junit import as_junit
from fast_browser_scenario.report.markdown import as_markdown
from fast_browser_scenario.report.text import as_text
from fast_browser_scenario.report.writing import as_json
from tests.report.samples import failure, hostile_report, report, run

ATTEMPT = Attempt(duration_ms=1, steps=[], failure=failure(), evidence=[])
# Jenkins' xUnit plugin refuses a file with any other attribute.
ALLOWED = {
    "testsuites": {"name", "time", "tests", "failures", "errors"},
    "testsuite": {"name", "time", "tests", "failures", "errors", "skipped", "timestamp"},
    "testcase": {"name", "classname", "time"},
    **{tag: {"type", "message"} for tag in ("failure", "error", "skipped", "flakyFailure", "rerunFailure")},
    **{tag: set() for tag in ("system-out", "stackTrace")},
}


def outcomes(result):
    suites = JUnitXml.fromstring(as_junit(result).encode())
    return {case.name: [type(each).__name__ for each in case.result] for suite in suites for case in suite}


def every_status():
    shot = Evidence(kind="screenshot", status="captured", path="page.png", phase="steps")
    return report(
        run("Pass"),
        run("Fail", "failed", evidence=[shot], attempts=[ATTEMPT]),
        run("Error", "error"),
        run("Skip", "skipped", reason="later"),
        run("Known", "known_failure", reason="ticket 12"),
        run("Flaky", "flaky", attempts=[ATTEMPT]),
        run("Review", "review", reason="no baseline"),
        run("Stopped", "interrupted"),
        run("Untidy", cleanup=RunCleanup(status="failed", failures=[failure(phase="cleanup")])),
        cleanup=Census(status="failed", ports_left=[4000]),
    )


def test_junit_fails_what_the_command_fails():
    assert outcomes(every_status()) == {
        "Pass": [],
        "Fail": ["Failure"],
        "Error": ["Error"],
        "Skip": ["Skipped"],
        "Known": ["Skipped"],
        "Flaky": [],
        "Review": ["Failure"],
        "Stopped": ["Error"],
        "Untidy": ["Error"],
        "Problem 1: cleanup": ["Error"],
    }


def test_junit_follows_the_flags():
    result = every_status()
    conclude(result, Policy(allow_review=True, fail_on_flaky=True))
    assert (outcomes(result)["Review"], outcomes(result)["Flaky"]) == (["Skipped"], ["Failure"])


def test_junit_keeps_to_the_strict_schema_and_adds_up():
    root = ElementTree.fromstring(as_junit(every_status()))
    assert all(set(element.attrib) == ALLOWED[element.tag] for element in root.iter())
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("10", "2", "4")
    assert root.findtext(".//system-out") == "[[ATTACHMENT|page.png]]\n"


def test_junit_names_the_failures_picture_first():
    asked, failed = (
        Evidence(kind="screenshot", status="captured", path=f"{name or 'failure'}.png", phase="steps", name=name)
        for name in ("basket", None)
    )
    root = ElementTree.fromstring(as_junit(report(run("Cart", "failed", evidence=[asked, failed]))))
    assert root.findtext(".//system-out") == "[[ATTACHMENT|failure.png]]\n[[ATTACHMENT|basket.png]]\n"


def test_junit_classes_are_dotted_and_distinct():
    files = ["shop/cart.yaml", "shop/cart.json", "../v1.2/sign.in.yaml"]
    root = ElementTree.fromstring(as_junit(report(*(run(id=file, file=file) for file in files))))
    assert [case.get("classname") for case in root.iter("testcase")] == ["shop.cart", "shop.cart_json", "v1_2.sign_in"]


def test_an_invalid_suite_is_not_a_green_junit_file():
    problem = Diagnostic(file="a.yaml", line=2, message="No such step.")
    assert outcomes(report(status="invalid", diagnostics=[problem])) == {"Problem 1: a.yaml:2": ["Error"]}


def test_hostile_text_stays_text_in_junit():
    root = ElementTree.fromstring(as_junit(hostile_report()))
    assert {element.tag for element in root.iter()} <= set(ALLOWED)
    assert root.find(".//failure").get("message").startswith('<script>document.title="owned"</script>')


def markup(result):
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(as_markdown(result))
    return [token.type for block in blocks for token in block.children or [block] if token.type != "text"]


@given(st.text("`~*_[]()<>&#|!\\:/ \n\r\x1b-a1.", min_size=1).map("x{}x".format))
def test_no_text_changes_the_shape_of_the_markdown(text):
    def saying(words):
        return report(run(words, "failed", failure=failure(message=words, actual=words)))

    assert markup(saying(text)) == markup(saying("plain"))


def test_markdown_fits_a_job_summary():
    runs = [run("𝒳" * 900 + str(n), "failed", failure=failure(actual="𝒳" * 5000)) for n in range(300)]
    text = as_markdown(report(*runs))
    assert len(text.encode()) < 2**20
    assert "270 more are in the HTML and JSON reports." in text


def test_an_annotation_points_at_the_line_from_the_repository_root(tmp_path, monkeypatch):
    (tmp_path / "web").mkdir()
    monkeypatch.chdir(tmp_path / "web")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    [line] = github.annotations(report(run("Sale: 5%, today", "failed"), run("Fine"))).splitlines()
    assert line.startswith(
        "::error file=web/shop.yaml,line=9,col=5,title=Sale%3A 5%25%2C today::shop.yaml:9:5: Nothing"
    )
    assert "%0AExpected:  something to click" in line


def test_hostile_text_adds_no_workflow_command(tmp_path):
    [line] = github.annotations(hostile_report()).splitlines()
    assert "owned" in line
    document = as_json(hostile_report(), tmp_path)
    assert "##[" not in document
    assert json.loads(document)["scenarios"][0]["name"] == hostile_report().scenarios[0].name


@pytest.mark.parametrize("earlier", ["", "From an earlier command"])
def test_the_job_summary_is_added_to(tmp_path, monkeypatch, earlier):
    summary = tmp_path / "summary"
    if earlier:
        summary.write_text(earlier)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    github.add_summary(report(run()))
    assert summary.read_text().startswith(f"{earlier}\n## Browser scenarios\n\n**Passed**: 1 passed in 2.3s")


@pytest.mark.parametrize("render", [as_junit, as_markdown, as_text, github.annotations])
def test_a_passed_run_shows_its_warning(render):
    warning = Diagnostic(severity="warning", message="POST /save got HTTP 500", file="shop.yaml", line=9)
    assert "POST /save got HTTP 500" in render(report(run(warnings=[warning])))
