"""Real tools from npm, installed once into the user's cache folder."""

import shutil
import subprocess

import pytest
from filelock import FileLock
from platformdirs import user_cache_path


def installed(package):
    """The node_modules folder that holds it. The test is skipped where it cannot be had."""
    folder = user_cache_path("fast-browser-scenario-tests", ensure_exists=True) / package
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    with FileLock(f"{folder}.lock"):
        if not (folder / "complete").exists():
            command = ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", package]
            done = subprocess.run(command, capture_output=True, text=True, timeout=300)
            if done.returncode:
                pytest.skip(f"npm could not install {package}: {done.stderr[-300:]}")
            (folder / "complete").touch()
    return folder / "node_modules"
