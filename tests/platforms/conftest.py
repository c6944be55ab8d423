from tests.faults.conftest import run, site, start  # noqa: F401
