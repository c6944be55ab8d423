"""`stop`, with this process standing in for Docker's daemon: it listens when a command asks it to."""

import sys
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer, SimpleHTTPRequestHandler

import pytest

from tests.cli.project import PASSES, project
from tests.support import cli

CLIENT = """
import os, sys, time, urllib.request
daemon, verb, *rest = sys.argv[1:]
urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{daemon}/{verb}/{os.environ['PORT']}")
time.sleep(600 if verb == "up" and not rest else 0)
"""


@pytest.fixture
def daemon(tmp_path):
    containers = {}

    class Api(BaseHTTPRequestHandler):
        def do_GET(self):
            _, verb, port = self.path.split("/")
            if verb == "up":
                site = partial(SimpleHTTPRequestHandler, directory=tmp_path / "_site")
                containers[port] = serving(HTTPServer(("127.0.0.1", int(port)), site))
            elif verb == "down":
                end(containers.pop(port))
            self.send_response(200 if verb in ("up", "down") else 500)
            self.end_headers()

    api = serving(HTTPServer(("127.0.0.1", 0), Api))
    api.containers, api.client = containers, f"'{sys.executable}' _client.py http://127.0.0.1:{api.server_port}"
    yield api
    for server in (api, *containers.values()):
        end(server)


def serving(server):
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    return server


def end(server):
    server.shutdown()
    server.server_close()


def run(folder, daemon, **servers):
    files = {
        f"{name}.yaml": "server:\n" + "".join(f'  {key}: "{daemon.client} {words}"\n' for key, words in server.items())
        for name, server in servers.items()
    }
    project(folder, {"_client.py": CLIENT, **{name: text + PASSES for name, text in files.items()}})
    return cli(".", "--format=json", cwd=folder)


def test_another_program_may_listen_and_is_stopped(tmp_path, daemon):
    outcome = run(
        tmp_path, daemon, attached={"command": "up", "stop": "down"}, detached={"command": "up -d", "stop": "down"}
    )
    assert (outcome.code, outcome.report["counts"]["passed"], daemon.containers) == (0, 2, {}), outcome.stdout


def test_a_stop_that_fails_is_reported_and_a_missing_one_is_asked_for(tmp_path, daemon):
    outcome = run(tmp_path, daemon, wrong={"command": "up", "stop": "dwon"}, without={"command": "up"})
    assert (outcome.code, outcome.runs["wrong"]["status"]) == (3, "passed")
    assert "`stop` command exited" in outcome.report["cleanup"]["processes_left"][0]["reason"]
    assert "stop: docker compose down" in outcome.runs["without"]["failure"]["hint"]
