"""`mcp`, through the SDK's own client and over real pipes."""

import asyncio
import base64
import io
import json
import os
import signal
import subprocess
import textwrap
from contextlib import asynccontextmanager

import psutil
import pytest
from mcp import Client, StdioServerParameters, stdio_client
from PIL import Image

from tests.cli.project import SETTINGS, project
from tests.processes.watching import alive, eventually
from tests.support import COMMAND, write

SECRET = "it's-open-sesame"
PAGE = f"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Tasks</title>
<h1>Tasks</h1>
<p style="font-size: 60px; color: red">Key: <b>{SECRET[:6]}</b>{SECRET[6:]}</p>
<p hidden>Not shown</p><p style="opacity: 0">Not seen <a href="#x">either</a></p>
<label>Task <input id="task" required></label> <label>Password <input type="password" value="hunter2"></label>
<label>Size <select><option>Small<option>Large</select></label>
<label><input type="checkbox" style="opacity: 0"> Urgent</label> <label>Photo <input type="file"></label>
<button onclick="add(task.value)">Add</button> <button onclick="ask.showModal()">Clear</button>
<button onclick="setTimeout(() => broken())">Break</button> <button>Copy {SECRET}</button>
<table id="list"></table>
<dialog id="ask" aria-label="Sure?"><button onclick="ask.close()">Keep them</button></dialog>
<iframe title="Help" srcdoc="<p>Ask us</p><button>Add</button>"></iframe>
<script>
  const add = (name) => list.insertRow().insertAdjacentHTML("beforeend", `<td>${{name}}<td><button>Delete</button>`);
  add("Milk");
</script>"""
WITH_SECRET = SETTINGS + "secrets: {key: {file: _key.txt}}\ncleanup:\n  - run: touch cleaned\n"


@pytest.fixture
def folder(tmp_path):
    return project(tmp_path / "shop", {"fast-browser.yaml": WITH_SECRET, "_site/index.html": PAGE, "_key.txt": SECRET})


class Agent:
    def __init__(self, client):
        self.client = client

    async def does(self, tool, fails=False, **arguments):
        result = await self.client.call_tool(tool, arguments)
        text = result.content[0].text
        assert result.is_error == fails, text
        assert "sesame" not in text and "hunter2" not in text
        return text

    async def cannot(self, tool, **arguments):
        return await self.does(tool, fails=True, **arguments)


@asynccontextmanager
async def agent_in(folder):
    command, *arguments = [*COMMAND, "mcp", str(folder)]
    server = StdioServerParameters(command=command, args=arguments, cwd=folder.parent, env=dict(os.environ))
    async with Client(stdio_client(server)) as client:
        yield Agent(client)


def test_an_agent_writes_a_scenario_that_replays(folder):
    async def work():
        async with agent_in(folder) as agent:
            page = await agent.does("open", address="/", settings="viewport: 900x900")
            assert page.partition("/)\n")[2] == textwrap.dedent("""\
                heading "Tasks"
                "Key: •••"
                - fill: {Task: …}  # textbox, required
                - fill: {Password: …}  # textbox, password
                - {select: …, from: Size}  # combobox, holds "Small", options: Small | Large
                - check: Urgent  # checkbox, unchecked
                - {upload: …, into: Photo}  # button
                - click: Add  # button
                - click: Clear  # button
                - click: Break  # button
                - click: Copy •••  # button
                table
                  row "Milk"
                    - click: Delete  # button
                {frame: Help}
                  "Ask us"
                  - {click: Add, in: {frame: Help}}  # button""")
            assert "(no such lines)" in await agent.does("describe", find="open-ses")
            picture = (await agent.client.call_tool("screenshot", {})).content[0]
            colours = Image.open(io.BytesIO(base64.b64decode(picture.data))).crop((200, 0, 900, 900)).getcolors(1 << 24)
            assert not any(r > 220 and g < 40 and b < 40 for _, (r, g, b) in colours)

            added = await agent.does("try_steps", steps='[{"fill": {"Task": "007"}}, {"click": "Add"}]')
            assert 'row "007"' in added and "Milk" not in added
            found = await agent.does("describe", find="milk")
            assert found.endswith('table\n  row "Milk"\n    - {click: Delete, in: {row: Milk}}  # button')

            failed = await agent.cannot("try_steps", steps="- click: Clear\n- click: Keep thm\n  timeout: 300ms")
            assert 'did you mean "Keep them"?' in failed and "Kept: 4 steps" in failed
            assert failed.endswith('dialog "Sure?"\n  - click: Keep them  # button')
            await agent.does("try_steps", steps="click: Keep them")
            assert "broken is not defined" in await agent.cannot("try_steps", steps="click: Break")
            await agent.does("drop_steps", numbers=[4, 5])
            later = "# The zeros stay.\n- see: 007\n- clock: 2031-03-04 10:00"
            assert "restart: true" in await agent.cannot("try_steps", steps=later)
            await agent.does("try_steps", steps=later, restart=True)

            await agent.does("save", file="add.yaml", name="A task is added")
            assert "no problems" in await agent.does("check")
            assert "1 passed" in await agent.does("run", paths=["add.yaml"])

    asyncio.run(work())
    assert (folder / "add.yaml").read_text() == textwrap.dedent("""\
        name: A task is added
        viewport: 900x900
        steps:
          - open: /
          - fill:
              Task: '007'
          - click: Add
          # The zeros stay.
          - see: 007
          - clock: 2031-03-04 10:00
        """)
    assert [path.name for path in folder.parent.iterdir()] == ["shop"]


