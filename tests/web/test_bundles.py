import subprocess

from tests.support import ROOT


def test_the_committed_bundles_are_built_from_the_sources():
    done = subprocess.run(
        ["npm", "run", "--silent", "build", "--", "--check"], cwd=ROOT / "web", capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
