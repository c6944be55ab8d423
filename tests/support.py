"""Running the real command, as a user does."""

import json
import os
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-m", "fast_browser_scenario"]
LIVE_SERVER = [sys.executable, str(ROOT / "tests/pages/live_server.py")]


@dataclass
class Outcome:
    code: int
    stdout: str
    stderr: str

    @property
    def report(self):
        """Standard output, which must be one JSON document and nothing else."""
        return json.loads(self.stdout)

    @property
    def runs(self):
        """The report's runs, by the stem of their id."""
        return {run["id"].replace(".yaml", "").replace(".json", ""): run for run in self.report["scenarios"]}


def cli(*arguments, cwd, env=None, timeout=240):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GITHUB_")}
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env={**environment, **(env or {})},
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return Outcome(done.returncode, done.stdout, done.stderr)


def write(folder, files):
    """Write `{relative name: text}`, dedented, and give the folder back."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
    return folder
