"""The held-open run behind the editor, with a real browser."""

import base64
import json
import signal
import time

import pytest

from tests.studio.client import Refusal, Studio, started
from tests.studio.site import PLACES, project
from tests.support import cli

PASSWORD = "walnut-8830-ferry"
SCENARIOS = {
    "mend.yaml": """
        steps:
          - open: /
          - use: _flows/save.yaml
          - click: Delte  # typed in haste
            timeout: 1s
          - see: Deleted
          - click: More
            timeout: 1s
        cleanup:
          - run: touch cleaned
    """,
    "_flows/save.yaml": "steps:\n  - click: Save\n  - see: Saved Red 1\n",
    "open.yaml": "steps:\n  - open: /\n",
    "clock.yaml": "steps:\n  - open: /\n",
    "slow.yaml": "timeouts: {scenario: 3s}\nsteps:\n  - wait: 10ms\n  - wait: 10ms\n  - wait: 60s\n",
}


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with started(project(tmp_path_factory.mktemp("live"), SCENARIOS)) as running:
        yield running


def take(studio, name, suggestion):
    """As the editor does."""
    edit, text = suggestion["edit"], studio.call("read", name=name)["text"]
    lines = text.splitlines(keepends=True)
    start, end = (sum(map(len, lines[: edit[f"{at}line"] - 1])) + edit[f"{at}column"] - 1 for at in ("", "end_"))
    studio.edit(name, text, text[:start] + edit["text"] + text[end:])
    return studio.run(name, "only_line", edit["line"])


def last_status(studio, name):
    last = next(entry["last"] for entry in studio.call("suite")["scenarios"] if entry["file"] == name)
    return last and last["status"]


def click(socket, name):
    x, y = PLACES[name]
    for kind in ("down", "up"):
        socket.send(json.dumps({"kind": kind, "x": x, "y": y}))


def finds(studio, step):
    """Waits until the step's target is on the live page."""
    text, deadline = f"steps:\n  - open: /\n  - {step}\n", time.monotonic() + 60
    while not ((found := studio.call("find", text=text, line=3)) and found["is_found"]):
        assert time.monotonic() < deadline, found
    return found


def test_pause_mend_and_go_on(studio):
    name = "scenarios/mend.yaml"
    run = studio.run(name, "all")
    assert (run["stage"], run["verdict"], run["failed_line"]) == ("paused", "failed", 4)
    assert last_status(studio, name) == "failed"
    assert not (studio.folder / "scenarios/cleaned").exists()

    run = take(studio, name, run["suggestions"][0])
    assert (run["failure"]["code"], run["verdict"]) == ("unexpected_dialog", None)
    run = take(studio, name, run["suggestions"][0])
    assert (run["failure"], run["next_line"]) == (None, 7)
    assert (
        "  - click: Delete  # typed in haste\n    timeout: 1s\n    dialog: accept\n"
        in (studio.folder / name).read_text()
    )

    studio.edit(name, "steps:", "# Two more\n# lines\nsteps:")
    run = studio.run(name, "rest")
    assert run["failure"]["code"] == "ambiguous" and len(run["suggestions"]) == 2
    run = take(studio, name, run["suggestions"][1])
    assert (run["stage"], run["failure"], run["next_line"], run["verdict"]) == ("paused", None, None, None)
    assert [step["line"] for step in run["steps"] if step["status"] == "passed"] == [4, 5, 5, 6, 9, 10]
    assert last_status(studio, name) == "failed", "only a clean run counts"

    studio.edit(name, "timeout: 1s", "timeout: 30s")
    run = studio.run(name, "all")
    assert (run["stage"], run["verdict"], last_status(studio, name)) == ("ended", "passed", "passed")
    assert (studio.folder / "scenarios/cleaned").exists()

    pressed = next(step for step in studio.call("lastRun", name=name)["steps"] if step["summary"] == "click Save")
    assert studio.ask("GET", pressed["picture"])[1].startswith(b"\xff\xd8")
    assert [(box["y"], box["height"]) for box in pressed["outlines"]] == [(200, 40)]


