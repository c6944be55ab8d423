import pytest

from fast_browser_scenario.proving.writes import shape_of


@pytest.mark.parametrize(
    ("address", "shape"),
    [
        ("/api/v2/tasks/17/done", "/api/v2/tasks/*/done"),
        ("/trip-abcdefab/members", "/*/members"),
        ("/notes/Draft%20of%20Tea", "/notes/Draft%20of%20Tea"),
        ("http://localhost:8000/tasks/7", "http://localhost:8000/tasks/*"),
    ],
)
def test_only_ids_and_the_run_s_own_word_may_differ_between_runs(address, shape):
    assert shape_of(address, "abcdefab") == shape
