"""The package works away from its checkout, with its schemas and in-page scripts."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import ROOT, write

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
PROJECT = {
    "site/index.html": "<!doctype html><title>Shop</title><button onclick=\"this.after('Thank you')\">Buy</button>",
    "buy.yaml": """
        server: {static: site}
        timeouts: {step: 30s, browser: 60s}
        steps: [{open: /}, {click: Buy}, {see: Thank you}]
        """,
}


def from_a_wheel(source):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", source / "dist", source], check=True)
    return next((source / "dist").glob("*.whl"))


def from_a_git_url(source):
    for arguments in (["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "All"]):
        subprocess.run(["git", *arguments], cwd=source, check=True, capture_output=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("requirement", [from_a_wheel, from_a_git_url])
def test_an_install_runs_a_scenario(requirement, tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "reports", "tests", "node_modules")
    shutil.copytree(ROOT, source, symlinks=True, ignore=left_out)
    subprocess.run([*PIP, "install", "--no-deps", "--target", installed, requirement(source)], check=True)
    shutil.rmtree(source)

    def run(*command):
        environment = {**os.environ, "PYTHONPATH": str(installed)}
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True, check=True).stdout

    project = write(tmp_path / "project", PROJECT)
    assert str(installed) in run(sys.executable, "-c", "import fast_browser_scenario as it; print(it.__file__)")
    report = run(installed / "bin/fast-browser-scenario", "buy.yaml", "--format", "json", "--report", "out.html")
    assert json.loads(report)["counts"]["passed"] == 1
    assert "buy.yaml" in (project / "out.html").read_text()
    shipped = {path.name for path in (installed / "fast_browser_scenario/schemas").glob("*.json")}
    assert shipped == {path.name for path in (ROOT / "schemas").glob("*.json")} > {"scenario.schema.json"}


def test_every_dependency_is_locked():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [text for extra in project["optional-dependencies"].values() for text in extra]
    wanted = {canonicalize_name(Requirement(text).name) for text in [*project["dependencies"], *extras]}
    lock = (ROOT / "requirements-dev.txt").read_text()
    locked = {line.partition("==")[0] for line in lock.splitlines()}
    assert wanted - locked == {project["name"]}, "run scripts/lock"
    assert "://" not in lock
