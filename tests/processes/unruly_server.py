"""A web server with bad habits, each chosen by a word on the command line. It writes its pids to the file PIDS."""

import os
import signal
import socket
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

habits = set(sys.argv[1:])


def note_pid():
    if "PIDS" in os.environ:
        with Path(os.environ["PIDS"]).open("a") as file:
            print(os.getpid(), file=file)


def hide_grandchild():
    if child := os.fork():
        os.waitpid(child, 0)
        return
    os.setsid()
    signal.signal(signal.SIGTERM, signal.SIG_IGN if "stubborn" in habits else signal.SIG_DFL)
    ready, done = os.pipe()
    if os.fork():
        os.close(done)
        os.read(ready, 1)
        os._exit(0)
    note_pid()
    os.execve("/bin/sleep", ["sleep", "300"], {} if "untagged" in habits else os.environ)


def flood():
    while True:
        print(f"chatter {os.environ.get('TOKEN', '')} " * 50)
        time.sleep(0.0001)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/die":
            print("out of cheese")
            os._exit(9)
        if "mute" in habits:
            time.sleep(300)
        self.send_response(int(self.path[1:]) if self.path[1:].isdigit() else 200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<h1>Unruly</h1><a href=/die>Die</a>")


class Server(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    address_family = socket.AF_INET6 if "ipv6" in habits else socket.AF_INET


note_pid()
print("starting with", os.environ.get("TOKEN"))
if "stubborn" in habits:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
if "grandchild" in habits:
    hide_grandchild()
if "exit" in habits:
    print("no database", file=sys.stderr)
    sys.exit(7)
if "flood" in habits:
    print("x" * 300_000)
    threading.Thread(target=flood, daemon=True).start()
if "deaf" in habits:
    time.sleep(300)
Server(("::1" if "ipv6" in habits else "127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