def test_the_deadline_waits_while_the_run_is_paused(studio):
    name = "scenarios/slow.yaml"
    assert studio.run(name, "next")["next_line"] == 4
    time.sleep(3.2)
    run = studio.run(name, "next")
    assert (run["failure"], run["next_line"]) == (None, 5)
    studio.call("stop")
    assert studio.until(lambda state: state["live"]["stage"] == "ended")["live"]["verdict"] is None
    assert last_status(studio, name) is None
    with pytest.raises(Refusal, match="no longer open"):
        studio.run(name, "rest")


def test_pointing_and_using_the_page(studio):
    name = "scenarios/open.yaml"
    assert studio.run(name, "to_line", 2)["stage"] == "paused"
    offered = {
        place: [offer["step"] for offer in studio.call("point", x=x, y=y, offers=True)["offers"]]
        for place, (x, y) in PLACES.items()
    }
    assert offered["heading"][0] == "- see: Desk <img src=x onerror=alert(1)>\n"
    assert offered["colour"][:2] == ["- select: Red\n  from: Colour\n", "- select: Blue\n  from: Colour\n"]
    assert offered["terms"][0] == "- check: I agree\n"
    assert offered["save"][0] == "- click: Save\n"
    assert offered["frame"][0] == "- click: Ask\n  in: {frame: Help}\n"
    assert finds(studio, "{click: Ask, in: {frame: Help}}")["boxes"] == [{"x": 0, "y": 280, "width": 300, "height": 36}]
    missed = studio.call("find", text="steps:\n  - open: /\n  - fill: {Nmae: Ada}\n", line=3)
    assert (missed["is_found"], missed["suggestions"][0]["label"]) == (False, "Use “Name”")

    x, y = PLACES["password"]
    written = studio.call("writeFill", x=x, y=y, value=PASSWORD)
    assert written["text"] == "- fill:\n    Password: ${secrets.password}\n"
    kept = studio.folder / "scenarios" / written["secrets"][0]["file"]
    assert (kept.read_text(), kept.stat().st_mode & 0o777) == (PASSWORD, 0o600)

    with studio.socket() as socket:
        click(socket, "name")
        for gesture in ({"kind": "text", "text": "Adam"}, {"kind": "key", "text": "Backspace"}):
            socket.send(json.dumps(gesture))
        click(socket, "colour")
        page = studio.until(lambda state: state["live"]["page"]["open_list"])["live"]["page"]
        assert page["open_list"]["options"] == ["Red", "Blue"]
        studio.call("chooseOption", index=1)
        click(socket, "save")
        finds(studio, "see: Saved Ada Blue")

        click(socket, "delete")
        assert (
            studio.until(lambda state: state["live"]["page"]["dialog"])["live"]["page"]["dialog"]["message"]
            == "Really?"
        )
        studio.call("answerDialog", accept=False, answer="")
        finds(studio, "see: Kept")

        click(socket, "file")
        studio.until(lambda state: state["live"]["page"]["wants_file"])
        studio.call("chooseFiles", files=[["me.txt", "text/plain", base64.b64encode(b"me").decode()]])
        finds(studio, "see: Got me.txt")
        while isinstance(frame := socket.recv(60), str):
            pass
        assert frame.startswith(b"\xff\xd8")

    with pytest.raises(Refusal, match="Type a path"):
        studio.call("goTo", address=f"file://{studio.folder}/fast-browser.yaml")
    studio.call("goTo", address="/#one")
    studio.until(lambda state: state["live"]["page"]["address"].startswith("/#"))

    # A secret that the file declares only now is known to the open run, and masked from then on.
    studio.edit(name, "steps:", f"secrets: {{password: {{file: {kept.relative_to(kept.parent.parent)}}}}}\nsteps:")
    studio.edit(
        name,
        "/\n",
        '/\n  - fill: {Password: "${secrets.password}"}\n  - click: Save\n  - {see: Saved no, timeout: 1s}\n',
    )
    run = studio.run(name, "rest")
    told = json.dumps([run, studio.call("point", x=60, y=370, offers=True)], ensure_ascii=False)
    assert run["failed_line"] == 6 and "•••" in told and PASSWORD not in told


