import asyncio
import http.client
import socket
import sys
from contextlib import ExitStack, asynccontextmanager, closing

import pytest

from fast_browser_scenario.core.diagnostics import Problem
from fast_browser_scenario.core.redaction import Redactor
from fast_browser_scenario.processes import ports
from fast_browser_scenario.processes.census import take_census
from fast_browser_scenario.processes.server import Launch, ManagedServer, Recipe
from tests.processes.watching import UNRULY, alive, has_ipv6, pids_in

TOKEN = "hunter2-hunter2"


@pytest.fixture
def make(tmp_path):
    """Makes servers, and afterwards checks that none left a process or a folder."""
    made = []

    def make(*habits, command=UNRULY, prepare=(), static=None, port=None, ready="/", timeout=30, on_launch=None):
        def launch(port, scratch):
            if on_launch:
                on_launch(port)
            return Launch(
                list(prepare), [*command, *habits], {"PIDS": str(tmp_path / "pids"), "TOKEN": TOKEN}, tmp_path, static
            )

        redactor = Redactor()
        redactor.add_secret(TOKEN)
        made.append(ManagedServer(Recipe(launch, port, ready, timeout), redactor))
        return made[-1]

    yield make
    assert not [pid for pid in pids_in(tmp_path / "pids") if alive(pid)]
    assert not [server for server in made if server.scratch.name and server.scratch.exists()]


@asynccontextmanager
async def running(server):
    await server.start()
    try:
        yield server
    finally:
        await server.stop()


def served(server, look=lambda: None):
    async def scenario():
        async with running(server):
            return look()

    return asyncio.run(scenario())


def refusal(server):
    with pytest.raises(Problem) as raised:
        served(server)
    return raised.value


def get(server, path):
    with closing(http.client.HTTPConnection(server.url.removeprefix("http://"))) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()


@pytest.mark.parametrize("ready", ["/", "/302", "/401", "403"])
def test_starts_answers_and_stops(make, ready):
    server = make(ready=ready)
    assert served(server, lambda: (get(server, "/")[0], server.scratch.stat().st_mode & 0o777)) == (200, 0o700)
    assert not ports.is_taken(server.port)
    assert take_census().status == "passed"


def test_an_early_exit_gives_status_and_redacted_log(make):
    problem = refusal(make("exit", "grandchild"))
    assert (problem.code, problem.message) == ("server_exit", "the server exited with status 7 before it was ready")
    assert problem.actual == "starting with •••\nno database"
    assert "its log may say why" in problem.hint


def test_a_server_that_is_kept_out_of_its_temporary_folder_is_told_why(make):
    complaint = "import sys, tempfile; sys.exit(f'{tempfile.gettempdir()}/app.pid: Permission denied')"
    assert "if the server changes user" in refusal(make(command=[sys.executable, "-c", complaint])).hint


@pytest.mark.parametrize(
    ("habit", "ready", "words"),
    [("deaf", "/", "nothing listened"), ("mute", "/", "no HTTP answer"), ("", "/503", "/503 was HTTP 503")],
)
def test_never_ready(make, habit, ready, words):
    problem = refusal(make(habit, ready=ready, timeout=3))
    assert problem.code == "server_not_ready"
    assert words in problem.message


def test_a_missing_program_is_named(make):
    problem = refusal(make(command=["no-such-program"]))
    assert problem.code == "server_exit"
    assert '"no-such-program": there is no such program' in problem.message


def test_ends_a_server_and_a_hidden_grandchild_that_ignore_term(make, tmp_path):
    living = served(make("stubborn", "grandchild"), lambda: list(filter(alive, pids_in(tmp_path / "pids"))))
    assert len(living) == 2


def test_a_flood_is_cut_and_redacted(make):
    server = make("flood")
    text, cut = served(server, server.log_tail)
    assert cut
    assert len(text) <= 16_000
    assert "hunter" not in text


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no ::1")
def test_finds_a_server_that_listens_only_on_ipv6(make):
    server = make("ipv6")
    assert served(server, lambda: get(server, "/")[0]) == 200
    assert server.url == f"http://[::1]:{server.port}"


