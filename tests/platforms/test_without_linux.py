"""What macOS has in place of Linux's own calls, tried here by turning those off."""

import json
import os
import signal
import socket

import pytest

from tests.faults.harness import endings, unruly
from tests.processes.watching import UNRULY
from tests.support import write

AS_ON_MACOS = """
import os, psutil
from fast_browser_scenario.processes.system import linux

def only_for_root(*_):
    raise psutil.AccessDenied

linux.IS_LINUX = False
psutil.net_connections = only_for_root
# Since macOS 11, the environment of a restricted program, as Chrome is, reads as empty.
if os.environ.get("HIDES_ENVIRONMENTS"):
    psutil.Process.environ = lambda _: {}
del os.waitid, os.sched_getaffinity, os.sched_setscheduler
"""
ORPHANS = "(trap '' TERM; sleep 600 &); exec \"$@\""


@pytest.fixture
def macos(tmp_path_factory):
    return {"PYTHONPATH": str(write(tmp_path_factory.mktemp("macos"), {"sitecustomize.py": AS_ON_MACOS}))}


@pytest.mark.parametrize(
    ("number", "server", "hides"),
    [
        (signal.SIGTERM, unruly("grandchild", "stubborn"), ""),
        (signal.SIGKILL, unruly("grandchild", "stubborn"), ""),
        (signal.SIGKILL, json.dumps({"command": ["sh", "-c", ORPHANS, "sh", *UNRULY]}), "yes"),
    ],
    ids=["term", "kill", "kill-without-tags"],
)
def test_a_server_s_stray_children_are_ended(start, macos, tmp_path, number, server, hides):
    scenario = f"server: {server}\nsteps: [{{open: /}}, {{run: touch waiting}}, {{see: Never}}]"
    command = start({"a.yaml": scenario}, ".", "--format=json", env={**macos, "HIDES_ENVIRONMENTS": hides})
    command.wait_for((tmp_path / "waiting").exists)
    command.process.send_signal(number)
    assert (
        command.finish(grace=60 * (number == signal.SIGKILL)).code == {signal.SIGTERM: 143, signal.SIGKILL: -9}[number]
    )


def test_who_holds_a_port_is_found_without_root(run, macos):
    with socket.socket() as stranger:
        stranger.bind(("127.0.0.1", 0))
        stranger.listen()
        outcome = run(
            {"a.yaml": f"server: {{static: ., port: {stranger.getsockname()[1]}}}\nsteps: [{{open: /}}]"}, env=macos
        )
    assert endings(outcome) == {"a": ("error", "server", "port_taken")}
    assert f"(pid {os.getpid()})" in outcome.runs["a"]["failure"]["message"]
