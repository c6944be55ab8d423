"""Which runs the flags choose. No browser is needed, so the command runs in this process."""

import json
import sys

import pytest

from fast_browser_scenario.cli.main import main
from fast_browser_scenario.report.run_folders import new_run_folder
from fast_browser_scenario.report.writing import write_report
from tests.cli.project import PASSES, project
from tests.report.samples import report, run

PHONE, DESKTOP = "home.yaml[viewport=phone]", "home.yaml[viewport=desktop]"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    files = {
        "cart.yaml": f"name: Ada buys (a lot\ntags: [smoke, Slow]\n{PASSES}",
        "home.yaml": f"name: Front page\ntags: [smoke]\nmatrix: {{viewport: [phone, desktop]}}\n{PASSES}",
        "search.yaml": f"name: Ada searches\n{PASSES}",
    }
    monkeypatch.chdir(project(tmp_path, files))
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)

    def call(words):
        monkeypatch.setattr(sys, "argv", ["fast-browser-scenario", *words.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsys.readouterr().out

    return call


def listed(command, words):
    code, printed = command(f"--list --format json {words}")
    assert code == 0, printed
    return [each["id"] for each in json.loads(printed)["scenarios"]]


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        ("", ["cart.yaml", PHONE, DESKTOP, "search.yaml"]),
        ("--tag slow", ["cart.yaml"]),
        ("--tag slow --tag SMOKE", ["cart.yaml", PHONE, DESKTOP]),
        ("--tag smoke --skip-tag slow", [PHONE, DESKTOP]),
        ("--grep ada", ["cart.yaml", "search.yaml"]),
        ("--grep (a", ["cart.yaml"]),
        ("--grep [viewport=phone]", [PHONE]),
        ("--grep ^front|searches$", [PHONE, DESKTOP, "search.yaml"]),
        ("--tag smoke --shard 2/2", [DESKTOP]),
        ("--shard 5/5", []),
    ],
)
def test_flags_choose_runs(command, tmp_path, flags, ids):
    assert listed(command, f". {flags}") == ids
    assert not (tmp_path / "reports").exists()


def test_the_list_for_people(command):
    assert command(". --list --tag slow") == (
        0,
        "cart.yaml  Ada buys (a lot  (tags: smoke, Slow)\n\n1 run in 1 file. Nothing was started.\n",
    )


def test_failed_chooses_single_cells_and_needs_no_path(command, tmp_path):
    earlier = report(
        run("Home", "failed", id="home.yaml[viewport=phone,repeat=2]"), run("Cart"), run("Deleted", "failed")
    )
    write_report(earlier, new_run_folder(tmp_path / "reports") / "report.json")
    assert listed(command, "--failed") == listed(command, ". --failed") == [PHONE]


def test_timings_move_runs_between_shards(command, tmp_path):
    timings = report(run("Search", duration_ms=90_000), run("Cart"), run(id=PHONE))
    write_report(timings, tmp_path / "timings.json")
    assert listed(command, ". --shard 1/2") == ["cart.yaml", PHONE]
    assert listed(command, ". --shard 1/2 --timings timings.json") == ["search.yaml"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (". --tag smok", 'did you mean "smoke"?'),
        (". --grep nobody", "--grep left none of the 4 runs"),
        (". --shard 0/2", "from 1/4 to 4/4"),
        (". --shard 3/2", "from 1/4 to 4/4"),
        (". --shard 1/2 --timings _newer.json", "has version 2"),
        (". --shard 1/2 --timings cart.yaml", "cart.yaml: error: this report is corrupt"),
        (". --failed", "no earlier run"),
        (". --watch --check", "--watch does not go with --check"),
        ("_own.json --report _own.json", "would overwrite"),
        ("merge _newer.json --report out.html", "upgrade"),
        ("merge absent.json", "cannot be read"),
    ],
)
def test_a_wrong_choice_starts_and_changes_nothing(command, tmp_path, words, said):
    (tmp_path / "_newer.json").write_text('{"version": 2}')
    (tmp_path / "_own.json").write_text('{"steps": [{"open": "/"}]}')
    before = {path: path.stat().st_mtime_ns for path in tmp_path.iterdir()}
    code, printed = command(words)
    assert (code, said in printed) == (2, True), printed
    assert {path: path.stat().st_mtime_ns for path in tmp_path.iterdir()} == before


def test_help_is_short_and_names_every_command(command):
    from fast_browser_scenario.cli.main import COMMANDS

    code, printed = command("--help")
    assert code == 0
    assert len(printed.splitlines()) < 70
    assert all(name in printed.partition("Examples:")[2] for name in COMMANDS)