def test_a_recording_keeps_its_password_apart_and_is_not_lost_to_another_run(studio):
    (studio.folder / "scenarios/record.yaml").write_text("steps:\n  - open: /\n")
    studio.run("scenarios/record.yaml", "next")
    studio.call("record")
    with studio.socket() as socket:
        click(socket, "password")
        socket.send(json.dumps({"kind": "text", "text": "pear-7719-canal"}))
        click(socket, "save")
        shown = studio.until(lambda state: "Save" in state["live"]["recording"]["text"])
    with pytest.raises(Refusal, match="Finish it first"):
        studio.run("scenarios/open.yaml", "all")
    written = studio.call("stopRecording")
    assert written["text"] == "- fill:\n    Password: ${secrets.password}\n- click: Save\n"
    assert (studio.folder / "scenarios" / written["secrets"][0]["file"]).read_text() == "pear-7719-canal"
    assert "pear" not in json.dumps(shown)


def test_the_page_under_test_cannot_reach_the_studio(studio):
    """Not even one that has somehow learned the token."""
    script = f"""<script>
        const address = "{studio.url.replace("http", "ws")}socket";
        const socket = new Promise((end) => Object.assign(new WebSocket(address),
            {{onopen: () => end("open"), onerror: () => end("refused")}}));
        const call = fetch("{studio.url}api/create",
            {{method: "POST", mode: "no-cors", body: '{{"name": "Planted"}}'}});
        Promise.allSettled([socket, call]).then(([{{value}}]) => document.body.append("The socket was " + value));
    </script><body>"""
    (studio.folder / "site/other.html").write_text(script)
    (studio.folder / "scenarios/other.yaml").write_text(
        "steps:\n  - open: /other.html\n  - see: The socket was refused\n"
    )
    (studio.folder / "scenarios/fails.yaml").write_text("steps:\n  - open: /\n  - {see: Nothing, timeout: 10ms}\n")
    studio.call("runFiles", files=["scenarios/other.yaml", "scenarios/fails.yaml"])
    with pytest.raises(Refusal, match="Scenarios are running"):
        studio.run("scenarios/open.yaml", "all")
    batch = studio.until(lambda state: not state["batch"]["is_running"])["batch"]
    assert dict(batch["finished"]) == {"scenarios/other.yaml": "passed", "scenarios/fails.yaml": "failed"}
    assert not list(studio.folder.rglob("planted*"))
    assert "fails" in cli("--failed", "--list", cwd=studio.folder).stdout, "the command line shares its results"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_leaves_nothing_running(tmp_path, number):
    server = "server: {command: 'python3 -m http.server ${port} --bind 127.0.0.1'}\n"
    studio = Studio(project(tmp_path, {"a.yaml": f"{server}steps: [open: /]\ncleanup: [run: touch cleaned]\n"}))
    try:
        assert studio.run("scenarios/a.yaml", "next")["stage"] == "paused"
        assert studio.command.find("http.server") and studio.command.find("--headless")
    finally:
        studio.command.process.send_signal(number)
        studio.command.finish(grace=60 if number == signal.SIGKILL else 0)
    assert (tmp_path / "scenarios/cleaned").exists() == (number == signal.SIGINT)


def test_run_to_here_starts_again_for_a_step_that_the_open_run_is_not_set_up_for(studio):
    name = "scenarios/clock.yaml"
    assert studio.run(name, "to_line", 2)["stage"] == "paused"
    studio.edit(name, "  - open: /\n", "  - open: /\n  - clock: 2031-03-04T09:00\n")
    with pytest.raises(Refusal, match="Use Run to here"):
        studio.run(name, "next")
    assert [step["status"] for step in studio.run(name, "to_line", 3)["steps"]] == ["passed", "passed"]
