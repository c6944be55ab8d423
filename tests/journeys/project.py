import sys
from pathlib import Path

CLUB = Path(__file__).with_name("club.py")
SERVE = f"{sys.executable} {CLUB} ${{port}} ${{mail_port}}"
PATIENT = "timeouts: {step: 15s, browser: 60s, scenario: 3m}\n"
ENVIRONMENTS = "environments: {rehearsal: {theme: dark}}\n"
FILES = {
    "fast-browser.yaml": f"server: {{command: '{SERVE}', per: run}}\n{PATIENT}{ENVIRONMENTS}",
    "_flows/sign-in.yaml": """
        inputs: {user: }
        steps:
          - open: /login
          - fill: {Name: "${user}"}
          - click: Sign in
          - see: You are ${user}
        """,
}


def told(failure):
    return " ".join(failure[key] or "" for key in ("message", "expected", "actual", "hint"))
