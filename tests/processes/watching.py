"""Helpers for tests that watch real processes."""

import socket
import sys
import time
from pathlib import Path

import psutil

UNRULY = [sys.executable, "-S", str(Path(__file__).with_name("unruly_server.py"))]


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def pids_in(file):
    return [int(line) for line in file.read_text().split()] if file.exists() else []


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {seconds}s"
        time.sleep(0.02)
    return value


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True
