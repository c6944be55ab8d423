import subprocess
import sys

from fast_browser_scenario.spec.plan import Overrides
from fast_browser_scenario.spec.planner import make_plan
from tests.support import ROOT, write

PROJECT = {
    "fast-browser.yaml": """
        server: {command: "serve ${port}", cwd: app}
        vars: {a: project, b: project, c: project, d: project}
        timeouts: {step: 1s, settle: 2s}
        cleanup: [{use: _flows/echo.yaml}]
        """,
    "app/keep.txt": "",
    "_flows/echo.yaml": "inputs: {a: default}\nsteps: [{see: '${a}'}]",
    "deep/one.yaml": """
        vars: {b: scenario, c: scenario, d: scenario, mail: "${c}@example.test"}
        timeouts: {step: 3s}
        matrix: {c: [cell], d: [cell], Viewport: [phone, 800x600]}
        steps:
          - use: ../_flows/echo.yaml
            with: {a: given}
        """,
}


def test_layers_and_variables_win_in_the_stated_order(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, PROJECT))
    first, second = make_plan([tmp_path / "deep"], Overrides({"timeouts": {"scenario": "9s"}}, {"d": "flag"})).runs
    assert second.id == "deep/one.yaml[c=cell,d=cell,viewport=800x600]"
    assert (first.settings.viewport.width, second.settings.viewport.width) == (390, 800)
    timeouts = first.settings.timeouts
    assert (timeouts.step, timeouts.settle, timeouts.scenario, timeouts.navigation) == (3, 2, 9, 15)
    assert first.settings.server.cwd == tmp_path / "app"
    values = [first.variables.value(name) for name in ("a", "b", "c", "d", "mail")]
    assert values == ["project", "scenario", "cell", "flag", "cell@example.test"]
    calls = [first.phases[phase][0].call for phase in ("steps", "cleanup")]
    assert [first.variables.value("a", call) for call in calls] == ["given", "default"]


def test_a_base_url_replaces_the_server(tmp_path):
    plan = make_plan([write(tmp_path, PROJECT) / "deep"], Overrides({"base_url": "http://127.0.0.1:1"}))
    assert {(run.settings.server, run.settings.base_url) for run in plan.runs} == {(None, "http://127.0.0.1:1")}


def test_a_folder_leaves_out_what_is_not_a_scenario(tmp_path):
    names = ["b.yml", "a/c.json", "_x.yaml", ".y/z.yaml", "node_modules/n.yaml", "out/r.json", "notes.txt"]
    write(tmp_path, dict.fromkeys(names, '{"steps": ["reload"]}'))
    plan = make_plan([tmp_path, tmp_path / "b.yml"], output=tmp_path / "out")
    assert plan.files == [tmp_path / "b.yml", tmp_path / "a/c.json"]


def test_checking_needs_no_secret_and_loads_no_browser_library(tmp_path):
    write(tmp_path, {"a.yaml": "base_url: ${env.UNSET}\nsecrets: {pw: {env: UNSET}}\nsteps: [{type: '${secrets.pw}'}]"})
    command = [sys.executable, "-X", "importtime", "-m", "fast_browser_scenario", "--check", "a.yaml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "jsonschema" in loaded
    assert not loaded & {"playwright", "numpy", "PIL", "jinja2", "rich", "psutil", "openai"}
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


def test_a_password_in_a_matrix_stays_out_of_ids_and_names(tmp_path, monkeypatch):
    scenario = """
        name: ${user} with ${guess}
        matrix: {user: [ada], guess: [hunter2, letmein], pin: ["4321"]}
        steps:
          - fill: {User: "${user}", Password: "${guess}"}
          - type: ${pin}
        """
    monkeypatch.chdir(write(tmp_path, {"a.yaml": scenario}))
    runs = make_plan([tmp_path]).runs
    assert [(run.id, run.name) for run in runs] == [
        (f"a.yaml[user=ada,guess=#{number},pin=#1]", "ada with ${guess}") for number in (1, 2)
    ]
    assert [run.variables.value("guess") for run in runs] == ["hunter2", "letmein"]


def test_a_design_and_its_image_are_among_a_run_s_sources():
    (run,) = make_plan([ROOT / "scenarios/layout/design.yaml"]).runs
    assert {path.suffix for path in run.sources if path.parent.name == "_design"} == {".yaml", ".png"}
