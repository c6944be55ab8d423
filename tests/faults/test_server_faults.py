import json
import shlex
import socket
import sys

from tests.faults.harness import endings, evidence, unruly
from tests.processes.watching import UNRULY, alive, has_ipv6, pids_in

VISIT = "steps: [{open: /}, {see: Unruly}]"


def test_each_unruly_server_ends_as_it_should(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        outcome = run(
            {
                "exits.yaml": f"server: {unruly('exit', 'grandchild')}\n{VISIT}",
                "deaf.yaml": f"server: {unruly('deaf')}\ntimeouts: {{server: 1s}}\n{VISIT}",
                "stubborn.yaml": f"server: {unruly('stubborn', 'grandchild', 'untagged')}\n{VISIT}",
                "floods.yaml": f"server: {unruly('flood', per='scenario')}\nsteps: [{{open: /}}, evidence]",
                "ipv6.yaml": f"server: {unruly('ipv6' if has_ipv6() else 'ipv4')}\n{VISIT}",
                "taken.yaml": f"server: {unruly(port=stranger.getsockname()[1])}\n{VISIT}",
                "unprepared.yaml": f"server: {unruly(prepare='false')}\n{VISIT}",
            },
            "--workers=3",
            env={"PIDS": str(tmp_path / "pids")},
        )
        socket.create_connection(stranger.getsockname()).close()
    assert outcome.code == 3
    assert endings(outcome) == {
        "exits": ("error", "server", "server_exit"),
        "deaf": ("error", "server", "server_not_ready"),
        "stubborn": "passed",
        "floods": "passed",
        "ipv6": "passed",
        "taken": ("error", "server", "port_taken"),
        "unprepared": ("error", "server", "prepare_failed"),
    }
    assert "no database" in (tmp_path / evidence(outcome.runs["exits"], "server_log")["path"]).read_text()
    assert evidence(outcome.runs["exits"], "screenshot")["status"] == "unavailable"
    assert evidence(outcome.runs["floods"], "server_log")["status"] == "partial"
    assert not any(map(alive, pids_in(tmp_path / "pids")))


def test_a_server_that_dies_mid_run_is_an_error_and_is_started_again(run, tmp_path):
    wrapped = json.dumps({"command": ["sh", "-c", f"{shlex.join(UNRULY)}; sleep 300"]})
    dies = "steps: [{open: /}, {click: Die}, {see: Never}]\ncleanup: [{run: touch cleaned}]"
    outcome = run(
        {
            "a.yaml": f"server: {unruly()}\n{dies}",
            "b.yaml": f"server: {unruly()}\n{VISIT}",
            "c.yaml": f"server: {wrapped}\nsteps: [{{open: /die}}]",
            "d.yaml": f"server: {wrapped}\n{VISIT}",
        },
        "--workers=1",
    )
    died = ("error", "steps", "server_exit")
    assert (outcome.code, endings(outcome)) == (3, {"a": died, "b": "passed", "c": died, "d": "passed"})
    assert "status 9" in outcome.runs["a"]["failure"]["message"]
    assert "stopped listening" in outcome.runs["c"]["failure"]["message"]
    assert (tmp_path / "cleaned").exists()


def test_npm_run_dev_with_a_detached_grandchild(run, tmp_path):
    outcome = run(
        {
            "_app/package.json": '{"scripts": {"dev": "node dev.js"}}',
            "_app/dev.js": """
                const helper = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "ignore" });
                require("fs").writeFileSync("pids", `${process.pid} ${helper.pid}`);
                require("http").createServer((_, answer) => answer.end("Unruly")).listen(process.env.PORT, "localhost");
            """,
            "a.yaml": f"server: {{command: npm run dev, cwd: _app}}\n{VISIT}",
        },
        env={"NODE_DISABLE_COMPILE_CACHE": "1", "npm_config_update_notifier": "false"},
    )
    assert outcome.code == 0
    assert [alive(pid) for pid in pids_in(tmp_path / "_app/pids")] == [False, False]


def test_a_stranger_left_on_the_port_survives_and_the_exit_is_3(start, site):
    strangers = []

    def take_the_port(request):
        strangers.append(socket.create_server(("127.0.0.1", int(request.path.partition("?")[2]))))
        return 200, {}, ""

    helper = site({"/take": take_the_port})
    server = json.dumps({"command": ["sh", "-c", f"{shlex.join(UNRULY)} & echo $! > pid; sleep 300"]})
    steps = f"""
        - run: sh -c 'kill -9 $(cat pid); while grep -qs "^State:.[^Z]" /proc/$(cat pid)/status; do :; done'
        - wait: 1s
        - request: GET {helper.url}/take?${{port}}"""
    outcome = start({"a.yaml": f"server: {server}\nsteps:{steps}"}, ".", "--format=json").finish()
    with strangers[0] as stranger:
        assert (outcome.code, outcome.report["cleanup"]["ports_left"]) == (3, [stranger.getsockname()[1]])
        assert "left alone" in outcome.report["cleanup"]["processes_left"][0]["reason"]


def test_cleanup_does_what_it_can_when_the_server_never_started(run, tmp_path):
    cleanup = "cleanup: [{open: /}, {run: 'touch ${port}'}, {run: 'false'}, {run: touch %s}]"
    outcome = run(
        {
            "exits.yaml": f"server: {unruly('exit')}\n{VISIT}\n{cleanup % 'cleaned'}",
            "no-secret.yaml": f"server: {unruly()}\nsecrets: {{key: {{env: NOT_SET}}}}\n"
            f"steps: [{{type: '${{secrets.key}}'}}]\n{cleanup % 'never-began'}",
        }
    )
    exits = outcome.runs["exits"]
    assert (outcome.code, endings(outcome)["exits"]) == (3, ("error", "server", "server_exit"))
    assert [step["status"] for step in exits["steps"]] == ["skipped", "skipped", "failed", "passed"]
    assert [failure["code"] for failure in exits["cleanup"]["failures"]] == ["command_failed"]
    assert (tmp_path / "cleaned").exists()
    assert not (tmp_path / "never-began").exists()


def test_a_server_may_work_in_its_scratch_folder_or_serve_it(run):
    prepare = "prepare: [\"sh -c 'echo Made here > ${scratch}/index.html'\"]"
    command = json.dumps([sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "${port}"])
    visit = "steps: [{open: /}, {see: Made here}]"
    outcome = run(
        {
            "cwd.yaml": f"server: {{cwd: '${{scratch}}', command: {command}, {prepare}}}\n{visit}",
            "static.yaml": f"server: {{static: '${{scratch}}', {prepare}}}\n{visit}",
        }
    )
    assert endings(outcome) == {"cwd": "passed", "static": "passed"}
