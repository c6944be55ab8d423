"""What a browser cannot do is refused before anything starts."""

import pytest

from fast_browser_scenario.browser.backends.capabilities import FIREFOX, REMOTE, REMOTE_FIREFOX, WEBKIT, Capability
from tests.faults.harness import endings
from tests.support import cli, write

ASKS_FOR = {
    Capability.ALLOWED_ORIGINS: "allowed_origins: ['${base_url}']",
    Capability.HEADERS: "headers: {X-Token: abc}",
    Capability.HTTP_AUTH: "http_auth: {username: ada, password: open sesame}",
    Capability.PROFILE: "profile: mine",
}
NOT_SETTINGS = (Capability.RECORD, Capability.PROVE, Capability.REDIRECT_MOCK)
NOT_STARTED = "server: {command: touch started}\n"
STEPS = "\nsteps: [{open: /}]\ncleanup: [{run: touch started}]"


def assert_each_is_refused(run, folder, support, *flags):
    lacking = [each for each in support.lacks if each not in NOT_SETTINGS]
    files = {f"{each.name}.yaml": f"name: Asks\n{ASKS_FOR.get(each, each)}{STEPS}" for each in lacking}
    outcome = run(files, *flags, settings=NOT_STARTED)
    assert (outcome.code, endings(outcome)) == (3, {each.name: ("error", "browser", "unsupported") for each in lacking})
    for each in lacking:
        failure = outcome.runs[each.name]["failure"]
        assert (failure["line"], failure["message"].partition(" does not work")[0]) == (2, each)
    assert not (folder / "started").exists()


def test_in_firefox(run, tmp_path):
    assert_each_is_refused(run, tmp_path, FIREFOX, "--browser", "firefox")


def test_in_webkit(run, tmp_path):
    assert_each_is_refused(run, tmp_path, WEBKIT, "--browser", "webkit")


def test_in_a_remote_browser(run, site, tmp_path):
    server = site({})
    assert_each_is_refused(run, tmp_path, REMOTE, "--connect", server.url)
    assert not server.requests


def test_in_a_remote_firefox(run, site, tmp_path):
    assert_each_is_refused(run, tmp_path, REMOTE_FIREFOX, "--connect", site({}).url, "--browser", "firefox")


def test_a_matrix_skips_that_browser_with_the_reason_and_keeps_chromium_s_baseline(run, site, tmp_path):
    shop = site({"/": "<h1>Shop</h1>"})
    scenario = "headers: {X-Token: abc}\nsteps: [{open: /}, {capture: shop, compare: layout}]\n"
    assert run({"a.yaml": scenario}, "--base-url", shop.url).code == 4
    assert cli("approve", cwd=tmp_path).code == 0
    outcome = run({"a.yaml": scenario + "matrix: {browser: [chromium, firefox]}"}, "--base-url", shop.url)
    chromium, firefox = outcome.report["scenarios"]
    assert (outcome.code, chromium["status"], firefox["status"]) == (0, "passed", "skipped")
    assert firefox["reason"].startswith("headers does not work in Firefox")


@pytest.mark.parametrize("words", [["record", "http://localhost", "--to", "new.yaml"], ["prove", "a.yaml"]])
def test_a_command_that_firefox_cannot_serve(words, tmp_path):
    write(tmp_path, {"a.yaml": NOT_STARTED + "steps: [{open: /}]"})
    outcome = cli(*words, "--browser", "firefox", cwd=tmp_path)
    assert (outcome.code, f"{words[0]} does not work in Firefox" in outcome.stdout + outcome.stderr) == (2, True)
