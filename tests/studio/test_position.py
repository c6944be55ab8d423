from hypothesis import given, settings
from hypothesis import strategies as st

from fast_browser_scenario.studio.live.position import line_map

EDITS = st.lists(st.sampled_from(["keep", "keep", "delete", "rewrite", "add above"]), min_size=1, max_size=30)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(EDITS)
def test_a_kept_line_is_followed_and_order_holds(edits):
    old = [f"line {number}" for number in range(len(edits))]
    becomes = {"keep": ["{}"], "delete": [], "rewrite": ["new {}"], "add above": ["above {}", "{}"]}
    new = [form.format(line) for line, edit in zip(old, edits, strict=True) for form in becomes[edit]]
    moved = line_map("\n".join(old), "\n".join(new))
    places = [moved(number) for number in range(1, len(old) + 1)]
    assert places == sorted(places) and moved(0) == 0
    assert all(new[place - 1] == line for line, place in zip(old, places, strict=True) if line in new)


def test_a_rewritten_line_stays_and_a_deleted_one_joins_the_one_above():
    assert line_map("a\nb\nc", "x\na\nB\nc")(2) == 3
    assert line_map("a\nb\nc", "a\nc")(2) == 1
