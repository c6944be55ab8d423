import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fast_browser_scenario.mcp.scenario_text import ScenarioText, as_data, read_nodes, separate_steps

FILE = Path("a.yaml")
FILLERS = st.sampled_from(["", "\n", "# - a remark\n", "      # deep\n\n"])
STEPS = st.sampled_from(["- reload", "-\n  see: a", "- see:\n  - a\n  - b", "- see: |\n    - a\n\n    b", "- {see: a}"])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(FILLERS, STEPS), min_size=1, max_size=4), st.sampled_from(["", "  ", "    "]), FILLERS)
def test_a_scenario_is_cut_into_its_steps_and_nothing_else_moves(steps, indent, last):
    body = "".join(filler + "".join(f"{indent}{line}\n" for line in step.split("\n")) for filler, step in steps)
    written = f"# Top\nname: A\nsteps:  # these\n{body}{last}cleanup:\n- reload\n"
    text, data = ScenarioText.parse(FILE, written), as_data(read_nodes(FILE, written))
    assert (str(text), len(text.steps)) == (written, len(steps))
    edited = text.inserted(1, ["- click: New\n"]).without({0}).named("B")
    expected = {**data, "name": "B", "steps": [{"click": "New"}, *data["steps"][1:]]}
    assert as_data(read_nodes(FILE, str(edited))) == expected


@pytest.mark.parametrize("value", ["007", "1.50", "1.5", "-3", "1e3", "0.00001", "true", "no", "a b", '"12"', "12:30"])
def test_a_step_in_braces_keeps_its_values_when_it_is_written_out(value):
    written = f"- {{fill: {{Price: {value}}}}}"
    (step,) = separate_steps(written, read_nodes(FILE, written))
    assert step.startswith("- fill:\n")
    assert read_nodes(FILE, step).items[0].get("fill").value.get("Price").value.text == value.strip('"')


def test_json_becomes_yaml():
    text = ScenarioText.parse(Path("a.json"), json.dumps({"name": "A", "steps": [{"open": "/"}, "reload"]}, indent=1))
    assert str(text) == "name: A\nsteps:\n  - open: /\n  - reload\n"
