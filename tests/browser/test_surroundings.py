"""What a run takes from the machine around it: a proxy, a camera, a sandbox."""

import asyncio
import base64
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from fast_browser_scenario.browser.launch.options import LaunchOptions
from fast_browser_scenario.browser.launch.pool import BrowserPool
from fast_browser_scenario.browser.session.proxies import proxy_for
from tests.cli.project import project
from tests.support import cli, write


@pytest.fixture
def without_proxies(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    ("url", "server"),
    [
        ("http://shop.test/", "http://plain.test:3128"),
        ("https://shop.test/", "http://secure.test:3128"),
        ("https://notinner.test/", "http://secure.test:3128"),
        ("https://one.test/", "http://secure.test:3128"),
        *((f"http://{host}/", None) for host in ("localhost:1", "app.localhost", "127.0.0.2", "[::1]:1")),
        *(
            (f"http://{host}/", None)
            for host in ("inner.test", "a.INNER.test", "10.1.2.3", "one.test:81", "b.star.test")
        ),
    ],
)
def test_which_proxy_an_address_gets(without_proxies, monkeypatch, url, server):
    monkeypatch.setenv("http_proxy", "plain.test:3128")
    monkeypatch.setenv("HTTPS_PROXY", "http://ada:p%40ss@secure.test:3128/")
    monkeypatch.setenv("NO_PROXY", ".inner.test, 10.0.0.0/8,one.test:81,*.star.test")
    assert (proxy_for(url) or {}).get("server") == server


class Proxy(BaseHTTPRequestHandler):
    """It answers for the site itself, so nothing goes further than this machine."""

    def do_CONNECT(self):
        self.server.tunnels.append((self.path, self.headers["Proxy-Authorization"]))
        self.send_response(200)
        self.end_headers()
        self.close_connection = self.path != "shop.test:80"

    def do_GET(self):
        self.send_response(200)
        cookie = {"page": "old=1", "swap": "old=; Max-Age=0", "new": "new=2"}.get(self.path.rpartition("/")[2])
        for name, value in {"Content-Type": "text/html", "Set-Cookie": cookie or "other=3; Max-Age=0"}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(f"Cookies: {self.headers['Cookie']}.".encode())
        self.server.cookies[self.path] = self.headers["Cookie"]

    def log_message(self, *_):
        pass


def test_a_request_goes_through_the_proxy_with_the_browsers_cookies(without_proxies, tmp_path):
    steps = """
        base_url: http://shop.test
        steps:
          - open: /page
          - request: GET /swap
          - request: GET /new
          - open: /after
          - see: "Cookies: new=2."
    """
    project(tmp_path, {"a.yaml": steps, "local.yaml": "steps:\n  - request: GET /"})
    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        proxy.tunnels, proxy.cookies = [], {}
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        address = f"http://ada:p%40ss@127.0.0.1:{proxy.server_port}"
        try:
            outcome = cli(".", cwd=tmp_path, env={"http_proxy": address, "https_proxy": address})
        finally:
            proxy.shutdown()
    assert outcome.code == 0, outcome.stdout
    assert proxy.cookies["/swap"] == "old=1"
    assert proxy.tunnels.count(("shop.test:80", f"Basic {base64.b64encode(b'ada:p@ss').decode()}")) == 2
    assert not any("127.0.0.1" in host for host, _ in proxy.tunnels)


def test_only_a_run_that_asks_for_a_camera_gets_a_fake_one(tmp_path):
    page = """<body><script>
        navigator.mediaDevices.getUserMedia({video: true, audio: true}).then(
          (stream) => document.body.append("Filming with ", stream.getVideoTracks()[0].label),
          (error) => document.body.append("No camera: ", error.name))
    </script>"""
    files = {
        "_site/index.html": page,
        "with.yaml": "permissions: [camera, microphone]\nsteps: [open: /, see: Filming with fake_device_0]",
        "without.yaml": "steps: [open: /, see: No camera]",
    }
    outcome = cli(".", cwd=project(tmp_path, files))
    assert outcome.code == 0, outcome.stdout


@pytest.mark.parametrize("sandbox_starts", [True, False])
def test_a_person_gets_the_sandbox_or_is_told(tmp_path, sandbox_starts):
    # Whether the real sandbox starts depends on the machine, so the wrapper decides.
    wrapper = f"""
        #!/bin/sh
        case "$*" in *--no-sandbox*) echo off;; *) echo on;; esac >> {tmp_path}/starts
        {"" if sandbox_starts else 'case "$*" in *--no-sandbox*) ;; *) exit 1;; esac'}
        exec {shutil.which("chromium-headless-shell")} --no-sandbox "$@"
    """
    (write(tmp_path, {"browser": wrapper}) / "browser").chmod(0o755)
    warnings = []

    async def start():
        pool = BrowserPool(tmp_path / "browser")
        pool.prefer_sandbox(warnings.append)
        try:
            await pool.warm_up(LaunchOptions("chromium", headless=True, timeout=60))
        finally:
            await pool.close()

    asyncio.run(start())
    starts = (tmp_path / "starts").read_text().split()
    assert (starts, len(warnings)) == ((["on"], 0) if sandbox_starts else (["on", "off"], 1))
