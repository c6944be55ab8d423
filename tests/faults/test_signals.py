import json
import os
import signal
import time
from pathlib import Path

import psutil
import pytest

from tests.faults.harness import endings, unruly


def parked(name):
    return f"{{run: sh -c 'touch {name}.parked; exec sleep 300'}}"


@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_in_every_phase(start, site, tmp_path, number, send):
    shop = site({"/": "Shop", "/tidy": "Tidy"})
    hanging = tmp_path / "_programs/vivaldi"
    hanging.parent.mkdir()
    hanging.write_text(f"#!/bin/sh\ntouch {tmp_path}/browser.parked\nexec sleep 300\n")
    hanging.chmod(0o755)
    waits = "{run: sh -c 'touch cleanup.parked; until test -e signalled; do sleep 0.1; done'}"
    files = {
        "server.yaml": "server: {command: sh -c 'touch server.parked; sleep 300'}\nsteps: [{open: /}]",
        "browser.yaml": "browser: vivaldi\nsteps: [{open: /}]",
        "_sign-in.yaml": f"steps: [{parked('session')}]",
        "session.yaml": "session: {use: _sign-in.yaml}\nsteps: [{open: /}]",
        "reset.yaml": f"server: {unruly('grandchild')}\nreset: [{parked('reset')}]\nsteps: [{{open: /}}]",
        "setup.yaml": f"setup: [{parked('setup')}]\nsteps: [{{open: /}}]",
        "steps.yaml": f"steps: [{parked('steps')}]\ncleanup: [{{open: /tidy}}, {{see: Tidy}}]",
        "cleanup.yaml": f"steps: [{{request: /}}]\ncleanup: [{waits}]",
    }
    phases = ["server", "browser", "session", "reset", "setup", "steps"]
    command = start(
        files,
        *(".", "--format=json", "--workers=7", "--report=out.json"),
        settings=f"base_url: {shop.url}",
        env={"PATH": f"{hanging.parent}:{os.environ['PATH']}"},
    )
    command.wait_for(lambda: len(list(tmp_path.glob("*.parked"))) == 7)
    send(command.pid, number)
    command.wait_for(lambda: shop.asked("/tidy"))
    (tmp_path / "signalled").touch()
    outcome = command.finish()
    assert (outcome.code, outcome.report["status"], outcome.stderr) == (128 + number, "interrupted", "")
    assert endings(outcome) == {"cleanup": "passed"} | {
        phase: ("interrupted", phase, "interrupted") for phase in phases
    }
    assert {run["cleanup"]["status"] for run in [outcome.report, *outcome.runs.values()]} == {"passed"}
    assert json.loads((tmp_path / "out.json").read_text())["exit_code"] == 128 + number


def test_a_second_ctrl_c_cuts_cleanup_short(start, tmp_path):
    scenario = (
        f"server: {unruly('stubborn')}\nsteps: [{parked('steps')}]\ncleanup: [{parked('cleanup')}, {{run: touch late}}]"
    )
    command = start({"a.yaml": scenario, "b.yaml": scenario}, ".", "--format=json", "--workers=1")
    for phase in ("steps", "cleanup"):
        command.wait_for((tmp_path / f"{phase}.parked").exists)
        time.sleep(0.2)
        os.killpg(command.pid, signal.SIGINT)
    outcome = command.finish()
    assert (outcome.code, outcome.runs["a"]["cleanup"]["status"]) == (130, "interrupted")
    assert (outcome.runs["b"]["status"], outcome.runs["b"]["steps"]) == ("interrupted", [])
    assert not (tmp_path / "late").exists()


def test_a_signal_while_files_are_read_still_gives_one_json_document(start):
    files = {f"{number}.yaml": "steps:\n" + "  - wait: 1s\n" * 4000 for number in range(40)}
    command = start(files, ".", "--format=json", "--check")
    command.wait_for(lambda: catches(command.pid, signal.SIGTERM))
    os.kill(command.pid, signal.SIGTERM)
    outcome = command.finish()
    assert (outcome.code, outcome.report["status"]) == (143, "interrupted")


def catches(pid, number):
    caught = Path(f"/proc/{pid}/status").read_text().partition("SigCgt:")[2].split()[0]
    return int(caught, 16) >> (number - 1) & 1


@pytest.mark.parametrize("victim", ["front", "engine"])
def test_sigkill_leaves_nothing_and_spares_the_older_report(start, tmp_path, victim):
    scenario = (
        f"server: {unruly('stubborn', 'grandchild', 'untagged')}\nprofile: kept\nsteps: [{{open: /}}, {parked('a')}]"
    )
    command = start({"a.yaml": scenario, "_out.json": "older"}, ".", "--report=_out.json")
    command.wait_for((tmp_path / "a.parked").exists)
    os.kill(command.pid if victim == "front" else command.descendants()[0].pid, signal.SIGKILL)
    assert command.finish(grace=5).code == (-9 if victim == "front" else 137)
    assert (tmp_path / "_out.json").read_text() == "older"
    assert start({}, "profile", "remove", "kept").finish().code == 0


def test_a_closed_standard_output_stops_nothing(start, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = start({"a.yaml": f"server: {unruly()}\nsteps: [{{open: /}}]"}, ".", "--report=_out.json", stdout=writing)
    os.close(writing)
    assert command.finish().code == 0
    assert json.loads((tmp_path / "_out.json").read_text())["status"] == "passed"


def test_places_that_stop_taking_files_mid_run_exit_3(run, tmp_path):
    block = "sh -c 'rm -r _out reports; touch _out reports'"
    scenario = f"server: {unruly()}\nsteps:\n  - run: {block}\n  - open: /404"
    outcome = run({"a.yaml": scenario, "_out/older.json": "older"}, "--report=_out/a.json", "--report=_other.json")
    assert outcome.code == 3
    assert {each["status"] for each in outcome.runs["a"]["evidence"]} == {"unavailable"}
    assert "_out/a.json could not be written" in (tmp_path / "_other.json").read_text()


def test_files_that_cannot_grow_leave_the_older_report_whole(start, tmp_path):
    """A limit on file size makes writing fail half-way, as a full disk does."""
    waits = "sh -c 'touch parked; until test -e full; do sleep 0.1; done'"
    files = {"a.yaml": f"steps:\n- run: {waits}", "_out/a.json": "older"}
    with Path("/dev/full").open("w") as full:
        command = start(files, ".", "--report=_out/a.json", stdout=full)
    command.wait_for((tmp_path / "parked").exists)
    command.descendants()[0].rlimit(psutil.RLIMIT_FSIZE, (100, 100))
    (tmp_path / "full").touch()
    assert command.finish().code == 3
    assert [path.read_text() for path in (tmp_path / "_out").iterdir()] == ["older"]


def test_an_unwritable_report_is_found_before_anything_starts(start, tmp_path):
    files = {"a.yaml": "server: {command: touch started}\nsteps: [{open: /}]", "_file": ""}
    for flag in ("--report=_file/out.json", "--output=_file/out"):
        outcome = start(files, ".", "--format=json", flag).finish()
        assert "cannot be written" in outcome.report["diagnostics"][0]["message"]
        assert outcome.code in (2, 3)
    assert not (tmp_path / "started").exists()
