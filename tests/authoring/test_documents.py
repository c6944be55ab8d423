"""What the project shows its readers has to be true: generated pages, examples in the docs, example scenarios."""

import json
import os
import re
import shutil
import textwrap
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from fast_browser_scenario.authoring.editor import schema_text
from fast_browser_scenario.spec.document import Document
from fast_browser_scenario.steps import STEPS
from tests.authoring.demo import PATIENT
from tests.generated import generated_files
from tests.support import ROOT, cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The other pages show imagined sites.
ABOUT_THE_DEMO_SITE = ("README.md", "tutorial.md", "authoring.md")
BLOCK = re.compile(r"^ *```ya?ml\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
EXAMPLES = {
    f"{page.name}-{number}": textwrap.dedent(block)
    for page in PAGES
    for number, block in enumerate(BLOCK.findall(page.read_text(encoding="utf-8")), 1)
}


def test_generated_files_are_up_to_date():
    stale = [name for name, text in generated_files().items() if (ROOT / name).read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m tests.generated"


@cache
def validator(kind):
    return Draft202012Validator(json.loads(schema_text(kind)))


def mistakes_in(text):
    """Examples name files and variables that are not there, so they are held to the reader and the schema."""
    if unreadable := Document.read(ROOT / "example.yaml", text).problems:
        return [problem.message for problem in unreadable]
    if cut_short := re.findall(r"^[^#'\"\n]*\S #\S.*", text, re.MULTILINE):
        return cut_short
    content = YAML(typ="safe").load(re.sub(r": (\d{4}-\d\d-\d\d\S*)$", r': "\1"', text, flags=re.MULTILINE))
    if isinstance(content, list):
        content = {"steps": content}
    kinds = {"inputs": "flow", "steps": "scenario", "capture": "change", "regions": "reference"}
    kind = next((kind for key, kind in kinds.items() if key in content), "settings")
    return [error.message for error in validator(kind).iter_errors(content)]


def test_every_yaml_example_is_sound():
    ours = {name: text for name, text in EXAMPLES.items() if not re.search(r"^(jobs|- uses):", text, re.MULTILINE)}
    assert len(ours) > len(STEPS)
    assert {name: found for name, text in ours.items() if (found := mistakes_in(text))} == {}


@pytest.mark.parametrize("text", ["- clik: Save", "- see: Order #12", "- click: Save\n  on: Cart", "viewpoint: phone"])
def test_an_unsound_example_would_be_noticed(text):
    assert mistakes_in(text)


def test_the_example_scenarios_and_those_in_the_docs_pass_on_a_fresh_clone(tmp_path, monkeypatch):
    for folder in ("scenarios", "fixtures"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with (tmp_path / "scenarios" / "fast-browser.yaml").open("a") as settings:
        settings.write(PATIENT)
    from_docs = {
        name: text
        for name, text in EXAMPLES.items()
        if name.startswith(ABOUT_THE_DEMO_SITE) and re.search(r"^steps:", text, re.MULTILINE)
    }
    for name, text in from_docs.items():
        if not re.search(r"^(server|base_url|inputs):", text, re.MULTILINE):
            (tmp_path / "scenarios" / f"{name}.yaml").write_text(text, encoding="utf-8")
    for name in set(os.environ) - {"PATH", "HOME", "PYTHONPATH", "PLAYWRIGHT_BROWSERS_PATH", "FAST_BROWSER_PATH"}:
        monkeypatch.delenv(name)

    outcome = cli("scenarios", "--workers", "2", "--format", "json", cwd=tmp_path)
    assert {name: run.get("failure") for name, run in outcome.runs.items() if run["status"] != "passed"} == {}
    assert outcome.code == 0, outcome.stdout
    assert {"scenarios/tutorial.md-1", "scenarios/navigation", "scenarios/popup"} <= outcome.runs.keys()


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
