"""Runs the real command and takes a census of its own afterwards, and a web site that notes what it is sent."""

import json
import os
import subprocess
import tempfile
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from tests.processes.watching import UNRULY, alive, eventually
from tests.support import COMMAND, Outcome

PATIENT = "timeouts: {step: 60s, navigation: 90s, server: 90s, browser: 90s, scenario: 4m}\n"
"""For fast-browser.yaml: on a busy machine only the limits that a case sets itself may be reached."""


def unruly(*habits, **more):
    """A `server` block, in a form that YAML reads too."""
    return json.dumps({"command": [*UNRULY, *habits], **more})


class Command:
    """One command, with a temporary folder of its own that also marks its processes."""

    def __init__(self, arguments, cwd, env=None, wrapper=(), stdout=None):
        self._temporary = Path(tempfile.mkdtemp(prefix="t"))  # Short, since Chromium keeps a socket in it.
        self._seen = set()
        self._streams = [tempfile.TemporaryFile("w+") for _ in range(2)]  # noqa: SIM115 - closed by `finish`
        self.peak_memory = 0
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("GITHUB_")}
        own = {"TMPDIR": str(self._temporary), "FAST_BROWSER_PROFILES": str(cwd / "_profiles")}
        self.process = subprocess.Popen(
            [*wrapper, *COMMAND, *map(str, arguments)],
            cwd=cwd,
            env={**inherited, **own, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=stdout or self._streams[0],
            stderr=self._streams[1],
            process_group=0,
        )
        self.pid = self.process.pid

    def descendants(self):
        with suppress(psutil.Error):
            found = psutil.Process(self.pid).children(recursive=True)
            self._seen.update(found)
            return found
        return []

    def find(self, *words, without="\0"):
        """The descendants whose command line holds these words."""
        found = []
        for process in self.descendants():
            with suppress(psutil.Error):
                line = " ".join(process.cmdline())
                if all(word in line for word in words) and without not in line:
                    found.append(process)
        return found

    def wait_for(self, condition):
        def holds():
            assert self.process.poll() is None, self.finish()
            return condition()

        value = eventually(holds, seconds=120)
        self.descendants()
        return value

    def finish(self, grace=0):
        """Wait for the exit. At that moment, or `grace` seconds later, nothing of the command may be left."""
        for _ in range(600):
            with suppress(psutil.Error):
                for engine in psutil.Process(self.pid).children():
                    self.peak_memory = max(self.peak_memory, engine.memory_info().rss)
            self.descendants()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(0.4)
                break
        assert self.process.returncode is not None, "the command did not end"
        with suppress(AssertionError):
            eventually(lambda: not self._left(), seconds=grace)
        assert self._left() == []
        self._temporary.rmdir()
        texts = []
        for stream in self._streams:
            with stream:
                stream.seek(0)
                texts.append(stream.read())
        assert "Traceback" not in texts[1], texts[1]
        return Outcome(self.process.returncode, *texts)

    def abandon(self):
        self.process.kill()
        self.process.wait()

    def _left(self):
        # Chromium's helpers drop their environment, which is why descendants are noted on the way as well.
        marked = (
            process
            for process in psutil.process_iter(["environ"])
            if (process.info["environ"] or {}).get("TMPDIR", "").startswith(str(self._temporary))
        )
        living = [process for process in {*self._seen, *marked} if process.is_running() and alive(process.pid)]
        return [*living, *self._temporary.iterdir()]


class Site(ThreadingHTTPServer):
    """`pages` maps a path to HTML, or to a function of the request that gives `(status, headers, HTML)`."""

    request_queue_size = 128

    def __init__(self, pages):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.requests = pages, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def asked(self, path):
        return [request for request in self.requests if request.path.partition("?")[0] == path]

    def handle_error(self, request, address):
        """Browsers that the tests kill hang up."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        page = self.server.pages.get(self.path.partition("?")[0], lambda _: (404, {}, "Not found"))
        status, headers, html = page(self) if callable(page) else (200, {}, page)
        self.send_response(status)
        for name, value in {"Content-Type": "text/html; charset=utf-8", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(html.encode())

    do_POST = do_PUT = do_OPTIONS = do_GET

    def log_message(self, *_):
        pass


def redirect(url):
    return lambda _: (302, {"Location": url}, "")


def endings(outcome):
    """Each run's status, with the phase and code of its failure."""
    return {
        name: (run["status"], run["failure"]["phase"], run["failure"]["code"]) if run["failure"] else run["status"]
        for name, run in outcome.runs.items()
    }


def evidence(run, kind):
    return next(each for each in run["evidence"] if each["kind"] == kind)
