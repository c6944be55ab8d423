"""Run by a Windows Python: on Windows with its Edge, or by scripts/wine-test with a browser behind --connect."""

import ctypes
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from fast_browser_scenario.core.files import write_atomically
from tests.support import COMMAND, ROOT, cli, write

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows Python; see scripts/wine-test")

PLUGIN = "fast_browser_scenario.pytest_plugin"
PATIENT = "timeouts: {step: 60s, navigation: 90s, server: 90s, browser: 90s, scenario: 4m}\n"
# As npm does it: a .cmd file starts a program, which starts the server and a helper that outlives its parent.
PROJECT = {
    "fast-browser.yaml": PATIENT + "server: {command: 'my-npm run \"dev & more\" tools\\serve.py'}\n",
    "my tools/my-npm.cmd": '@"%PYTHON%" %3 %2\r\n',
    "tools/serve.py": """
        import http.server, os, socketserver, subprocess, sys
        assert sys.argv[1:] == ["dev & more"], sys.argv
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], creationflags=0x200)
        open("pids", "w").write(f"{os.getpid()} {helper.pid}")
        address = ("127.0.0.1", int(os.environ["PORT"]))
        socketserver.ThreadingTCPServer(address, http.server.SimpleHTTPRequestHandler).serve_forever()
        """,
    "index.html": '<meta charset="utf-8"><h1>Grüße 世界</h1>',
    "touch.py": "import sys; open(sys.argv[1], 'w').close()",
}
WAITS = """
    steps: [{open: /}, {run: python3 ../touch.py ../waiting}, {see: Never}]
    cleanup: [{open: /}, {see: Grüße}, {run: python3 ../touch.py ../cleaned}]
    """
PRESS_KEY = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.GenerateConsoleCtrlEvent(int(sys.argv[2]), 0)
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = write(tmp_path / "my shop", PROJECT)
    (tmp_path / "temp").mkdir()
    monkeypatch.setenv("PATH", f"{folder / 'my tools'};{Path(sys.executable).parent};{os.environ['PATH']}")
    monkeypatch.setenv("PYTHON", sys.executable)
    for name in ("TEMP", "TMP", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path / "temp"))
    return folder


def eventually(condition, seconds=180):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.1)


def is_running(pid):
    kernel, synchronize, timed_out = ctypes.windll.kernel32, 0x100000, 0x102
    process = kernel.OpenProcess(synchronize, False, pid)
    return bool(process) and kernel.WaitForSingleObject(process, 0) == timed_out


def nothing_is_left(project):
    pids = map(int, (project / "pids").read_text().split())
    return not any(map(is_running, pids)) and not list((project.parent / "temp").glob("fbs-*"))


def access_list(path):
    security, descriptor, text = ctypes.windll.advapi32, ctypes.create_string_buffer(4096), ctypes.c_wchar_p()
    assert security.GetFileSecurityW(str(path), 4, descriptor, len(descriptor), ctypes.byref(ctypes.c_ulong()))
    assert security.ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, 1, 4, ctypes.byref(text), None)
    return {entry.rpartition(";")[2] for entry in text.value.rstrip(")").split(")")}


