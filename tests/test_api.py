import asyncio
import subprocess
from pathlib import Path

import pytest

import fast_browser_scenario as scenarios
from fast_browser_scenario.report.reading import read_report
from tests.cli.project import FAILS, PASSES, project


def test_check_gives_mistakes_as_data(tmp_path, monkeypatch):
    monkeypatch.chdir(project(tmp_path, {"-odd.yaml": "steps:\n  - open: /${page}\n"}))
    report = scenarios.check("-odd.yaml")
    assert (report.exit_code, report.diagnostics[0].file, report.diagnostics[0].line) == (2, "-odd.yaml", 2)
    assert scenarios.check(tmp_path, vars={"page": "home"}).status == "passed"


def test_run_gives_the_report_that_it_wrote_even_inside_an_event_loop(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(project(tmp_path, {"a.yaml": PASSES, "b.yaml": FAILS, "c.yaml": f"tags: [slow]\n{FAILS}"}))

    async def host():
        return scenarios.run(".", skip_tags=["slow"], workers=1, headed=False, reports=[Path("ci/out.json")])

    report = asyncio.run(host())
    assert [(run.id, run.status) for run in report.scenarios] == [("a.yaml", "passed"), ("b.yaml", "failed")]
    assert report == read_report(Path("ci/out.json"))
    assert Path(report.scenarios[1].evidence[0].path).is_relative_to(tmp_path / "reports")
    assert capfd.readouterr() == ("", "")


def test_the_address_of_a_remote_browser_stays_off_the_command_line(tmp_path, monkeypatch):
    commands, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda words, **rest: commands.append(words) or start(words, **rest))
    report = scenarios.run(tmp_path, connect="no-address-but-a-token")
    assert report.diagnostics[0].message == "--connect needs a whole address"
    assert "token" not in str(commands)


def test_an_unknown_option_is_a_type_error():
    with pytest.raises(TypeError, match="retrys"):
        scenarios.run(".", retrys=1)
