"""Files as a release wrote them. Add a folder for a new format version, and never change an older one."""

import json
import shutil
from pathlib import Path

import pytest

from fast_browser_scenario.report.reading import read_report
from fast_browser_scenario.report.run_folders import kept_runs
from fast_browser_scenario.report.writing import as_json
from fast_browser_scenario.spec.briefs import load_design
from fast_browser_scenario.visual import storage
from tests.support import cli, write

pytestmark = pytest.mark.parametrize(
    "kept", sorted(Path(__file__).parent.glob("version-*")), ids=lambda path: path.name
)


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def test_a_report_opens_whole(kept):
    old, new = json.loads((kept / "report.json").read_bytes()), json.loads(as_json(read_report(kept), kept))
    assert holds_all_of(new, old)
    del new["scenarios"][0]["steps"][0]["line"]
    assert not holds_all_of(new, old)


def test_a_run_folder_is_still_ours(kept, tmp_path):
    marker = (kept / "run-marker.json").read_bytes()
    name = json.loads(marker)["name"]
    assert kept_runs(write(tmp_path, {f"{name}/.fast-browser-run": marker})) == [tmp_path / name]


def test_a_baseline_opens_whole(kept):
    new = storage.as_json(storage.load(kept / "shop.json").manifest)
    assert holds_all_of(json.loads(new), json.loads((kept / "shop.json").read_bytes()))


def test_a_design_is_still_approved(kept):
    design = load_design(kept / "design/shop.yaml")
    assert design.approved() == design.pin()


def test_a_profile_is_still_signed_in(kept, tmp_path):
    scenario = "server: {static: _site}\nprofile: work\nsteps: [{open: /}, {see: user=ada}]"
    write(tmp_path, {"a.yaml": scenario, "_site/index.html": "<script>document.write(document.cookie)</script>"})
    (tmp_path / "_profiles/work").mkdir(parents=True)
    shutil.copy(kept / "chromium-cookies.json", tmp_path / "_profiles/work")
    outcome = cli("a.yaml", cwd=tmp_path, env={"FAST_BROWSER_PROFILES": str(tmp_path / "_profiles")})
    assert outcome.code == 0, outcome.stdout
