"""launch.py seed|PORT FOLDER. The queue starts paused; no update checks, no online checks of links.
The seeded links point at the app's own port."""

import os
import sqlite3
import sys
from pathlib import Path

from pyload.core import Core
from pyload.core.config.parser import ConfigParser

port, root = sys.argv[1], str(Path(sys.argv[2]).resolve())
Path(root, "user").mkdir(parents=True, exist_ok=True)
cfg = ConfigParser(f"{root}/user")
cfg.set("webui", "host", "127.0.0.1")
cfg.set("general", "debug_mode", False)
if port != "seed":
    cfg.set("webui", "port", int(port))
    with sqlite3.connect(f"{root}/user/data/pyload.db") as db:
        db.execute("UPDATE links SET url = replace(url, 'PORT', ?)", (port,))
    db.close()
cfg.save()
core = Core(f"{root}/user", f"{root}/tmp", f"{root}/downloads")
core.thread_manager.create_info_thread = lambda *a, **k: None
if port == "seed":
    from pyload.core.datatypes.enums import Destination as D

    core.db.add_user("manager", "queue-pass-1", role=0, reset=True)
    core.db.remove_user("pyload")
    for name, dest, files in [
        ("Linux images", D.QUEUE, ["desktop.iso", "server.iso", "checksums.txt"]),
        ("Lecture videos", D.QUEUE, ["lecture-01.mp4", "lecture-02.mp4"]),
        ("Annual reports", D.COLLECTOR, ["report-2024.pdf", "report-2025.pdf"]),
        ("Old podcasts", D.COLLECTOR, ["episode-01.mp3", "episode-02.mp3"]),
    ]:
        pid = core.files.add_package(name, name.replace(" ", "_"), dest)
        core.db.add_links([(f"http://127.0.0.1:PORT/media/{f}", "DefaultPlugin") for f in files], pid)
    core.files.save()
    core.db.shutdown()
    core.config.save()
    os._exit(0)
run = core.thread_manager.run


def first_run():
    core.thread_manager.pause = True
    core.thread_manager.run = run


core.thread_manager.run = first_run
core.start()
