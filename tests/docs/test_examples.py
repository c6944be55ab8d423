"""Every example in the README and docs/ is run, with its text taken from the page."""

import re
import tomllib
from dataclasses import replace

import pytest

from fast_browser_scenario.steps import STEPS
from tests.docs import terminal
from tests.docs.fragments import FRAGMENTS, failures
from tests.docs.pages import BLOCKS, blocks, find
from tests.docs.terminal import NOT_RUN, WALKS, Terminal, excuse
from tests.support import ROOT, write

SHELLS = ("sh", "console")


def unaccounted(candidates):
    """What to add for each block that nothing runs. A `text` block is output or a drawing."""
    moves = [move for walk in WALKS.values() for move in walk]
    used = {find(name) for name in [*FRAGMENTS, *(move[verb] for move in moves for verb in {"save", "type"} & {*move})]}
    for block in candidates:
        name = f"{block.page}#{block.anchor}"
        if block in used or block.language == "text":
            continue
        if block.language in SHELLS:
            if not all(map(excuse, block.commands)):
                yield f'{block}: add "type: {name}" to a walk in walks.yaml, or give its reason under "not run"'
        elif block.text.startswith("- "):
            yield f'{block}: add "{name}" to fragments.yaml, with a page that these steps pass on'
        else:
            yield f'{block}: add "save: {name}" to a walk in walks.yaml, with a command that uses it'


def test_every_block_has_a_way_to_run():
    missing = list(unaccounted(BLOCKS))
    assert not missing, "Nothing in tests/docs/ runs these blocks.\n" + "\n".join(missing)


def test_every_step_has_an_example():
    assert {block.anchor for block in BLOCKS if block.page == "reference.md"} >= STEPS.keys()


def test_the_fragments_pass(tmp_path):
    assert failures({name: (find(name).text, needs) for name, needs in FRAGMENTS.items()}, tmp_path) == {}


@pytest.mark.parametrize("name", WALKS)
def test_a_reader_can_follow(name, tmp_path):
    with Terminal(tmp_path) as reader:
        reader.walk(WALKS[name])


@pytest.mark.parametrize("words", NOT_RUN)
def test_a_command_that_is_not_run_names_only_what_exists(words):
    commands = [line for block in BLOCKS if block.language in SHELLS for line in block.commands if words in line]
    assert commands, f'no page has "{words}" any more: take it out of walks.yaml'
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for command in (line.partition(" #")[0] for line in commands):
        assert "fast-browser-scenario" not in command, "the product's own commands can be run"
        paths = [ROOT / path for path in re.findall(r"\b(?:scripts|benchmarks|tests)/\S+", command)]
        assert [path for path in paths if not path.exists()] == []
        assert set(re.findall(r"\[(\w+)]", command)) <= project["optional-dependencies"].keys()
        source = "".join(file.read_text(encoding="utf-8") for path in paths for file in path.glob("*.py"))
        assert [name for name in re.findall(r"(?<=-k )\w+", command) if name not in source] == []
    pytest.skip(f"not run, since {NOT_RUN[words]}: {words}")


def test_a_new_block_says_what_to_add(tmp_path):
    page = "# New\n```sh\nls\n```\n```yaml\n- see: It\n```\n```json\n{}\n```\n```text\nIt\n```\n"
    assert list(unaccounted(blocks(write(tmp_path, {"new.md": page}) / "new.md"))) == [
        'new.md:2: add "type: new.md#new" to a walk in walks.yaml, or give its reason under "not run"',
        'new.md:5: add "new.md#new" to fragments.yaml, with a page that these steps pass on',
        'new.md:8: add "save: new.md#new" to a walk in walks.yaml, with a command that uses it',
    ]


def test_a_wrong_fragment_is_noticed(tmp_path):
    """Both are valid, and the second's step even passes."""
    needs = FRAGMENTS["reference.md#check"]
    hurried = needs | {"after": "- {expect: I accept the terms, checked: true, timeout: 3s}"}
    wrong = {"absent": ("- {check: I agree, timeout: 3s}", needs), "other": ("- check: Send me news", hurried)}
    lines = {name: failure["line"] for name, failure in failures(wrong, tmp_path).items()}
    assert lines == {"absent": 3, "other": 4}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("--to", "--into", "must exit 0, but gave 2"), ("# from", "# exit 4, from", "must exit 4, but gave 0")],
)
def test_a_wrong_command_is_noticed(old, new, complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(terminal, "find", lambda name: replace(find(name), text=find(name).text.replace(old, new)))
    with Terminal(tmp_path) as reader, pytest.raises(AssertionError, match=complaint):
        reader.walk(WALKS["importing"])


def test_a_scenario_that_is_saved_but_never_run_is_noticed(tmp_path):
    with Terminal(tmp_path) as reader, pytest.raises(AssertionError, match="in no run that passed"):
        reader.walk([{"save": "scenarios.md#flows", "to": "flow.yaml"}])
