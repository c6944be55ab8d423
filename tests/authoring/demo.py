"""Projects of the tests' own that run against the demo site."""

import json
import subprocess
import sys

from tests.support import ROOT, write

PASSWORD = "open-sesame-42"
# CI machines are busy, and these tests are not about time.
PATIENT = "timeouts: {step: 30s, navigation: 60s, server: 60s, browser: 60s, scenario: 5m}\n"


def demo_project(folder, more=""):
    command = json.dumps([sys.executable, str(ROOT / "fixtures" / "server.py"), "--port", "${port}"])
    return write(folder, {"fast-browser.yaml": f"server: {{command: {command}, per: run}}\n{PATIENT}{more}"})


def django_project(folder):
    subprocess.run([sys.executable, "-m", "django", "startproject", "shop", folder], check=True)
    return folder


def steps_of(file):
    return file.read_text().partition("steps:\n")[2]
