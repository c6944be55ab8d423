import json
import os
import queue
import signal
import subprocess
import threading

import psutil

from fast_browser_scenario.report.run_folders import kept_runs
from tests.cli.project import PAGE, PASSES, project
from tests.support import COMMAND, write

FLOW = "steps:\n  - see: Welcome\n"


def test_each_save_reruns_what_it_affects_in_the_same_browser(tmp_path):
    files = {
        "suite/flow.yaml": "steps:\n  - open: /\n  - use: ../_flows/greet.yaml\n",
        "suite/rows.yaml": "data: ../_data/words.csv\nsteps:\n  - open: /\n  - see: ${word}\n",
        "_flows/greet.yaml": FLOW,
        "_data/words.csv": "word\nWelcome\n",
    }
    environment = {**os.environ, "GITHUB_ACTIONS": ""}
    command = [*COMMAND, "suite", "--watch", "--workers=1"]
    watching = subprocess.Popen(
        command, cwd=project(tmp_path, files), env=environment, stdout=subprocess.PIPE, text=True
    )
    lines, pids = queue.Queue(), set()
    threading.Thread(target=lambda: [lines.put(line) for line in watching.stdout], daemon=True).start()

    def printed_after(saved):
        write(tmp_path, saved)
        return "".join(iter(lambda: lines.get(timeout=90), "Watching for saved files. Ctrl-C stops.\n"))

    def runs_after(saved):
        printed = printed_after(saved)
        folder = kept_runs(tmp_path / "reports")[0]
        assert folder.name in printed, printed
        runs = json.loads((folder / "report.json").read_text())["scenarios"]
        pids.update((run["browser"]["pid"], run["server"]["pid"], run["server"]["port"]) for run in runs)
        assert {run["status"] for run in runs} == {"passed"}
        return [run["id"].removeprefix("suite/") for run in runs]

    try:
        assert runs_after({}) == ["flow.yaml", "rows.yaml[row=1]"]
        assert runs_after({"_data/words.csv": "word\nWelcome\nwelcome\n"}) == ["rows.yaml[row=1]", "rows.yaml[row=2]"]
        assert "_flows/greet.yaml:2:5: error" in printed_after({"_flows/greet.yaml": FLOW.replace("see", "sea")})
        assert runs_after({"_flows/greet.yaml": FLOW}) == ["flow.yaml"]
        assert runs_after({"suite/new/one.yaml": PASSES, "suite/notes.txt": "no scenario"}) == ["new/one.yaml"]
        assert len(runs_after({"_site/index.html": PAGE + "<p>Changed"})) == 4
        [(browser, _, _)] = pids
        assert psutil.pid_exists(browser)
    finally:
        watching.send_signal(signal.SIGINT)
        code = watching.wait(120)
    assert code == 130
    assert not psutil.pid_exists(browser)
