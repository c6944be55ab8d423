"""`init` on a real project of each framework, as far as a click that needs the project's script.

Too slow for CI, so pytest collects it only by name: `pytest tests/trials/frameworks.py`. It installs the newest release
of each npm package, which needs a current Node.js, and uses Debian's `ruby-railties`, `ruby-actionpack`, `puma` and
`php-laravel-framework`.
"""

import subprocess
import sys

import pytest

from tests.support import cli, write
from tests.trials.projects import PROJECTS


@pytest.mark.parametrize("kind", PROJECTS)
def test_init_then_a_click_works(tmp_path, monkeypatch, kind):
    monkeypatch.setenv("PATH", sys.executable.rpartition("/")[0], prepend=":")
    for name in ("NEXT", "ASTRO"):
        monkeypatch.setenv(f"{name}_TELEMETRY_DISABLED", "1")
    files = PROJECTS[kind]
    write(tmp_path, files)
    for program in tmp_path.glob("bin/*"):
        program.chmod(0o755)
    if "package.json" in files:
        subprocess.run(["npm", "install", "--no-audit", "--no-fund"], cwd=tmp_path, check=True)
    if "requirements.txt" in files:
        subprocess.run([sys.executable, "-m", "venv", ".venv"], cwd=tmp_path, check=True)
        subprocess.run([".venv/bin/pip", "install", "-qr", "requirements.txt"], cwd=tmp_path, check=True)
    assert f"Found {kind}." in cli("init", cwd=tmp_path).stdout
    write(tmp_path, {"scenarios/click.yaml": "steps:\n  - open: /\n  - click: Add\n  - see: Added\n"})
    outcome = cli("scenarios", "--workers=1", cwd=tmp_path, timeout=600)
    assert (outcome.code, "2 passed" in outcome.stdout) == (0, True), outcome.stdout
