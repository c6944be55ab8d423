"""What is generated from the models: the reference, the schemas, and the commands that print them."""

from jsonschema import Draft202012Validator

from fast_browser_scenario.steps import STEPS
from tests.generated import generated_files
from tests.support import ROOT, cli


def test_generated_files_are_up_to_date():
    stale = [name for name, text in generated_files().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m tests.generated"


def test_steps_explains_each_verb_with_its_example(tmp_path):
    overview = cli("steps", cwd=tmp_path).stdout
    assert [verb for verb in STEPS if f"- {verb}" not in overview] == []
    one = cli("steps", "waitPopup", cwd=tmp_path).stdout
    assert one.startswith("wait_popup: ")
    assert "- select_tab: help" in one
    assert "server.ready" in cli("steps", "settings", cwd=tmp_path).stdout
    wrong = cli("steps", "clik", cwd=tmp_path)
    assert (wrong.code, 'did you mean "click"?' in wrong.stdout) == (2, True)


def test_schema_prints_a_valid_schema(tmp_path):
    schema = cli("schema", cwd=tmp_path).report
    Draft202012Validator.check_schema(schema)
    assert "steps" in schema["required"]