def test_a_fixed_port_s_owner_is_not_touched(make):
    with socket.create_server(("127.0.0.1", 0)) as stranger:
        stranger.setblocking(False)
        assert refusal(make(port=stranger.getsockname()[1])).code == "port_taken"
        with pytest.raises(BlockingIOError):
            stranger.accept()


def test_a_port_lost_in_a_race_is_replaced(make):
    lost = []
    with ExitStack() as strangers:

        def steal(port):
            if not lost:
                lost.append(port)
                strangers.enter_context(socket.create_server(("127.0.0.1", port)))

        server = make(on_launch=steal)
        assert served(server, lambda: get(server, "/")[0]) == 200
        assert server.port != lost[0]
        assert take_census().status == "passed"


def test_a_stranger_s_answer_is_never_readiness(make):
    with ExitStack() as strangers:
        server = make("deaf", on_launch=lambda port: strangers.enter_context(socket.create_server(("127.0.0.1", port))))
        assert refusal(server).code == "port_taken"


def test_a_port_that_outlives_its_server_fails_the_census_and_its_holder_survives(make):
    server = make()

    async def scenario():
        async with running(server):
            await ports.http_status("127.0.0.1", server.port, "/die")
            await server.died()
            return socket.create_server(("127.0.0.1", server.port))

    with asyncio.run(scenario()):
        census = take_census()
    assert (census.status, census.ports_left) == ("failed", [server.port])
    assert "left alone" in census.processes_left[0].reason


def test_died_returns_only_for_an_exit_of_its_own(make):
    async def scenario():
        async with running(make()) as stopped, running(make()) as dying:
            quiet = asyncio.create_task(stopped.died())
            await stopped.stop()
            await ports.http_status("127.0.0.1", dying.port, "/die")
            return await dying.died(), quiet.done()

    problem, stopped_counted = asyncio.run(scenario())
    assert problem.message == "the server exited with status 9 during the run"
    assert "out of cheese" in problem.actual
    assert not stopped_counted


def test_a_cancelled_start_leaves_nothing(make, tmp_path):
    async def scenario():
        starting = asyncio.create_task(make("deaf", "grandchild").start())
        while len(pids_in(tmp_path / "pids")) < 2:
            await asyncio.sleep(0.02)
        while not starting.done():
            starting.cancel()
            await asyncio.sleep(0)
        return starting.cancelled()

    assert asyncio.run(scenario())


def test_prepare_runs_for_one_server_at_a_time(make):
    servers = [make(prepare=[["mkdir", "busy"], ["sleep", "0.1"], ["rmdir", "busy"]]) for _ in range(3)]

    async def scenario():
        outcomes = await asyncio.gather(*(server.start() for server in servers), return_exceptions=True)
        await asyncio.gather(*(server.stop() for server in servers))
        return outcomes

    assert asyncio.run(scenario()) == [None] * 3
    assert len({server.port for server in servers}) == len({server.scratch for server in servers}) == 3


def test_what_prepare_starts_lives_as_long_as_the_server(make, tmp_path):
    server = make(prepare=[["sh", "-c", 'sleep 300 & echo $! >> "$PIDS"']])
    assert served(server, lambda: [alive(pid) for pid in pids_in(tmp_path / "pids")]) == [True, True]


def test_a_failed_prepare_starts_no_server(make):
    server = make(prepare=[[sys.executable, "-S", "-c", "raise SystemExit('bad migration')"]])
    problem = refusal(server)
    assert (problem.code, problem.actual, server.pid) == ("prepare_failed", "bad migration", None)


def test_static_serves_the_folder_and_nothing_else(make, tmp_path):
    site = tmp_path / "site"
    for folder in ("docs", "linked"):
        (site / folder).mkdir(parents=True)
    (site / "docs/index.html").write_text("docs")
    (site / "app.mjs").write_text("code")
    (tmp_path / "private.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "private.txt")
    (site / "linked/index.html").symlink_to(tmp_path / "private.txt")
    outside = ["/", "/../private.txt", "/%2e%2e/private.txt", "/link.txt", "/linked/", "/a%00"]
    server = make(static=site)
    answers = served(server, lambda: [get(server, path) for path in ["/docs/", "/app.mjs", *outside]])
    assert answers[:2] == [(200, "text/html", b"docs"), (200, "text/javascript", b"code")]
    assert {answer[0] for answer in answers[2:]} == {404}
