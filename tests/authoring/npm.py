"""Real tools from npm, installed once into the user's cache folder."""

import subprocess

from filelock import FileLock
from platformdirs import user_cache_path


def installed(package):
    """The node_modules folder that holds it. The test fails when it cannot be installed."""
    folder = user_cache_path("fast-browser-scenario-tests", ensure_exists=True) / package
    with FileLock(f"{folder}.lock"):
        if not (folder / "complete").exists():
            command = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", package]
            done = subprocess.run(command, capture_output=True, text=True, timeout=300)
            assert done.returncode == 0, f"npm could not install {package}: {done.stderr[-300:]}"
            (folder / "complete").touch()
    return folder / "node_modules"
