"""Store a few pastes through the app's own upload form."""

import time

from bepasty.app import create_app

PASTES = [
    ("backup.py", "text/x-python", "def backup(folder):\n    print('Saving', folder)\n"),
    ("meeting-notes.txt", "text/plain", "Weekly meeting\nRenew the certificate\nWrite to ops@example.com\n"),
    ("old-build.log", "text/plain", "Build started\nBuild failed: disk full\n"),
    ("settings.json", "application/json", '{"host": "db.example.com", "pool": 5}\n'),
]

client = create_app().test_client()
client.post("/+login", data={"token": "admin-pass"})
for name, kind, text in PASTES:
    form = {"text": text, "filename": name, "contenttype": kind, "maxlife-unit": "forever", "maxlife-value": "1"}
    answer = client.post("/+upload", data=form)
    assert answer.status_code == 302, answer.status
    time.sleep(1.1)
