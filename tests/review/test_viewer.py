"""The real `view` command, on a real run of the example shop."""

import http.client
import json
import re
import shutil
import signal
import subprocess
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support import COMMAND, ROOT, cli, write

IN_A_BROWSER = """
    timeouts: {step: 20s}
    fail_on: [page_error, console_error, failed_request]
    steps:
      - open: ${url}
      - see: [breaks its change contract, nav grew 8 px taller, "<b>Shop</b>"]
      - see_layout: {img: Before}
        left_of: {img: This run, in: {group: Capture shop}}
      - click: Slider
      - fill: {How much of the baseline to show: 20}
      - expect: {css: .pane.after, in: {group: Capture shop}}
        style: {clip-path: inset(0px 0px 0px 20%)}
      - click: Diff
      - see: {img: "Changed pixels, in red"}
      - not_see: {img: Before}
      - not_see: {css: .picked}
      - click: {css: ".pane.design [data-target=buy]"}
      - see: {css: ".pane.after .picked[data-target=buy]"}
      - click: Approve
        nth: 1
      - see: [Approved, supersedes]
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = shutil.copytree(ROOT / "scenarios" / "layout", tmp_path_factory.mktemp("view") / "shop")
    style, scenario = folder / "_site/style.css", folder / "baseline.yaml"
    style.write_text(style.read_text().replace("nav { height: 64px", "nav { height: 72px"))
    scenario.write_text(re.sub("name: .*", "name: <b>Shop</b>", scenario.read_text()))
    assert cli(".", "--change", "_changes/wider-button.yaml", cwd=folder).code == 1
    return folder


@pytest.fixture(scope="module")
def address(shop):
    with subprocess.Popen([*COMMAND, "view"], cwd=shop, stdout=subprocess.PIPE, text=True) as viewer:
        try:
            url = viewer.stdout.readline().split()[-1]
            assert [each.laddr.ip for each in psutil.Process(viewer.pid).net_connections()] == ["127.0.0.1"]
            yield urlsplit(url)
        finally:
            viewer.terminate()
    assert viewer.returncode == 128 + signal.SIGTERM


def ask(address, method, path, **headers):
    connection = http.client.HTTPConnection(address.netloc, timeout=60)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def run_of(shop):
    return next((shop / "reports").glob("*/report.json")).parent


def test_an_approval_needs_the_token_the_host_and_the_origin(shop, address):
    baselines = {path: path.read_bytes() for path in shop.glob("_baselines/*/*")}
    button, own = f"{address.path}{run_of(shop).name}/approve/0", f"http://{address.netloc}"
    other = f"other.test:{address.port}"
    assert [
        ask(address, "POST", button.replace(address.path, "/wrong/"), Origin=own)[0],
        ask(address, "POST", button)[0],
        ask(address, "POST", button, Origin="http://other.test")[0],
        ask(address, "POST", button, Origin=f"http://{other}", Host=other)[0],
        ask(address, "GET", address.path, Host=other)[0],
        ask(address, "GET", "/")[0],
        ask(address, "GET", button)[0],
    ] == [403] * 6 + [404]
    assert {path: path.read_bytes() for path in shop.glob("_baselines/*/*")} == baselines


def test_only_pictures_inside_the_run_are_served(shop, address):
    run = run_of(shop)
    base = f"{address.path}{run.name}"
    assert ask(address, "GET", f"{base}/picture/0")[1].startswith(b"\x89PNG")
    for path in ("report.json", "../../_design/shop.png", "picture/..%2f..%2f_design%2fshop.png", "picture/99"):
        assert ask(address, "GET", f"{base}/{path}")[0] == 404

    copy = shutil.copytree(run, run.with_name("linked"))
    (copy / ".fast-browser-run").write_text(json.dumps({"name": "linked", "created_ns": 0}))
    for picture in copy.rglob("*.png"):
        picture.unlink()
        picture.symlink_to(shop / "_design/shop.png")
    assert ask(address, "GET", f"{address.path}linked/picture/0")[0] == 404
    (copy / "report.json").write_text("{")
    assert b"corrupt" in ask(address, "GET", f"{address.path}linked")[1]
    shutil.rmtree(copy)


def test_in_a_browser(shop, address, tmp_path):
    outcome = cli("a.yaml", "--var", f"url={address.geturl()}", cwd=write(tmp_path, {"a.yaml": IN_A_BROWSER}))
    assert outcome.code == 0, outcome.stdout
    assert cli("approve", "baseline.yaml", cwd=shop).stdout.startswith("Unchanged")
