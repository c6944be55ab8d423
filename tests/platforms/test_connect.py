"""`--connect`, against a real Playwright server and a real DevTools port."""

import re

import psutil
import pytest

from tests.faults.harness import endings
from tests.platforms.remote import TOKEN, kill, remote
from tests.support import cli

SITE = {
    "_site/index.html": "<p id=o></p><script>o.append(localStorage.seen ?? 'First visit'); localStorage.seen = 'Again'"
    "</script><a href=prices.txt download>Prices</a><label>File <input type=file "
    "onchange='files[0].text().then((text) => o.append(` got ${text}`))'></label>",
    "_site/prices.txt": "Lamp 20",
}
VISIT = (
    "steps: [{open: /}, {see: First visit}, {click: Prices, download: {contains: Lamp 20}},"
    " {upload: _site/prices.txt, into: File}, {see: got Lamp 20}]"
)
SERVED = "server: {static: _site}\n"


def test_the_pages_of_a_playwright_server_reach_this_machine_through_the_connection(start, site, tmp_path_factory):
    def caller(request):
        sockets = (each for each in psutil.net_connections() if tuple(each.laddr) == request.client_address)
        is_ours = psutil.Process(next(sockets).pid) in command.descendants()
        return 200, {}, "Through the connection" if is_ours else "From the browser itself"

    scenario = f"base_url: {site({'/': caller}).url}\nsteps: [{{open: /}}, {{see: Through the connection}}]"
    with remote("run-server", tmp_path_factory.mktemp("r")) as (address, process):
        command = start({"a.yaml": scenario}, ".", "--format=json", "--connect", address)
        assert endings(command.finish()) == {"a": "passed"}
        assert process.poll() is None


@pytest.mark.parametrize("kind", ["launchServer", "devtools"])
def test_runs_are_apart_and_the_browser_outlives_them_until_it_is_lost(kind, start, run, site, tmp_path_factory):
    with remote(kind, tmp_path_factory.mktemp("r")) as (address, process):
        files = {**SITE, "a.yaml": VISIT, "b.yaml": VISIT, "c.yaml": f"browser: firefox\n{VISIT}"}
        outcome = run(files, "--workers=1", "--connect", address, settings=SERVED)
        assert endings(outcome) == {"a": "passed", "b": "passed", "c": ("error", "browser", "browser_missing")}
        assert outcome.runs["a"]["browser"]["pid"] is None

        shop = site({"/": "Shop"})
        waits = {"waits.yaml": f"base_url: {shop.url}\nsteps: [{{open: /}}, {{see: Never}}]"}
        # A DevTools port is more often given by its HTTP address.
        second = re.sub(r"ws://([^/]+)/devtools/.*", r"http://\1", address)
        command = start(waits, "waits.yaml", "--format=json", env={"FAST_BROWSER_CONNECT": second})
        command.wait_for(lambda: shop.asked("/"))
        kill(process)
        lost = command.finish()
    assert (lost.code, endings(lost)) == (3, {"waits": ("error", "steps", "browser_exit")})
    assert "connection to the remote browser was lost" in lost.stdout
    assert address.rpartition("/")[2] not in outcome.stdout + outcome.stderr + lost.stdout + lost.stderr


def test_a_refused_address_is_explained_and_not_repeated(run, site, tmp_path):
    farm = site({"/": lambda request: (401, {}, f"Bad token in {request.path}")})
    address = f"{farm.url.replace('http', 'ws')}/?token={TOKEN}"
    outcome = run({"a.yaml": f"steps: [{{open: {farm.url}}}]"}, "--connect", address, "--report", "out.html")
    assert endings(outcome) == {"a": ("error", "browser", "browser_exit")}
    assert "401" in outcome.runs["a"]["failure"]["actual"]
    written = "".join(path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert TOKEN not in outcome.stdout + outcome.stderr + written


@pytest.mark.parametrize("address", [f"farm/?token={TOKEN}", f"ws://farm:port/{TOKEN}", f"ws://[{TOKEN}"])
def test_what_is_no_address_is_refused(address, tmp_path):
    outcome = cli("--connect", address, ".", cwd=tmp_path)
    said = outcome.stdout + outcome.stderr
    assert (outcome.code, "needs a whole address" in said, TOKEN in said) == (2, True, False)
