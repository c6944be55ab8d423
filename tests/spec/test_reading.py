import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fast_browser_scenario.core.diagnostics import InvalidInput
from fast_browser_scenario.spec.json_reader import read_json
from fast_browser_scenario.spec.nodes import Items, Scalar
from fast_browser_scenario.spec.planner import make_plan
from fast_browser_scenario.spec.rows import read_rows

reuses_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
HEAD = "base_url: http://127.0.0.1:1\nsteps:\n"
TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=8)
JSON = st.recursive(
    TEXT, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3), max_leaves=8
)


def plain(node, lines):
    if isinstance(node, Scalar):
        assert json.loads(lines[node.line - 1][node.column - 1 : node.end_column - 1]) == node.text
        return node.text
    if isinstance(node, Items):
        return [plain(item, lines) for item in node.items]
    return {plain(entry.key, lines): plain(entry.value, lines) for entry in node.entries}


@given(JSON, st.sampled_from([None, 2]), st.booleans())
def test_json_keeps_its_values_and_knows_where_each_stands(data, indent, ascii_only):
    text = json.dumps(data, indent=indent, ensure_ascii=ascii_only)
    assert plain(read_json(text), text.split("\n")) == data


def planned(folder, text, name="a.yaml"):
    (folder / name).write_bytes(text.encode())
    return make_plan([folder / name])


@pytest.mark.parametrize("typed", ["007", "1.10", "no", "2026-01-02", "1e3", "~", "null", "0x1F", "12:30", "Sure?"])
@pytest.mark.parametrize("form", ["  - fill:\n      Code: {}  # note\n", "  - fill: {{Code: {}}}\r\n"])
def test_a_value_is_what_was_typed(typed, form, tmp_path):
    [run] = planned(tmp_path, "\ufeff" + HEAD + form.format(typed)).runs
    assert run.phases["steps"][0].data == {"fill": {"Code": typed}}


def test_a_json_body_keeps_its_types(tmp_path):
    [run] = planned(
        tmp_path, HEAD + "  - request: /x\n    json: {a: 1.5, b: true, c: ~, d: no, e: '7', f: 2026-01-02}"
    ).runs
    assert run.phases["steps"][0].data["json"] == {
        "a": 1.5,
        "b": True,
        "c": None,
        "d": "no",
        "e": "7",
        "f": "2026-01-02",
    }


PIECES = [
    "- ",
    "  ",
    "\n",
    "\n  - ",
    "\n    ",
    ": ",
    "{",
    "}",
    "[",
    "]",
    ", ",
    '"',
    "#",
    "&a ",
    "*a",
    "${x}",
    "1",
    "|",
    "? ",
]
WORDS = "steps see fill with click in use matrix data vars server session secrets scroll clock dialog then nth frame"


@settings(parent=reuses_folder, max_examples=400)
@given(
    st.sampled_from(["", HEAD + "  - "]), st.lists(st.sampled_from(PIECES + [f"{word}: " for word in WORDS.split()]))
)
def test_any_text_gives_runs_or_located_messages(tmp_path, start, pieces):
    plan = planned(tmp_path, start + "".join(pieces))
    assert plan.runs or not plan.is_valid
    assert all(found.file and found.line >= 1 and found.column >= 1 for found in plan.diagnostics)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (HEAD + "  - reload\n" * 5001, "at most 5,000 steps"),
        ("steps: " + "[" * 30 + "]" * 30, "more than 20 levels"),
        ("#" * (1024 * 1024 + 1), "limit of 1 MB"),
        (f"matrix: {{a: {[*range(101)]}, b: {[*range(100)]}}}\n{HEAD}  - reload", "more than 10,000 runs"),
    ],
    ids=["steps", "nesting", "size", "runs"],
)
def test_input_past_a_limit_is_refused(text, says, tmp_path):
    assert says in planned(tmp_path, text).diagnostics[0].message


CELL = st.text('ab0,;\t"é\n保 ', min_size=1, max_size=6).map(lambda text: f"x{text}y")


@reuses_folder
@given(
    st.lists(st.tuples(CELL, CELL), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from([[], [["Export, March; final"]], [["Export", ""], ["", ""], []]]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(tmp_path, rows, separator, above, line_end):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(
        [*above, [" User", "city "], *rows, ["", ""]]
    )
    (tmp_path / "a.csv").write_bytes(text.getvalue().encode("utf-8-sig"))
    assert read_rows(tmp_path / "a.csv", {"user"}) == [{"user": user, "city": city} for user, city in rows]


@pytest.mark.parametrize(
    ("text", "line"), [("user,user\na,b\n", 1), ('user,city\na,"b\nc,d\n', 2), ("user,city\na,b,c\n", 2), ("user\n", 1)]
)
def test_a_spreadsheet_that_could_be_misread_is_refused_at_its_line(text, line, tmp_path):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InvalidInput) as refusal:
        read_rows(tmp_path / "a.csv", {"user"})
    assert refusal.value.diagnostics[0].line == line
