import asyncio
import json
import os
import re
import subprocess
from importlib.resources import files

import pytest

from fast_browser_scenario.browser.launch.driver import start_driver
from tests.browsers import DRIVERS, driven_by
from tests.support import cli, write

PRELOAD = files("fast_browser_scenario") / "bundles" / "driver-preload.cjs"
# A stand-in for the browser prints what it is sent.
SENDER = """
const echo = 'require("fs").createReadStream("", { fd: 3 }).pipe(process.stdout)';
const words = ["-e", echo, "--", process.argv[1]];
const { stdio } = require("child_process").spawn(process.execPath, words, { stdio: ["ignore", 1, 2, "pipe"] });
for (const [id, method] of ["Page.enable", "Runtime.enable"].entries()) {
  stdio[3].write(JSON.stringify({ id, method, sessionId: "tab" }));
  stdio[3].write("\\0");
}
stdio[3].end();
"""


def methods_sent(switch):
    node = files("playwright") / "driver" / ("node.exe" if os.name == "nt" else "node")
    sent = subprocess.check_output([node, "--require", PRELOAD, "-e", SENDER, "--", switch], text=True)
    return [json.loads(message)["method"] for message in sent.split("\0")[:-1]]


def test_only_chromium_is_told_to_keep_stacks_short():
    usual = ["Page.enable", "Runtime.enable"]
    assert methods_sent("--remote-debugging-pipe") == [*usual, "Runtime.setMaxCallStackSizeToCapture"]
    assert methods_sent("-juggler-pipe") == usual


@pytest.mark.parametrize("driver", DRIVERS)
def test_errors_still_name_their_script_and_their_callers(tmp_path, driver):
    script = "console.error('logged'); function inner() { null.x } function outer() { inner() } outer()"
    scenario = "server: {static: _site}\nfail_on: []\nsteps:\n  - open: /\n  - see: absent\n    timeout: 1s\n"
    site = {"a.yaml": scenario, "_site/index.html": "<script src=app.js></script>Hello", "_site/app.js": script}
    cli("a.yaml", cwd=write(tmp_path, site), env=driven_by(driver))
    console = next(tmp_path.rglob("*console.txt")).read_text()
    assert re.search(r"logged \(http\S+/app.js\)", console)
    assert re.search(r"at inner .*\n +at outer ", console)


def test_the_users_node_options_are_put_back(monkeypatch):
    async def start_and_stop():
        await (await start_driver()).stop()

    monkeypatch.setenv("NODE_OPTIONS", "--no-warnings")
    monkeypatch.delenv("NODE_COMPILE_CACHE", raising=False)
    asyncio.run(start_and_stop())
    assert (os.environ["NODE_OPTIONS"], os.environ.get("NODE_COMPILE_CACHE")) == ("--no-warnings", None)
