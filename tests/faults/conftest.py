import pytest

from fast_browser_scenario.core.results import Report
from tests.browsers import DRIVERS
from tests.faults.harness import PATIENT, Command, Site
from tests.support import write


@pytest.fixture
def start(tmp_path):
    """Writes the files and starts the command in their folder. Its `finish` takes the census."""
    commands = []

    def start(files, *arguments, settings="", **options):
        write(tmp_path, {"fast-browser.yaml": PATIENT + settings, **files} if files else {})
        commands.append(Command(arguments, tmp_path, **options))
        return commands[-1]

    yield start
    for command in commands:
        command.abandon()


@pytest.fixture
def run(start):
    """Runs all the files to the end, and checks that the report is valid and tells of no leftover."""

    def run(files, *arguments, **options):
        outcome = start(files, ".", "--format", "json", *arguments, **options).finish()
        report = Report.model_validate(outcome.report)
        assert (report.exit_code, report.cleanup.status) == (outcome.code, "passed")
        assert outcome.code != 2, report.diagnostics
        return outcome

    return run


@pytest.fixture(params=DRIVERS)
def each_driver(request, monkeypatch):
    monkeypatch.setenv("FAST_BROWSER_DRIVER", request.param)


@pytest.fixture
def site():
    sites = []

    def site(pages):
        sites.append(Site(pages))
        return sites[-1]

    yield site
    for each in sites:
        each.shutdown()
        each.server_close()
