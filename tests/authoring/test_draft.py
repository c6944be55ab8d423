from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.authoring.draft import Draft, Spot
from fast_browser_scenario.authoring.yaml_writer import literal
from fast_browser_scenario.core.templates import fill
from fast_browser_scenario.spec.planner import plan_unsaved

PIECES = [
    *"ab #:-{}[],'\"\\$&*!|>%@`?\n\t\x85\u2028é",
    "${",
    "$${",
    "null",
    "007",
    "yes",
    "~",
    "1.10",
    "---",
    "<<",
    "=",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)


@given(label=texts, value=texts, remark=texts)
def test_any_text_is_read_back_as_it_was_written(label, value, remark):
    draft = Draft("Round trip")
    draft.fill(Spot(literal(label), {"row": literal(value)}), literal(value))
    draft.remark(remark)
    draft.add({"see": literal(value)})
    plan = plan_unsaved(Path("/nowhere/a.yaml"), draft.yaml())
    assert [each for each in plan.diagnostics if each.severity == "error"] == []
    steps = [fill(step.data, lambda name: "a variable") for step in plan.runs[0].phases["steps"]]
    assert steps == [{"fill": {label: value}, "in": {"row": value}}, {"see": value}]


def test_a_password_typed_key_by_key_is_one_secret_and_another_password_is_another():
    draft, field = Draft("Passwords", project_secrets={"password": "the server's"}), Spot("Password")
    for typed in ("a", "ab", "abc"):
        draft.fill_secret(field, typed)
    draft.add({"click": "Next"})
    draft.fill_secret(field, "other")
    draft.fill_secret(Spot("Again"), "abc")
    draft.fill_secret(Spot("Old"), "the server's")
    values = [value for step in draft.steps for value in step.get("fill", {}).values()]
    assert values == ["${secrets.password_2}", "${secrets.password_3}", "${secrets.password_2}", "${secrets.password}"]
    assert draft.secrets == {"password_2": "PASSWORD_2", "password_3": "PASSWORD_3"}
