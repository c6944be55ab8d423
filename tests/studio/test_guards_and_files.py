"""Who may talk to the studio, which files it touches, and how. No browser is needed."""

import json
import sys

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.processes.watching import alive, eventually
from tests.studio.client import Refusal, started
from tests.support import cli, write

SECRET = "tulip-4471-harbour"
PLAIN = "steps:\n  - open: /\n"
FILES = {
    "outside.yaml": "private words: [\n",
    "project/fast-browser.yaml": """
        base_url: http://127.0.0.1:9
        secrets: {key: {file: scenarios/_data/key.json}}
        environments: {staging: {secrets: {key: {file: scenarios/_data/staging.json}}}}
    """,
    "project/scenarios/_data/staging.json": "another-secret",
    "project/scenarios/_data/key.json": SECRET,
    "project/scenarios/_flows/greet.yaml": "steps:\n  - see: Hello\n",
    "project/scenarios/_baselines/a/b.json": "{}",
    "project/scenarios/plain.yaml": f"name: Named {SECRET}\ntags: [smoke]\n{PLAIN}",
    "project/scenarios/broken.yaml": "steps:\n  - clik: Save\n",
    "project/notes.txt": "notes",
    "project/.hidden/a.yaml": PLAIN,
    # Stands in for the person's browser: it notes its address and its pid, and stays.
    "browser.py": """
        import os, sys, time
        open("../opened", "w").write(f"{sys.argv[1]} {os.getpid()}")
        time.sleep(600)
    """,
}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("studio"), FILES)
    (root / "project/scenarios/linked.yaml").symlink_to(root / "outside.yaml")
    (root / "project/scenarios/up").symlink_to(root)
    browser = f"{sys.executable} {root / 'browser.py'} %s"
    with started(root / "project", "studio", env={"BROWSER": f"env -u TMPDIR {browser}"}) as running:
        opened = root / "opened"
        running.opened, pid = eventually(lambda: opened.exists() and opened.read_text().split(), seconds=60)
        persons_browser = psutil.Process(int(pid))
        assert persons_browser not in running.command.descendants()
        yield running
        assert alive(persons_browser.pid)
        opener = persons_browser.parent()
        persons_browser.kill()
        eventually(lambda: not alive(opener.pid), seconds=60)


def test_it_listens_on_loopback_only(studio):
    processes = [psutil.Process(studio.command.pid), *studio.command.descendants()]
    assert {each.laddr.ip for process in processes for each in process.net_connections()} == {"127.0.0.1"}


def test_a_call_needs_the_token_the_host_and_the_origin(studio):
    body, other = json.dumps({"name": "Refused"}), f"other.test:{studio.address.port}"
    answers = [
        studio.ask("POST", "/wrong/api/create", body, Origin=studio.origin),
        studio.ask("POST", "api/create", body),
        studio.ask("POST", "api/create", body, Origin="null"),
        studio.ask("POST", "api/create", body, Origin=f"http://127.0.0.1:{studio.address.port + 1}"),
        studio.ask("POST", "api/create", body, Origin=f"http://{other}", Host=other),
        studio.ask("GET", "", Host=other),
        studio.ask("GET", "studio.js", Origin="http://other.test"),
        studio.ask("GET", "/"),
        studio.ask("GET", "/%C3%A9/"),
    ]
    assert [status for status, _, _ in answers] == [403] * len(answers)
    assert all(b"open the\nwhole address" in page for _, page, _ in answers)
    assert not list(studio.folder.rglob("refused*"))
    status, _, headers = studio.ask("GET", "")
    assert status == 200 and "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert "Set-Cookie" not in headers


@pytest.mark.parametrize("wrong", [{"path": "/wrong/"}, {"origin": None}, {"origin": "http://other.test"}])
def test_so_does_the_socket(studio, wrong):
    with pytest.raises(InvalidStatus, match="403"):
        studio.socket(**wrong)
    with studio.socket() as socket:
        socket.send("not JSON")
        assert json.loads(socket.recv(60))["live"] is None


def test_the_browsers_command_line_has_an_address_that_works_once(studio):
    assert studio.address.path not in studio.opened
    path = studio.opened.removeprefix(studio.origin)
    assert studio.ask("GET", path)[2]["Location"] == studio.url
    assert studio.ask("GET", path)[0] == 403


def test_a_wrong_address_leads_back_in(studio):
    assert studio.ask("GET", "some/old/page")[2]["Location"] == f"{studio.address.path}#/not-found"


