"""The apps that the benchmark's journeys run on."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The usual hasher is slow on purpose, and would be most of what is timed.
QUICK_SIGN_IN = 'PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]\n'
MEMBERS = """
from django.contrib.auth.models import User
User.objects.create_superuser("keeper", password="open-sesame-42")
User.objects.bulk_create(User(username=f"member{number}") for number in range(10, 40))
"""


@contextmanager
def serving(command: list[str]) -> Iterator[str]:
    """The command gets a free port as its last argument. Gives the address once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None and not is_listening(port):
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def demo_site() -> list[str]:
    return [sys.executable, str(ROOT / "fixtures/server.py"), "--port"]


def django_admin() -> list[str]:
    """Makes a new project in the current folder."""
    subprocess.run([sys.executable, "-m", "django", "startproject", "club"], check=True)
    with Path("club/club/settings.py").open("a") as settings:
        settings.write(QUICK_SIGN_IN)
    manage = [sys.executable, "club/manage.py"]
    for arguments in (["migrate"], ["shell", "--command", MEMBERS]):
        subprocess.run([*manage, *arguments], stdout=subprocess.DEVNULL, check=True)
    return [*manage, "runserver", "--noreload"]
