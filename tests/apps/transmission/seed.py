"""Makes private torrents with no trackers, and their files."""

import hashlib
import pathlib


def enc(v):
    if isinstance(v, int):
        return b"i%de" % v
    if isinstance(v, str):
        v = v.encode()
    if isinstance(v, bytes):
        return b"%d:%s" % (len(v), v)
    if isinstance(v, list):
        return b"l" + b"".join(map(enc, v)) + b"e"
    return b"d" + b"".join(enc(k) + enc(v[k]) for k in sorted(v)) + b"e"


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


seed = pathlib.Path(".installed/seed")
for n, (name, files, have, paused) in enumerate(
    [
        ("annual-report.txt", {"": 200}, True, 0),
        ("bird-songs", {"blackbird.txt": 128, "robin.txt": 64, "wren.txt": 256}, False, 1),
        ("city-maps", {"north.txt": 320, "south.txt": 480}, True, 0),
        ("field-notes.txt", {"": 50}, True, 1),
        ("weather-data.csv", {"": 900}, False, 0),
        ("garden-plan.txt", {"": 120}, False, None),
    ]
):
    parts = {f: ((name + f + "\n").encode() * k * 1000)[: k * 1000] for f, k in files.items()}
    data = b"".join(parts.values())
    info = {
        "name": name,
        "private": 1,
        "piece length": 32768,
        "pieces": b"".join(hashlib.sha1(data[i : i + 32768]).digest() for i in range(0, len(data), 32768)),
    }
    if "" in parts:
        info["length"] = len(data)
    else:
        info["files"] = [{"length": len(d), "path": [f]} for f, d in parts.items()]
    torrent = enc({"info": info, "comment": "Sample of " + name, "creation date": 1700000000})
    if paused is None:
        write(pathlib.Path("_data/garden-plan.torrent"), torrent)
        continue
    key = hashlib.sha1(enc(info)).hexdigest()
    write(seed / f"config/torrents/{key}.torrent", torrent)
    write(
        seed / f"config/resume/{key}.resume",
        enc(
            {"paused": paused, "added-date": 1700000000 + n * 86400, "progress": {"blocks": "all" if have else "none"}}
        ),
    )
    if have:
        for f, d in parts.items():
            write(seed / "downloads" / name / f, d)
