"""The real `studio` or `view` command, and what its front end would say to it."""

import http.client
import json
import signal
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.faults.harness import Command

PATIENCE_SECONDS = 120


class Refusal(Exception):
    pass


class Studio:
    def __init__(self, folder, *arguments, env=None):
        self.folder = folder
        with tempfile.NamedTemporaryFile("w") as printed:
            self.command = Command(arguments or ["studio", "--no-open"], folder, env, stdout=printed)
            self.command.wait_for(lambda: "Ctrl-C" in Path(printed.name).read_text())
            self.url = Path(printed.name).read_text().split()[1]
        self.address = urlsplit(self.url)
        self.origin = f"http://{self.address.netloc}"

    def ask(self, method, path, body=None, **headers):
        """A path that does not start with a slash comes after the token."""
        connection = http.client.HTTPConnection(self.address.netloc, timeout=PATIENCE_SECONDS)
        connection.request(method, path if path.startswith("/") else self.address.path + path, body, headers)
        with connection.getresponse() as response:
            return response.status, response.read(), response.headers

    def call(self, call, /, **arguments):
        status, body, _ = self.ask("POST", f"api/{call}", json.dumps(arguments), Origin=self.origin)
        if status != 200:
            raise Refusal(json.loads(body)["refusal"])
        return json.loads(body)

    def socket(self, path=None, **options):
        options = {"origin": self.origin, "proxy": None, "max_size": None, "max_queue": None, **options}
        return connect(f"ws://{self.address.netloc}{path or self.address.path}socket", **options)

    def until(self, condition):
        """The first state, from now on, for which the condition holds."""
        with self.socket() as socket:
            while True:
                message = socket.recv(PATIENCE_SECONDS)
                if isinstance(message, str) and condition(state := json.loads(message)):
                    self.command.descendants()
                    return state

    def edit(self, name, old, new):
        file = self.call("read", name=name)
        assert old in file["text"]
        assert not self.call("save", name=name, text=file["text"].replace(old, new), version=file["version"])[
            "is_conflict"
        ]

    def run(self, name, reach, line=0):
        """The run, once it has paused or ended."""
        self.call("run", name=name, variant="", reach=reach, line=line)
        return self.until(lambda state: state["live"]["stage"] in ("paused", "ended"))["live"]


@contextmanager
def started(folder, *arguments, env=None):
    """Afterwards it is stopped as by Ctrl-C, and must have left nothing."""
    studio = Studio(folder, *arguments, env=env)
    try:
        yield studio
    finally:
        studio.command.descendants()
        studio.command.process.send_signal(signal.SIGINT)
        outcome = studio.command.finish()
    assert (outcome.code, outcome.stderr) == (128 + signal.SIGINT, "")
