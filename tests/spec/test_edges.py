import pytest

from fast_browser_scenario.core.redaction import MASK, Redactor
from fast_browser_scenario.spec.planner import make_plan
from fast_browser_scenario.steps.json_data import difference
from tests.support import cli, write


def test_a_scenario_can_undo_what_the_project_sets(tmp_path):
    files = {
        "fast-browser.yaml": "{skip: later, known_failure: a bug, tags: [slow], permissions: camera, ignore: ads}",
        "a.yaml": "steps: [reload]",
        "b.yaml": "{skip: false, known_failure: No, tags: [], permissions: [], ignore: [], steps: [reload]}",
    }
    plan = make_plan([write(tmp_path, files)])
    assert plan.is_valid
    settings = [run.settings for run in plan.runs]
    assert [(each.skip, each.known_failure, each.tags, each.permissions, each.ignore) for each in settings] == [
        ("later", "a bug", ["slow"], ["camera"], ["ads"]),
        (None, None, [], [], []),
    ]


def test_a_broken_step_excuses_nothing_in_another_file_and_lends_no_value_to_a_hint(tmp_path):
    files = {
        "a.yaml": "steps: [{type: hunter2, colour: red}, {see: '${hunter}'}, {see: '${red}'}]",
        "b.yaml": "steps: [{see: '${red}'}, {select_tab: red}]",
    }
    found = make_plan([write(tmp_path, files)]).diagnostics
    assert [each.message for each in found] == [
        'unknown key "colour"',
        'the variable "hunter" has no value',
        'the variable "red" has no value',
        'there is no tab "red"',
    ]
    assert "hunter2" not in found[1].hint


@pytest.mark.parametrize("step", ["request: GET http://localhost/, see_json", "see_request: /a, json"])
def test_a_broken_pattern_in_json_is_found_before_the_run(tmp_path, step):
    plan = make_plan([write(tmp_path, {"a.yaml": "steps: [{" + step + ": {a: [{matches: '('}]}}]"})])
    (found,) = plan.diagnostics
    assert "not a regular expression" in found.message


def test_matches_in_json_may_be_a_pattern_or_a_key():
    assert difference({"a": {"matches": 42}}, {"a": "no. 42"}) is None
    assert difference({"a": {"matches": 42}}, {"a": {"matches": 42}}) is None
    assert difference({"a": {"matches": 42}}, {"a": None}) == "a does not fit the pattern"
    assert difference({"a": {"matches": []}}, {"a": None}) == "a is null, not an object"


def test_a_query_is_hidden_in_a_path_without_a_slash():
    assert Redactor().text("open search?q=lamp") == f"open search?{MASK}"


def test_time_zones_are_known_without_the_systems_data(tmp_path):
    write(tmp_path, {"a.yaml": "base_url: http://localhost\ntimezone: Europe/Oslo\nsteps: [open: /]"})
    assert cli("--check", "a.yaml", cwd=tmp_path, env={"PYTHONTZPATH": ""}).code == 0
