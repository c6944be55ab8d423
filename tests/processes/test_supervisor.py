import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.processes.watching import UNRULY, alive, eventually, pids_in

PROGRAM = """
import os, re, signal, subprocess, sys, tempfile, time
from fast_browser_scenario.processes import supervisor
from fast_browser_scenario.processes.supervisor import STOP_SIGNALS, supervised

def main():
    heard = []
    for number in STOP_SIGNALS:
        signal.signal(number, lambda number, _: heard.append(number))
    tempfile.mkdtemp()
    subprocess.Popen(sys.argv[2:], start_new_session=True, stdout=subprocess.DEVNULL)
    print(os.getpid(), flush=True)
    if sys.argv[1] == "busy":
        re.match("(a+)+b", "a" * 99)
    while not heard:
        time.sleep(0.01)
    time.sleep(0.1)
    print(heard, flush=True)
    return 128 + heard[0]

supervisor.PATIENCE_SECONDS = 1
sys.exit(supervised(main))
"""


@pytest.fixture
def start(tmp_path):
    """Starts a supervised program with unruly descendants, and afterwards checks that all is gone within 5 seconds."""
    temporary, pids = tmp_path / "tmp", tmp_path / "pids"
    temporary.mkdir()
    started = []

    def start(mood="idle", habit="tame"):
        front = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, mood, *UNRULY, "deaf", "grandchild", "untagged", habit],
            env={**os.environ, "TMPDIR": str(temporary), "PIDS": str(pids)},
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        engine = int(front.stdout.readline())
        eventually(lambda: len(pids_in(pids)) == 2)
        started.extend([front.pid, engine, *pids_in(pids)])
        return front, engine

    yield start
    eventually(lambda: not any(map(alive, started)) and not list(temporary.iterdir()), seconds=5)


@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_reaches_the_engine_once(start, send, number):
    front, _ = start()
    send(front.pid, number)
    assert front.communicate(timeout=30)[0] == f"[{number:d}]\n"
    assert front.returncode == 128 + number


@pytest.mark.parametrize("mood", ["idle", "busy"])
def test_killing_the_front_ends_everything(start, mood):
    front, _ = start(mood, "stubborn")
    os.killpg(front.pid, signal.SIGKILL)
    assert front.communicate(timeout=5)[0] == ""


def test_a_second_signal_ends_an_engine_that_is_stuck(start):
    front, _ = start("busy")
    for _ in range(3):
        front.send_signal(signal.SIGINT)
        time.sleep(0.2)
    front.communicate(timeout=30)
    assert front.returncode == 137


def test_killing_the_engine_ends_everything(start):
    front, engine = start(habit="stubborn")
    os.kill(engine, signal.SIGKILL)
    front.communicate(timeout=5)
    assert front.returncode == 137


def test_ctrl_z_suspends_the_engine_and_a_kill_still_cleans_up(start):
    front, engine = start()
    for number, stopped in [(signal.SIGTSTP, True), (signal.SIGCONT, False), (signal.SIGTSTP, True)]:
        front.send_signal(number)
        for process in map(psutil.Process, (front.pid, engine)):
            eventually(lambda process=process, stopped=stopped: (process.status() == "stopped") == stopped)
    front.kill()
    assert front.communicate(timeout=5)[0] == ""


def test_a_crash_exits_3_without_its_text_and_a_quiet_run_loads_no_psutil():
    program = """
import sys
from fast_browser_scenario.processes.supervisor import supervised
print(supervised(lambda: {}["hunter2"]), "psutil" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "3 False\n"
    assert done.stderr == "fast-browser-scenario stopped on an internal error (KeyError).\n"


@pytest.mark.skipif(sys.platform != "linux", reason="scheduling policies are Linux's")
def test_the_engine_gets_long_turns_and_keeps_its_niceness():
    release = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
    if release < (6, 12) or not Path("/proc/self/sched").exists():
        pytest.skip("this kernel does not let a program choose or see its time slice")
    program = """
import os
from fast_browser_scenario.processes.supervisor import supervised
nice = os.nice(3)
supervised(lambda: os.system(f"grep se.slice /proc/self/sched; test $(nice) = {nice} && echo kept"))
"""
    told = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert told[-2:] == ["20000000", "kept"]


@pytest.mark.skipif(sys.platform != "linux", reason="scheduling policies are Linux's")
@pytest.mark.parametrize(("chosen", "used"), [("OTHER", "BATCH"), ("IDLE", "IDLE")])
def test_the_engine_is_batch_work_unless_the_user_chose_a_policy(chosen, used):
    program = f"""
import os
from fast_browser_scenario.processes.supervisor import supervised
os.sched_setscheduler(0, os.SCHED_{chosen}, os.sched_param(0))
print(supervised(lambda: os.sched_getscheduler(0)) == os.SCHED_{used})
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "True\n"
