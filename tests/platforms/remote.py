"""Browsers that someone else runs."""

import json
import platform
import re
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright._impl._driver import compute_driver_executable

from fast_browser_scenario.browser.launch.discovery import find_browser

TOKEN = "t0ken-of-the-browser-farm"
# As some farms do it: one browser, held by a server that hands it to whoever knows the address.
_HOLDING_SERVER = """
const { chromium } = require(process.argv[1]);
const options = { executablePath: process.argv[2], host: "127.0.0.1", wsPath: process.argv[3] };
chromium.launchServer(options).then((server) => console.log(server.wsEndpoint()));
"""


@contextmanager
def remote(kind, folder):
    """The address, and the process that answers there."""
    program = find_browser("chromium", True, "")
    node, script = compute_driver_executable()
    words = {
        "run-server": [node, script, "run-server", "--host=127.0.0.1", "--port=0", f"--path=/{TOKEN}"],
        "launchServer": [node, "-e", _HOLDING_SERVER, script.removesuffix("cli.js"), program, TOKEN],
        "devtools": [program, "--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={folder}"],
    }[kind]
    _put_where_playwright_looks(program, Path(script).with_name("browsers.json"), folder / "browsers")
    env = {"TMPDIR": str(folder), "PATH": "/usr/bin:/bin", "PLAYWRIGHT_BROWSERS_PATH": str(folder / "browsers")}
    with psutil.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=env) as process:
        try:
            yield next(found[0] for line in process.stdout if (found := re.search(r"ws://\S+", line))), process
        finally:
            kill(process)


def kill(process):
    for each in [*process.children(recursive=True), process] if process.poll() is None else []:
        with suppress(psutil.Error):
            each.kill()


def _put_where_playwright_looks(program, listing, browsers):
    shell = next(each for each in json.loads(listing.read_text())["browsers"] if each["name"].endswith("-shell"))
    processor = "-arm64" if platform.machine() == "aarch64" else "64"
    folder = browsers / f"chromium_headless_shell-{shell['revision']}" / f"chrome-headless-shell-linux{processor}"
    folder.mkdir(parents=True)
    (folder / "chrome-headless-shell").symlink_to(program)
