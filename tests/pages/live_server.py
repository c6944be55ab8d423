"""Serves a folder, and under /live/ the answers that no mock can give. Usage: live_server.py FOLDER PORT [PEM]

`say` in a query is a list of texts, each sent `gap` seconds after the one before.
"""

import base64
import hashlib
import ssl
import sys
import threading
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

SOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
poked = defaultdict(threading.Event)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        if not address.path.startswith("/live/"):
            super().do_GET()
            return
        self.query = dict(parse_qsl(address.query))
        time.sleep(float(self.query.get("wait", 0)))
        with suppress(ConnectionError):
            getattr(self, f"live_{address.path.removeprefix('/live/')}")()

    do_POST = do_GET

    def live_answer(self):
        """With `status`, and with the query's capitalised names as headers."""
        self.begin({name: value for name, value in self.query.items() if name[0].isupper()})
        for text in self.texts():
            self.wfile.write(text.encode())

    def live_events(self):
        """An event stream that speaks once its `channel` has been poked."""
        self.begin({"Content-Type": "text/event-stream"})
        self.wfile.write(b": open\n\n")
        poked[self.query["channel"]].wait()
        for text in self.texts():
            self.wfile.write(f"data: {text}\n\n".encode())
        self.rfile.read()

    def live_poke(self):
        self.begin({})
        poked[self.query["channel"]].set()

    def live_socket(self):
        """It speaks after the page's first message, or with `greets` at once."""
        digest = hashlib.sha1((self.headers["Sec-WebSocket-Key"] + SOCKET_GUID).encode()).digest()
        self.protocol_version, self.query["status"] = "HTTP/1.1", 101
        accept = base64.b64encode(digest).decode()
        self.begin({"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Accept": accept})
        if "greets" not in self.query:
            self.rfile.read(2)
        for text in self.texts():
            self.wfile.write(bytes([0x81, len(text)]) + text.encode())
        self.rfile.read()

    def begin(self, headers):
        self.send_response(int(self.query.get("status", 200)))
        for name, value in {"Content-Type": "text/html; charset=utf-8", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def texts(self):
        for text in filter(None, self.query.get("say", "").split(",")):
            time.sleep(float(self.query.get("gap", 0)))
            yield text


folder, port, *pem = sys.argv[1:]
server = ThreadingHTTPServer(("127.0.0.1", int(port)), partial(Handler, directory=folder))
if pem:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*pem)
    server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
server.serve_forever()
