"""A chat API on loopback that answers as a test tells it to."""

import json
import math
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DIMENSIONS = ["renders_correctly", "no_error_state", "flow_completes", "theme_legible"]


@dataclass
class Reply:
    body: str = "{}"
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Call:
    path: str
    headers: dict
    body: dict

    @property
    def picture(self):
        return self.body["messages"][-1]["content"][0]["image_url"]["url"]

    @property
    def request(self):
        return self.body["messages"][-1]["content"][-1]["text"]

    @property
    def pictures(self):
        return [item["image_url"]["url"] for item in self.body["messages"][-1]["content"][:-1]]


def saying(content, **choice):
    return Reply(json.dumps({"choices": [{"message": {"role": "assistant", "content": content}, **choice}]}))


def form(**changes):
    return json.dumps(
        {name: {"note": "Looks fine.", "pass": True, "confidence": 0.9} | changes.get(name, {}) for name in DIMENSIONS}
    )


def failing(confidence, note="A red banner says that saving failed."):
    return saying(form(no_error_state={"pass": False, "confidence": confidence, "note": note}))


def chances(**words):
    top = [{"token": word, "logprob": math.log(chance)} for word, chance in words.items()]
    return saying(top[0]["token"], logprobs={"content": [top[0] | {"top_logprobs": top}]})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        call = Call(
            self.path,
            {name.lower(): value for name, value in self.headers.items()},
            json.loads(self.rfile.read(int(self.headers["Content-Length"]))),
        )
        self.server.calls.append(call)
        reply = self.server.answer(call)
        if reply is None:
            return
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in ({"Content-Type": "application/json"} | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.body.encode())

    def log_message(self, *_):
        pass


class ModelServer(ThreadingHTTPServer):
    """`answer` takes a Call and gives a Reply, or None to hang up."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.calls = []
        self.closing = threading.Event()
        self.replies(saying(form()))

    def replies(self, *replies):
        """Give these in turn, and the last from then on."""
        waiting = list(replies)
        self.answer = lambda _: waiting.pop(0) if len(waiting) > 1 else waiting[0]


@contextmanager
def model_server():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