def waiting_command(project):
    write(project, {"cases/waits.yaml": WAITS})
    words = [*COMMAND, "cases", "--format=json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = subprocess.Popen(words, cwd=project, creationflags=subprocess.CREATE_NO_WINDOW, **pipes)
    eventually(lambda: command.poll() is not None or (project / "waiting").exists())
    assert command.poll() is None, command.communicate()
    assert not nothing_is_left(project)
    return command


def test_every_module_imports():
    code = (
        "import importlib, pkgutil, fast_browser_scenario as ours\n"
        "for module in pkgutil.walk_packages(ours.__path__, 'fast_browser_scenario.'):\n"
        "    if module.name.rpartition('.')[2] not in ('__main__', 'posix', 'trees', 'client'):\n"
        "        importlib.import_module(module.name)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_init_and_check_on_a_console_that_is_not_utf_8(tmp_path):
    folder = write(tmp_path / "my äpp", {"manage.py": "import django", ".venv/Scripts/python.exe": ""})
    narrow = {"PYTHONIOENCODING": "ascii"}
    assert cli("init", cwd=folder, env=narrow).code == 0
    assert ".venv/bin/python manage.py" in (folder / "fast-browser.yaml").read_text(encoding="utf-8")
    assert cli("--check", folder / "scenarios", cwd=tmp_path, env=narrow).code == 0
    write(folder, {"scenarios/wrong.yaml": "timezone: Europe/Oslo\nsteps: [{klick: 世界}]"})
    outcome = cli("--check", "my äpp\\scenarios", cwd=tmp_path, env=narrow)
    assert (outcome.code, "pp/scenarios/wrong.yaml:2" in outcome.stdout + outcome.stderr) == (2, True)


def test_a_scenario_with_a_managed_server_leaves_private_reports_and_nothing_else(project):
    steps = "steps:\n  - open: /\n  - see: Grüße 世界\n  - run: .venv/bin/tool\n    as: said\n  - see: ${said}"
    write(project, {"cases/a.yaml": steps + "\n    timeout: 1s", "cases/.venv/Scripts/tool.cmd": "@echo Never\r\n"})
    for _ in range(2):
        outcome = cli("cases\\a.yaml", "--format=json", "--report", "out.html", "--keep", "1", cwd=project)
    (run,) = outcome.report["scenarios"]
    assert (run["id"], [step["status"] for step in run["steps"]]) == ("cases/a.yaml", ["passed"] * 3 + ["failed"])
    assert (outcome.code, outcome.report["cleanup"]["status"]) == (1, "passed")
    assert nothing_is_left(project)
    (folder,) = (path for path in (project / "reports").iterdir() if path.is_dir())
    for path in (folder, project / "out.html", *folder.rglob("*.png")):
        assert len(access_list(path) - {"SY"}) == 1 and not access_list(path) & {"WD", "BU", "AU"}


def test_a_forced_kill_leaves_nothing(project):
    with waiting_command(project) as command:
        command.kill()
    eventually(lambda: nothing_is_left(project), 60)


@pytest.mark.parametrize("key", [0, 1], ids=["ctrl-c", "ctrl-break"])
def test_a_key_lets_cleanup_use_the_browser(project, key):
    if key and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("Wine 8 delivers Ctrl-Break to no program")
    with waiting_command(project) as command:
        subprocess.run([sys.executable, "-c", PRESS_KEY, str(command.pid), str(key)], capture_output=True)
        try:
            report = json.loads(command.communicate(timeout=90)[0])
        finally:
            command.kill()
    assert (command.returncode, report["status"]) == ([130, 149][key], "interrupted")
    assert (project / "cleaned").exists() and nothing_is_left(project)


def test_text_that_cmd_would_run_is_refused(project):
    write(project, {"a.yaml": "steps: [{run: [my-npm, '%PATH%']}]"})
    assert "cannot be given" in cli("a.yaml", "--format=json", cwd=project).runs["a"]["failure"]["message"]


def test_a_stranger_s_port_is_not_shared(project):
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        scenario = f"server: {{static: ., port: {stranger.getsockname()[1]}}}\nsteps: [{{open: /}}]"
        outcome = cli("a.yaml", "--format=json", cwd=write(project, {"a.yaml": scenario}))
    assert outcome.runs["a"]["failure"]["code"] == "port_taken"


def test_a_file_is_replaced_once_its_reader_lets_go(tmp_path):
    path = write(tmp_path, {"report.json": "old"}) / "report.json"
    with path.open() as reader:
        threading.Timer(0.5, reader.close).start()
        write_atomically(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("new", [path])


def test_pytest_runs_a_scenario(project):
    write(project, {"cases/a.yaml": "steps: [{open: /}, {see: Grüße 世界}]"})
    plugin = [] if entry_points(name=PLUGIN) else ["-p", PLUGIN]  # Under Wine the package is only on the path.
    words = [sys.executable, "-m", "pytest", *plugin, "--fast-browser", "cases"]
    done = subprocess.run(words, cwd=project, input="", capture_output=True, text=True, errors="replace", timeout=240)
    assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stdout + done.stderr
    assert nothing_is_left(project)


def test_the_examples_pass(tmp_path):
    for name in ("scenarios", "fixtures"):
        shutil.copytree(ROOT / name, tmp_path / name)
    settings = tmp_path / "scenarios" / "fast-browser.yaml"
    settings.write_text(settings.read_text(encoding="utf-8") + PATIENT, encoding="utf-8")
    outcome = cli("scenarios", "--format=json", "--workers=2", cwd=tmp_path, timeout=900)
    assert outcome.code == 0, [run["failure"] or run["reason"] for run in outcome.runs.values()]
