"""Real widget libraries, used by the words on the screen. Each page prints what its library holds, for `see` to check.

To add one: its version in libraries.txt, a page in _site/, and a scenario.
"""

import json
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from tests.support import cli

HERE = Path(__file__).parent
# What a style sheet loads in its turn.
ASSETS = re.compile(r"\.(woff2|png)$")


def archives():
    """Each package's own archive. An install would add hundreds of megabytes that no page loads."""
    folder = user_cache_path("fast-browser-scenario-tests", ensure_exists=True) / "gallery"
    folder.mkdir(exist_ok=True)
    packages = (HERE / "libraries.txt").read_text().split()
    paths = {each: folder / (re.sub("[@/]", "-", each.lstrip("@")) + ".tgz") for each in packages}
    with FileLock(f"{folder}.lock"):
        if missing := [package for package, path in paths.items() if not path.exists()]:
            done = subprocess.run(["npm", "pack", *missing], cwd=folder, capture_output=True, text=True, timeout=600)
            assert done.returncode == 0, f"npm could not fetch the libraries: {done.stderr[-300:]}"
    return {package.rpartition("@")[0]: path for package, path in paths.items()}


def unpack_libraries(site):
    loaded = {name for page in site.glob("*.html") for name in re.findall(r'"libraries/([^"]+)"', page.read_text())}
    for package, path in archives().items():
        with tarfile.open(path) as archive:
            for member in archive:
                member.name = f"{package}/{member.name.partition('/')[2]}"
                if member.name in loaded or ASSETS.search(member.name):
                    archive.extract(member, site / "libraries", filter="data")


def test_every_library_works_by_the_words_on_the_screen(tmp_path):
    project = shutil.copytree(HERE, tmp_path / "gallery")
    unpack_libraries(project / "_site")
    runs = cli("--format", "json", "--workers", "2", ".", cwd=project, timeout=600).runs
    assert len(runs) == len(list(HERE.glob("_site/*.html")))
    failures = {name: run["failure"] for name, run in runs.items() if run["status"] != "passed"}
    assert not failures, json.dumps(failures, indent=2)
