"""The front end in a real browser, driven by our own scenarios."""

from pathlib import Path

from tests.studio.client import started
from tests.studio.site import project
from tests.support import cli

SCENARIOS = {
    "renamed.yaml": """
        name: <i>Renamed</i>
        steps:
          - open: /
          - click: Saved  # it was
            timeout: 1s
          - see: Saved Red 1
    """
}


def test_from_a_new_scenario_to_a_mended_one(tmp_path):
    folder = project(tmp_path / "project", SCENARIOS)
    with started(folder) as studio:
        scenario = Path(__file__).with_name("browsing") / "writing.yaml"
        outcome = cli(scenario, "--var", f"url={studio.url}", cwd=tmp_path)
    assert outcome.code == 0, outcome.stdout
    assert (
        (folder / "scenarios/a-desk.yaml")
        .read_text()
        .endswith("  - open: /\n  - click: Save\n  - fill:\n      Name: z\n  - see: Saved Red\n")
    )
    assert "  - click: Save  # it was\n" in (folder / "scenarios/renamed.yaml").read_text()
