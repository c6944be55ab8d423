import json
import os
import socket
import subprocess
import sys
import time

import psutil
import pytest

from tests.cli.project import FAILS, FLAKY, PASSES, project

PYTEST = [sys.executable, "-m", "pytest", "-p", "fast_browser_scenario.pytest_plugin", "--strict-markers", "-q"]
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")} | {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"
}
SUITE = {
    "cells.yaml": f"name: Front page\ntags: [smoke, skip]\nmatrix: {{theme: [light, dark]}}\n{PASSES}",
    "broken.yaml": f"name: Farewell\n{FAILS}",
    "flaky.yaml": FLAKY,
    "known.yaml": f"known_failure: ticket 12\n{FAILS}",
    "later.yaml": f"skip: not built yet\n{PASSES}",
    "_flows/unused.yaml": PASSES,
}


def run_pytest(folder, *words):
    return subprocess.run([*PYTEST, *words], cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=240)


def test_it_is_off_unless_asked_for(tmp_path):
    assert run_pytest(project(tmp_path, SUITE)).returncode == pytest.ExitCode.NO_TESTS_COLLECTED


def test_tags_are_markers_and_names_are_keywords(tmp_path):
    project(tmp_path, SUITE | {"pytest.ini": "[pytest]\nfast_browser_paths = .\n"})
    done = run_pytest(tmp_path, "--collect-only", "-m", "smoke", "-k", "front and not light")
    assert done.stdout.startswith("cells.yaml::Front page[theme=dark]\n\n1/6 tests collected")


@pytest.mark.parametrize("paths", ["scenarios", "."])
def test_scenarios_are_collected_beside_testpaths(tmp_path, paths):
    files = {
        "pytest.ini": f"[pytest]\ntestpaths = tests\nfast_browser_paths = {paths}\n",
        "tests/test_unit.py": "def test_unit(): pass",
        "scenarios/home.yaml": f"name: Home\n{PASSES}",
        "scenarios/test_stray.py": "raise SystemExit",
    }
    listed = run_pytest(project(tmp_path, files), "--collect-only").stdout.partition("\n\n")[0]
    assert sorted(listed.splitlines()) == ["scenarios/home.yaml::Home", "tests/test_unit.py::test_unit"]
    assert "1 test collected" in run_pytest(tmp_path, "--collect-only", "tests").stdout


def test_xdist_workers_take_turns_with_a_port_a_profile_and_a_reset(tmp_path, monkeypatch):
    monkeypatch.setitem(ENVIRONMENT, "FAST_BROWSER_PROFILES", str(tmp_path / "_profiles"))
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    twice = "matrix: {copy: [one, two]}\n"
    shared = f"server: {{static: ., per: run}}\n{twice}reset: [run: rm -f one two]\n"
    files = {
        "pytest.ini": "[pytest]\ntestpaths = _tests\nfast_browser_paths = .\n",
        "_tests/.keep": "",
        "port.yaml": f"server: {{static: ., port: {port}}}\n{twice}steps: [wait: 500ms]",
        "profile.yaml": f"profile: shop\n{twice}steps: [wait: 500ms]",
        "reset.yaml": shared + "steps: [run: 'touch ${copy}', wait: 1s, run: 'test -f ${copy}']",
    }
    done = run_pytest(project(tmp_path, files), "-p", "xdist", "-n2", "--maxschedchunk=1")
    assert "6 passed" in done.stdout, done.stdout


def test_xdist_workers_take_turns_with_a_mail_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    files = {
        "_send.py": f"import smtplib; smtplib.SMTP('127.0.0.1', {port}).sendmail('a@b.test', 'c@d.test', 'Hello')",
        "mail.yaml": f"""
            mail_port: {port}
            matrix: {{copy: [a, b, c, d]}}
            steps: [run: '{sys.executable} _send.py', open_mail: c@d.test]
            """,
    }
    done = run_pytest(project(tmp_path, files), "--fast-browser", "-p", "xdist", "-n2", "--maxschedchunk=1")
    assert "4 passed" in done.stdout, done.stdout


def test_mistakes_are_told_before_anything_runs(tmp_path):
    done = run_pytest(project(tmp_path, {"a.yaml": "steps:\n  - clik: Save\n"}), "--fast-browser")
    assert (done.returncode, "a.yaml:2:5: error" in done.stdout) == (pytest.ExitCode.INTERRUPTED, True)
    done = run_pytest(tmp_path, "--fast-browser", "--fast-browser-options=--shard 1/2")
    assert (done.returncode, "--shard" in done.stderr) == (pytest.ExitCode.USAGE_ERROR, True)


def test_each_xdist_worker_keeps_one_browser(tmp_path):
    done = run_pytest(
        project(tmp_path, SUITE), "-p", "xdist", "-n2", "--fast-browser", "--fast-browser-options=--retries 1"
    )
    assert "1 failed, 3 passed, 1 skipped, 1 xfailed, 1 warning" in done.stdout
    assert "- see: Goodbye" in done.stdout
    reports = [json.loads(path.read_text()) for path in tmp_path.glob("reports/*/report.json")]
    browsers = [{run["browser"]["pid"] for run in report["scenarios"]} for report in reports]
    assert [len(pids) for pids in browsers] == [1, 1]
    assert not any(psutil.pid_exists(pid) for [pid] in browsers)


def test_a_killed_pytest_still_gets_its_cleanup(tmp_path):
    steps = "steps:\n  - run: touch started\n  - wait: 50s\ncleanup:\n  - run: touch cleaned\n"
    host = subprocess.Popen(
        [*PYTEST, "--fast-browser"],
        cwd=project(tmp_path, {"a.yaml": steps}),
        env=ENVIRONMENT,
        stdout=subprocess.DEVNULL,
    )
    while not (tmp_path / "started").exists():
        assert host.poll() is None
        time.sleep(0.1)
    started = psutil.Process(host.pid).children(recursive=True)
    host.kill()
    host.wait()
    deadline = time.monotonic() + 40
    while any(map(is_alive, started)):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert (tmp_path / "cleaned").exists()


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
