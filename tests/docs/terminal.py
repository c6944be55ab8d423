"""A reader at a terminal, who saves the pages' files and types their commands. walks.yaml says in which order."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from importlib.metadata import entry_points
from itertools import count
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.authoring.demo import PATIENT, django_project
from tests.authoring.desk import screen
from tests.docs.pages import find
from tests.judge.model_server import model_server
from tests.support import ROOT, write

_DATA = YAML(typ="safe").load(Path(__file__).with_name("walks.yaml"))
WALKS, NOT_RUN, UNTIL_STOPPED = _DATA["walks"], _DATA["not run"], _DATA["until stopped"]
PATIENCE = 600
PLUGIN = "fast_browser_scenario.pytest_plugin"
_INHERITED = ("HOME", "PYTHONPATH", "PLAYWRIGHT_BROWSERS_PATH", "FAST_BROWSER_PATH")


def new_environment(folder):
    """That of a new terminal in which the package is installed."""
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "FAST_BROWSER_PROFILES": str(folder / ".profiles"),
    }


def excuse(command):
    return next((words for words in NOT_RUN if words in command), None)


def as_pattern(output):
    """What a page shows of some output, where … stands for any text and a duration for any other."""
    parts = re.split(r"(…|\b[\d.]+m?s\b)", output.strip())
    return "".join(".+" if number % 2 else re.escape(part) for number, part in enumerate(parts))


class Terminal(ExitStack):
    """Each `do_` method is a verb of walks.yaml."""

    def __init__(self, folder):
        super().__init__()
        self.root = self.folder = folder
        self.environment = new_environment(folder)
        self.printed = ""
        self.model = None
        self.must_run = set()
        self.numbers = count()

    def walk(self, moves):
        for move in moves:
            (verb, subject), *options = move.items()
            getattr(self, f"do_{verb}")(subject, **dict(options))
        assert self.must_run - self._passed_files() == set(), "these were saved, but were in no run that passed"

    def do_copy(self, paths):
        """From the repository: `{there: here}`."""
        for source, name in paths.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, self.folder / name)

    def do_write(self, files):
        write(self.folder, files)

    def do_edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text, f"{name} does not hold {old!r}"
        write(self.folder, {name: text.replace(old, new)})

    def do_cd(self, name):
        self.folder = self.root / name
        self.folder.mkdir(exist_ok=True)

    def do_have(self, what):
        match what:
            case "an installed clone":  # scripts/setup would use the network, so its work is done for it.
                self.do_copy({"scripts/run": "scripts/run"})
                (write(self.folder, {"scripts/setup": "#!/bin/sh\n"}) / "scripts/setup").chmod(0o755)
                (self.folder / ".venv").symlink_to(sys.prefix)
            case "a Django project":
                django_project(self.folder)
            case "a screen":
                self.environment["DISPLAY"] = self.enter_context(screen())["DISPLAY"]
            case "a model":
                self.model = self.enter_context(model_server())
                cache = str(self.root / ".cache")
                self.environment |= {"JUDGE_URL": self.model.url, "API_KEY": "key-17", "XDG_CACHE_HOME": cache}
            case "the pytest plugin":  # An install registers it; a checkout on PYTHONPATH does not.
                if not entry_points(group="pytest11", name=PLUGIN):
                    self.environment["PYTEST_PLUGINS"] = PLUGIN
            case "port 8000":
                try:
                    socket.create_server(("127.0.0.1", 8000)).close()
                except OSError:
                    pytest.skip("another program has port 8000")
            case _:
                raise AssertionError(f"a walk cannot have {what}")

    def do_save(self, block, to, before="", after=""):
        text = before + find(block).text + after
        write(self.folder, {to: text})
        if re.search("^steps:", text, re.MULTILINE):
            self.must_run.add(to)

    def do_type(self, block, exits=0, leave_running=False):
        self.printed = ""
        for command in find(block).commands:
            if not excuse(command):
                self._enter(command, exits, leave_running)

    def do_run(self, command, exits=0):
        """A command that is in no block."""
        self.printed = ""
        self._enter(command, exits)

    def do_says(self, texts):
        assert [text for text in texts if text not in self.printed] == [], self.printed

    def do_shows(self, block):
        assert re.search(as_pattern(find(block).text), self.printed), f"{find(block)} is not in:\n{self.printed}"

    def do_holds(self, files):
        for name, words in files.items():
            assert words in (self.folder / name).read_text(encoding="utf-8"), name

    def do_asked(self, model, with_key=False):
        """The last question went to this model."""
        call = self.model.calls[-1]
        assert (call.body["model"], self.environment["API_KEY"] in str(call.headers)) == (model, with_key)

    def _enter(self, command, exits, leave_running=False):
        """The exit code is the one in the line's comment, if it has one."""
        self._be_patient()
        if stated := re.search(r"# exit (\d+)", command):
            exits = int(stated[1])
        ready = next((words for part, words in UNTIL_STOPPED.items() if part in command), None)
        output = self.enter_context((self.root / f".output-{next(self.numbers)}").open("a"))
        process = subprocess.Popen(
            ["bash", "-c", f"exec {command}" if ready else command],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        self.callback(self._stop, process, signal.SIGTERM)

        def printed():
            return Path(output.name).read_text(encoding="utf-8", errors="replace")

        if ready:
            for _ in range(PATIENCE * 10):
                if ready in printed() or process.poll() is not None:
                    break
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.1)
            assert ready in printed() and process.poll() is None, f"{command} did not get going:\n{printed()}"
            if leave_running:
                return
            code, exits = self._stop(process, signal.SIGINT), 130
        else:
            code = process.wait(PATIENCE)
        self.printed += printed()
        assert code == exits, f"{command} must exit {exits}, but gave {code}:\n{printed()}"
        assert "Traceback" not in printed(), printed()

    @staticmethod
    def _stop(process, number):
        process.send_signal(number)
        return process.wait(PATIENCE)

    def _be_patient(self):
        for settings in self.root.glob("**/fast-browser.yaml"):
            if "\ntimeouts:" not in "\n" + (text := settings.read_text(encoding="utf-8")):
                settings.write_text(f"{text}\n{PATIENT}", encoding="utf-8")

    def _passed_files(self):
        reports = [json.loads(file.read_text(encoding="utf-8")) for file in self.root.glob("reports/*/report.json")]
        runs = [run for report in reports for run in report["scenarios"] if run["status"] == "passed"]
        return {step["file"] for run in runs for step in run["steps"]}
