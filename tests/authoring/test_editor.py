"""The files that `init` writes, as the language server behind VS Code's and other editors' YAML support sees them."""

import json
import subprocess
from itertools import count

import pytest

from tests.authoring.npm import installed
from tests.support import cli, write


class LanguageServer:
    def __init__(self, process):
        self.process, self.numbers = process, count(1)

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self, wanted):
        while True:
            length = int(self.process.stdout.readline().split()[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if wanted(message):
                return message
            if message.get("method") == "workspace/configuration":
                # With its catalogue of public schemas off, the server asks nothing of the network.
                settings = {"schemaStore": {"enable": False}, "validate": True, "hover": True, "completion": True}
                self.send(id=message["id"], result=[settings, *({} for _ in message["params"]["items"][1:])])
            elif "id" in message and "method" in message:
                self.send(id=message["id"], result=None)

    def ask(self, method, **params):
        number = next(self.numbers)
        self.send(id=number, method=method, params=params)
        return self.receive(lambda message: message.get("id") == number and "method" not in message)["result"]

    def problems(self, file, text):
        document = {"uri": file.as_uri(), "languageId": "yaml", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        answer = self.receive(
            lambda message: (
                message.get("method") == "textDocument/publishDiagnostics" and message["params"]["uri"] == file.as_uri()
            )
        )
        return [each["message"] for each in answer["params"]["diagnostics"]]

    def at(self, method, file, line, character):
        position = {"line": line, "character": character}
        return self.ask(f"textDocument/{method}", textDocument={"uri": file.as_uri()}, position=position)


@pytest.fixture
def server():
    command = ["timeout", "120", installed("yaml-language-server@1.25.0") / ".bin" / "yaml-language-server", "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        server = LanguageServer(process)
        server.ask("initialize", processId=None, rootUri=None, capabilities={"workspace": {"configuration": True}})
        server.send(method="initialized", params={})
        yield server
        process.terminate()


def test_an_editor_checks_completes_and_explains(tmp_path, server):
    cli("init", cwd=write(tmp_path, {"index.html": "<h1>Hello</h1>"}))
    folder = tmp_path / "scenarios"
    for file in (tmp_path / "fast-browser.yaml", folder / "first-page.yaml"):
        assert server.problems(file, file.read_text()) == []
    start = (folder / "first-page.yaml").read_text().splitlines()[0] + "\nsteps:\n"

    def offered(name, text):
        server.problems(folder / name, start + text)
        lines = (start + text).split("\n")
        return {
            item["label"] for item in server.at("completion", folder / name, len(lines) - 1, len(lines[-1]))["items"]
        }

    assert server.problems(folder / "a.yaml", start + "  - click: Save\n    inn: Cart\n") == [
        "Property inn is not allowed."
    ]
    assert server.problems(folder / "b.yaml", start + "  - clik: Save\n")
    assert {"click", "fill", "see", "reload"} <= offered("c.yaml", "  - ")
    options = offered("d.yaml", "  - select: Norway\n    ")
    assert {"from", "timeout"} <= options
    assert "ordered" not in options
    assert "Click a button" in server.at("hover", folder / "a.yaml", 2, 6)["contents"]["value"]