def test_an_agent_mends_a_scenario_and_stays_inside_the_project(folder):
    broken = "# Ours.\r\nsteps:\r\n- use: _start.yaml\r\n- click: Append  # renamed\r\n  timeout: 300ms\r\n"
    rest = "\r\n# Still there.\r\n- see:   Milk\r\ntags: [smoke]\r\n"
    write(
        folder, {"old.yaml": (broken + rest).encode(), "_start.yaml": "steps: [{open: /}, {see: Tasks}]", ".env": "A"}
    )
    outside = write(folder.parent, {"other.yaml": "steps: [{see: sesame}]"}) / "other.yaml"
    (folder / "_link.yaml").symlink_to(outside)

    async def work():
        async with agent_in(folder) as agent:
            assert "Use open first" in await agent.cannot("describe")
            assert "Waiting: 2, from\n  2. - click: Append" in await agent.cannot("open", file="old.yaml")
            for steps in [
                *(f"use: {name}" for name in ("../other.yaml", "_link.yaml")),
                *(f"{{upload: '{name}', into: Photo}}" for name in (outside, ".env", "_key.txt", "${scratch}/../x")),
                "{mock: /x, file: ../other.yaml}",
            ]:
                assert "may not be read from here" in await agent.cannot("try_steps", steps=steps), steps
            assert "run step cannot" in await agent.cannot("try_steps", steps="- Run: touch ran")
            assert "environment cannot" in await agent.cannot("try_steps", steps='see: "\\x24{env.HOME}"')
            assert "cannot be set here" in await agent.cannot("open", address="/", settings="server: {command: ls}")
            for name in ("../other.yaml", "../new.yaml", "_link.yaml", "fast-browser.yaml", "app.py", "a\0.yaml"):
                assert "not a scenario file inside the project" in await agent.cannot("open", file=name)
                assert "not a scenario file inside the project" in await agent.cannot("save", file=name)
            assert "inside the project" in await agent.cannot("run", paths=[".."])
            assert "left alone" in await agent.cannot("save", file="_start.yaml")
            for steps in ("", "[]"):
                assert "at least one step" in await agent.cannot("try_steps", steps=steps)
            for steps in ("- [", "- 5", "- click", "- {}", "steps:\n  - see: a"):
                assert "error: " in await agent.cannot("try_steps", steps=steps), steps

            await agent.does("try_steps", steps="- click: Add")
            await agent.does("drop_steps", numbers=[3])
            assert "Kept: 3 steps.\n" in await agent.does("go_on")
            await agent.does("save")
            assert (folder / "old.yaml").read_bytes().decode() == broken.partition("Append")[0] + "Add\r\n" + rest
            (folder / "old.yaml").write_text("steps: [{open: /}, {see: Gone, timeout: 100ms}]")
            assert "left alone" in await agent.cannot("save")
            assert "1 failed" in await agent.cannot("run", paths=["old.yaml"])

    asyncio.run(work())
    assert not (folder / "ran").exists()


@pytest.mark.parametrize("ending", ["input", signal.SIGTERM, signal.SIGKILL])
def test_nothing_is_left_running(folder, ending):
    write(folder, {"slow.yaml": "steps:\n  - open: /\n  - run: touch begun\n  - see: Never\n    timeout: 5m\n"})
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "mcp"], cwd=folder, text=True, **pipes) as server:

        def send(method, **more):
            print(json.dumps({"jsonrpc": "2.0", "method": method, **more}), file=server.stdin, flush=True)

        send("initialize", id=1, params=hello)
        assert "try_steps" in json.loads(server.stdout.readline())["result"]["instructions"]
        send("notifications/initialized")
        send("tools/call", id=2, params={"name": "open", "arguments": {"file": "slow.yaml"}})
        eventually((folder / "begun").exists, seconds=90)
        started = [each.pid for each in psutil.Process(server.pid).children(recursive=True)]
        if ending == "input":
            server.stdin.close()
        else:
            server.send_signal(ending)
        assert server.wait(60) == {"input": 0, signal.SIGTERM: 143, signal.SIGKILL: -9}[ending]
        eventually(lambda: not any(map(alive, started)))
        assert server.stderr.read() == ""
    assert len(started) > 3
    assert (folder / "cleaned").exists() == (ending != signal.SIGKILL)
