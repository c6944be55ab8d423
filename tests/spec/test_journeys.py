"""What `--check` says of people, mail, codes, environments, data rows and scenarios that check nothing."""

import pytest

from fast_browser_scenario.spec.advice import unchecked_endings
from fast_browser_scenario.spec.plan import Overrides
from fast_browser_scenario.spec.planner import make_plan
from tests.support import write

SERVER = "server: {command: serve}\n"
ENVIRONMENTS = """
    server: {command: serve}
    vars: {a: project, b: project, c: project}
    environments:
      staging:
        base_url: http://127.0.0.1:1
        vars: {b: staging, c: staging}
        cleanup: [reload]
      live: {locale: nonsense locale}
    """


def planned(folder, scenario, files=None, **overrides):
    write(folder, {"fast-browser.yaml": SERVER, "a.yaml": scenario, **(files or {})})
    return make_plan([folder / "a.yaml"], Overrides(**overrides))


@pytest.mark.parametrize(
    ("settings", "step", "says"),
    [
        ("people: [ada, bob]", "person: adda", 'did you mean "ada"?'),
        ("tags: []", "person: ada", "people: [ada]"),
        ("people: [ada, bob]", "new_tab: x\n  - person: bob\n  - select_tab: x", 'no tab "x"'),
        ("tags: []", "open_mail: ada@example.test", "${mail_port}"),
        ("mail_port: 1025", "open_mail: Ada", "not a mail address"),
        ("tags: []", "{one_time_code: hunter-1890-hunter, as: code}", "not an authenticator's key"),
        ("tags: []", "{one_time_code: 'otpauth://hotp/a?secret=HUNTERHUNTER&counter=1', as: code}", "counts its codes"),
        ("tags: []", "{expect: Row, count: {min: 0}}", "every count"),
        ("tags: []", "{expect: Row, count: {min: 3, max: 2}}", "no count"),
        ("tags: []", "{read: Row, count: true, matches: a, as: n}", "cannot be used together"),
        ("tags: []", "{see_sorted: Price, order: decending}", 'did you mean "descending"?'),
        ("tags: []", "never_see: Oops", "is a setting"),
        ("tags: []", "{drag: Card, by: 100}", "{x: ..., y: ...}"),
        ("tags: []", "{drag: Card}", "either to or by"),
        ("tags: []", "{click: Row, hold: Shfit}", 'did you mean "Shift"?'),
    ],
)
def test_a_mistake_is_told_at_its_step(settings, step, says, tmp_path):
    (found,) = planned(tmp_path, f"{settings}\nsteps:\n  - {step}").diagnostics
    assert found.line == 3 + step.count("\n")
    assert says in f"{found.message} {found.hint}"
    assert "hunter" not in found.model_dump_json().lower()


@pytest.mark.parametrize(
    ("own", "words"), [("tags: []", ["NaN"]), ("never_see: Oops", ["NaN", "Oops"]), ("never_see: []", [])]
)
def test_a_scenario_s_forbidden_words_add_to_the_project_s_unless_it_has_none(own, words, tmp_path):
    (run,) = planned(tmp_path, f"{own}\nsteps: [reload]", {"fast-browser.yaml": "never_see: [NaN]"}).runs
    assert run.settings.never_see == words


def test_the_project_s_people_cost_nothing_until_a_step_names_them(tmp_path):
    files = {
        "fast-browser.yaml": SERVER + "people: {ada: {session: {use: _in.yaml}}, bob: }",
        "_in.yaml": "steps: [{type: '${env.ONLY_FOR_ADA}'}]",
    }
    (run,) = planned(tmp_path, "steps: [{person: bob}]", files).runs
    assert (run.first_person, run.people, run.env_and_secrets) == (None, {"bob": []}, [])


@pytest.mark.parametrize("people", ["{ada: }", '{"ada": null}', "{ada: {}}", "[ada]"])
def test_a_person_needs_no_settings(people, tmp_path):
    plan = planned(tmp_path, f"people: {people}\nsteps: [person: ada]")
    assert (plan.diagnostics, plan.runs[0].first_person) == ([], "ada")


def test_a_settings_file_that_cannot_be_read_is_not_said_to_lack_the_environment(tmp_path):
    files = {"fast-browser.yaml": "```yaml\nenvironments: {staging: {theme: dark}}\n```"}
    (found,) = planned(tmp_path, "steps: [reload]", files, environment="staging").diagnostics
    assert "code fence" in found.message


def test_an_environment_lies_between_the_project_and_the_scenario(tmp_path):
    files = {"fast-browser.yaml": ENVIRONMENTS}
    (run,) = planned(tmp_path, "vars: {c: own}\nsteps: [reload]", files, environment="staging").runs
    assert (run.settings.server, run.settings.base_url) == (None, "http://127.0.0.1:1")
    assert [run.variables.value(name) for name in "abc"] == ["project", "staging", "own"]
    assert [step.node.line for step in run.phases["cleanup"]] == [7]
    (run,) = planned(tmp_path, "steps: [reload]", files).runs
    assert (run.settings.base_url, run.phases["cleanup"]) == (None, [])
    (found,) = planned(tmp_path, "steps: [reload]", files, environment="live").diagnostics
    assert (found.line, found.message) == (8, "this is not a locale")


@pytest.mark.parametrize(
    ("rows", "warned_at"),
    [
        (",(kg)\nTea,2\nRice,3\nTotal,5", [2, 5]),
        ("Tea,2.50\nRice,3.00\n\n,5.50", [5]),
        ("name,EUR\nTea,2\nSubtotal:,2\nGrand total,2", [2, 4, 5]),
        ("Tea,none\nTotal Recall,3\n,4", []),
        ("Total,2", []),
    ],
)
def test_units_and_totals_still_run_with_a_warning_until_the_scenario_chooses(rows, warned_at, tmp_path):
    def outcome(data):
        files = {"a.csv": f"item,amount\n{rows}"}
        plan = planned(tmp_path, f"data: {data}\nsteps: [{{see: '${{item}} ${{amount}}'}}]", files)
        assert plan.is_valid
        return len(plan.runs), [found.line for found in plan.diagnostics]

    every = len(rows.replace("\n\n", "\n").splitlines())
    assert outcome("a.csv") == (every, warned_at)
    assert outcome("{file: a.csv, units_row: keep, total_row: keep}") == (every, [])
    assert outcome("{file: a.csv, units_row: drop, total_row: drop}") == (every - len(warned_at), [])


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        (["see: Form", "click: Save"], 3),
        (["click: Save", "wait: 1s", "evidence"], 2),
        (["see: Form", "use: _save.yaml"], 3),
        (["click: Save", "see: Saved", "wait: 1s"], None),
        (["{click: Save, then: {see: Saved}}"], None),
        (["{click: Export, download: {name: a.csv}}"], None),
        (["{open: /gone, status: 404}"], None),
    ],
)
def test_a_scenario_that_checks_nothing_after_its_last_action_is_warned_of(steps, line, tmp_path):
    scenario = "steps:\n" + "".join(f"  - {step}\n" for step in steps)
    plan = planned(tmp_path, scenario, {"_save.yaml": "steps: [{click: Save}]"})
    assert [found.line for found in unchecked_endings(plan.runs)] == ([line] if line else [])