@pytest.mark.parametrize(
    "name",
    [
        *("../outside.yaml", "{root}/outside.yaml", "scenarios/linked.yaml", "scenarios/up/outside.yaml", "a\0.yaml"),
        *("notes.txt", ".hidden/a.yaml", "scenarios/_data/key.json", "scenarios/_baselines/a/b.json"),
        "scenarios/_data/staging.json",
    ],
)
def test_other_files_are_neither_read_nor_written(studio, name):
    name = name.format(root=studio.folder.parent)
    calls = {"read": {}, "save": {"text": "", "version": ""}, "check": {"text": PLAIN}, "lastRun": {}}
    for call, more in calls.items():
        with pytest.raises(Refusal, match="only the scenarios, flows and settings"):
            studio.call(call, name=name, **more)
    assert (studio.folder.parent / "outside.yaml").read_text() == FILES["outside.yaml"]


def test_a_message_does_not_quote_a_file_outside(studio):
    checked = studio.call("check", name="scenarios/plain.yaml", text="steps:\n  - use: ../../outside.yaml\n")
    assert "outside the project" in checked["diagnostics"][0]["message"]
    assert "private words" not in json.dumps(checked)


def test_bad_calls_are_refused_in_words(studio):
    for call, arguments in [("read", {}), ("read", {"name": 3}), ("_follow", {"file": ""}), ("nothing", {})]:
        with pytest.raises(Refusal, match="did not understand"):
            studio.call(call, **arguments)
    with pytest.raises(Refusal, match="only while the run is paused"):
        studio.call("point", x=1, y=1, offers=True)
    with pytest.raises(Refusal, match=r"Nothing was started. Line 2 of scenarios/broken.yaml"):
        studio.call("runFiles", files=["scenarios/plain.yaml", "scenarios/broken.yaml"])


def test_the_suite(studio):
    suite = studio.call("suite")
    entries = {entry["file"]: entry for entry in suite["scenarios"]}
    assert "scenarios/linked.yaml" not in entries and SECRET not in json.dumps(suite)
    assert entries["scenarios/broken.yaml"]["mistake"] == 'Line 2: unknown step "clik"'
    assert [entries["scenarios/plain.yaml"][key] for key in ("name", "tags", "last")] == ["Named •••", ["smoke"], None]
    assert suite["other_files"] == ["fast-browser.yaml", "scenarios/_flows/greet.yaml"]


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("scenarios/plain.yaml", f"{PLAIN}  - clik: Save\n", 3),
        ("scenarios/_flows/greet.yaml", "inputs: {who: Ada}\nsteps:\n  - see: ${who}\n  - sea: It\n", 4),
        ("fast-browser.yaml", "viewport: phone\nviewprot: phone\n", 2),
        ("fast-browser.yaml", "environments:\n  staging:\n    setup: [clik: Save]\n", 3),
    ],
)
def test_each_kind_of_file_is_checked_as_it_is_typed(studio, name, text, line):
    assert [each["line"] for each in studio.call("check", name=name, text=text)["diagnostics"]] == [line]


def test_saving_keeps_the_files_manner_and_never_overwrites_another_change(studio):
    name, path = "scenarios/windows.yaml", studio.folder / "scenarios/windows.yaml"
    path.write_bytes(b"\xef\xbb\xbf# Mine\r\nsteps:\r\n    - open:   /   # home\r\n")
    path.chmod(0o640)
    stale = studio.call("read", name=name)
    studio.edit(name, "Mine", "Ours")
    assert path.read_bytes() == b"\xef\xbb\xbf# Ours\r\nsteps:\r\n    - open:   /   # home\r\n"
    assert path.stat().st_mode & 0o777 == 0o640

    refused = studio.call("save", name=name, text=PLAIN, version=stale["version"])
    assert refused["is_conflict"] and "Ours" in refused["file"]["text"] and b"Ours" in path.read_bytes()
    with pytest.raises(Refusal, match="limit of 1 MB"):
        studio.call("save", name=name, text="#" * 2**21, version=refused["file"]["version"])
    path.unlink()
    with pytest.raises(Refusal, match="renamed or deleted"):
        studio.call("save", name=name, text=PLAIN, version=refused["file"]["version"])
    assert not path.exists()


def test_a_new_scenario_gets_a_free_name_and_is_valid(studio):
    titles = ["Pay: ${now} #1", "pay now 1", "../../up", "fast browser", "_"]
    names = [studio.call("create", name=title)["name"] for title in titles]
    stems = ["pay-now-1", "pay-now-1-2", "up-2", "fast-browser-2", "unnamed"]
    assert names == [f"scenarios/{stem}.yaml" for stem in stems]
    assert cli("--check", *names, cwd=studio.folder).code == 0


def test_a_port_that_is_taken(studio):
    outcome = cli("studio", "--no-open", "--port", studio.address.port, cwd=studio.folder)
    assert outcome.code == 2 and "leave --port out" in outcome.stdout + outcome.stderr
