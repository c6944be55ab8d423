from pathlib import Path

import pytest

from fast_browser_scenario.core.manifest import Measurement
from fast_browser_scenario.visual import assessment, baselines
from fast_browser_scenario.visual.formats import Change
from fast_browser_scenario.visual.source import Source
from tests.visual.made import capture


def test_context_puts_failing_clauses_first_and_counts_what_it_leaves_out(tmp_path):
    before = {f"row{n}": (0, 30 * n, 100, 20) for n in range(40)}
    after = capture({name: (x, y, width, 24) for name, (x, y, width, _) in before.items()})
    dependent = [{"target": f"row{n}", "height": "increases"} for n in range(15)]
    change = Change(capture="home", dependent=dependent, protected=[{"target": "row39"}])
    baselines.approve(capture(before), tmp_path / "old.json")
    result = assessment.keep(after, tmp_path / "home.json", "a.yaml", 3)
    assessment.assess(result, after, tmp_path / "old.json", assessment.Standard(change=change))
    context = result.context
    assert (context.clauses[0].status, context.clauses[0].measured) == ("fail", "row39 grew 4 px taller")
    assert (context.targets[0].name, context.targets[0].before.height, context.targets[0].after.height) == (
        "row39",
        20,
        24,
    )
    assert dict(context.left_out) == {"clauses": 4, "unexpected": 12, "targets": 13}


@pytest.mark.parametrize(
    ("marks", "status", "places"),
    [
        ({"test_id": "buy", "text": "Buy now"}, "one", ["App.jsx:2"]),
        ({"test_id": "built-at-run-time", "element_id": "price"}, "several", ["App.jsx:5", "app.css:1"]),
        ({"text": "Buy now"}, "one", ["App.jsx:3"]),
        ({"text": "Buy.*"}, "none", []),
        ({}, "none", []),
    ],
)
def test_source_lookup(tmp_path, marks, status, places):
    app = '<a data-testid="buy-later"/>\n<a data-testid={"buy"}>\n Buy\n now</a>\n<b id="price" data-id="price2"/>'
    for folder in (tmp_path, tmp_path / "node_modules", tmp_path / ".cache"):
        folder.mkdir(exist_ok=True)
        (folder / "App.jsx").write_text(app)
    (tmp_path / "app.css").write_text("#price {}\n#price-list {}")
    (tmp_path / "scenario.yaml").write_text("buy: {test_id: buy}")
    match = Source(tmp_path).find(Measurement(state="missing", **marks))
    assert (match.status, [f"{Path(place.file).name}:{place.line}" for place in match.places]) == (status, places)
