"""Examples that are not whole scenarios, each run on a small site of its own. fragments.yaml has the data."""

import base64
import json
import textwrap
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ruamel.yaml import YAML

from tests.authoring.demo import PATIENT
from tests.support import cli, write

FRAGMENTS = {
    name: needs
    for path in sorted(Path(__file__).parent.glob("fragments*.yaml"))
    for name, needs in YAML(typ="safe").load(path).items()
}
HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">\n'


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/private":
            self.answer(200, HEAD + self.server.page)
        elif credentials := self.headers["Authorization"]:
            user = base64.b64decode(credentials.removeprefix("Basic ")).decode()
            self.answer(200, f"{HEAD}{user} with {self.headers['X-Preview-Key']}")
        else:
            self.answer(401, "", {"WWW-Authenticate": "Basic"})

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(201, '{"id": 7}', {"Content-Type": "application/json"})

    def answer(self, status, body, headers=None):
        self.send_response(status)
        for name, value in ({"Content-Type": "text/html"} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def site(page):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.page = page
        threading.Thread(target=server.serve_forever, args=[0.1]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def scenario(example, needs):
    steps, settings = (example, "") if example.startswith("- ") else ("", example)
    parts = ["- open: /", needs.get("before", ""), steps, needs.get("after", "")]
    return f"{settings}steps:\n" + "".join(textwrap.indent(part.strip() + "\n", "  ") for part in parts if part)


def failures(examples, folder):
    """Run `{name: (text, needs)}` in one command, and say what went wrong with each that did."""
    places = {name: f"example-{number}" for number, name in enumerate(examples)}
    with ExitStack() as sites:
        for name, (text, needs) in examples.items():
            address = sites.enter_context(site(needs.get("page", "<p>A page</p>")))
            settings = f"base_url: {address}\n{PATIENT}{needs.get('settings', '')}"
            files = {"fast-browser.yaml": settings, "it.yaml": scenario(text, needs), **needs.get("files", {})}
            write(folder / places[name], files)
        outcome = cli(".", "--workers", "2", "--format", "json", cwd=folder, timeout=900)
    assert outcome.report["diagnostics"] == [], places
    wrong = {}
    for name, (_, needs) in examples.items():
        run = outcome.runs[f"{places[name]}/it"]
        if run["status"] != "passed":
            wrong[name] = run["failure"] or run["status"]
        elif "reports" in needs and needs["reports"] not in json.dumps(run):
            wrong[name] = f"the report lacks {needs['reports']!r}: {run}"
    return wrong
