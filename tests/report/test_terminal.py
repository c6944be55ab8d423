import io
import os
import pty
import subprocess
import sys

import pytest

from fast_browser_scenario.core.diagnostics import Diagnostic, Place
from fast_browser_scenario.core.results import Attempt, Census, Evidence, LeftProcess, RunCleanup
from fast_browser_scenario.report.terminal import Terminal
from fast_browser_scenario.report.text import as_text
from tests.report.samples import failure, report, run, step

PROGRAM = """
import sys
from fast_browser_scenario.report.terminal import Terminal
from tests.report.samples import report, run
result = report(run("[red]Café"), run("Cart", "failed"))
with Terminal() as terminal:
    terminal.suite_started(2, 2)
    for each in result.scenarios:
        terminal.run_started(each.id)
        terminal.run_finished(each)
    terminal.finish(result)
print("rich" in sys.modules, file=sys.stderr)
"""


def printed(result):
    stream = io.StringIO()
    with Terminal(stream) as terminal:
        terminal.finish(result)
    return stream.getvalue()


def program(root, stdout, **env):
    env = os.environ | {"NO_COLOR": "", "TERM": "xterm"} | env
    return subprocess.run([sys.executable, "-c", PROGRAM], stdout=stdout, stderr=subprocess.PIPE, env=env, cwd=root)


def test_a_failure_is_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    evidence = [
        Evidence(kind="screenshot", status="captured", path=str(tmp_path / "out/page.png"), phase="steps"),
        Evidence(kind="server_log", status="unavailable", reason="the server is not ours", phase="steps"),
    ]
    why = failure(used_from=[Place(file="cart.yaml", line=3, column=5)])
    failed = run("Cart", "failed", failure=why, evidence=evidence, cell={"viewport": "phone"})
    assert as_text(report(run(), failed, folder=str(tmp_path / "out"))) == (
        """\
✓ passed  Shop  (shop.yaml, 840ms)
✗ failed  Cart [viewport=phone]  (cart.yaml, 840ms)

✗ Cart [viewport=phone]  (not_found)
  shop.yaml:9:5: Nothing on the page is called "Save".
     9 |   - click: Save
       |     ^
  Used from: cart.yaml:3:5
  Expected:  something to click called "Save"
  Actual:    the nearest is the button "Save draft"
  Hint:      Use its whole name:
               - click: Save draft
  Evidence:  screenshot       out/page.png
             server log       (unavailable: the server is not ours)

Failed: 1 failed, 1 passed in 2.3s
Reports and evidence: out
"""
    )


def test_the_caret_allows_for_wide_letters():
    problem = Diagnostic(
        file="a.yaml", line=7, column=9, excerpt="- 保存: ${x}", caret=7, message="No x.", hint="Add x."
    )
    assert printed(report(status="invalid", diagnostics=[problem])) == (
        "a.yaml:7:9: error: No x.\n     7 | - 保存: ${x}\n       |         ^\n  Hint:      Add x.\n\n"
        "1 problem to fix. Nothing was started.\n"
    )


def test_a_clean_check_is_one_line():
    assert printed(report(checked_files=3)) == "Checked 3 files: no problems.\n"


def test_one_broken_server_is_told_once_and_another_apart():
    def stopped(number, log):
        why = failure(phase="server", code="server_exit", message=f"Port {4000 + number} died.", actual=log)
        return run(f"Run{number}", "error", failure=why)

    text = printed(report(*(stopped(number, "no module shop") for number in range(30)), stopped(31, "disk full")))
    assert (text.count("no module shop"), text.count("disk full")) == (1, 1)
    assert "One server error stopped 30 runs" in text
    assert "and 25 more" in text


def test_nothing_unusual_passes_unseen():
    attempt = Attempt(duration_ms=1, steps=[], failure=failure(message="Too slow."), evidence=[])
    untidy = RunCleanup(status="failed", failures=[failure(phase="cleanup", message="Could not delete.")])
    text = printed(
        report(
            run("Wobbly", "flaky", attempts=[attempt]),
            run("Old", "known_failure", reason="ticket 12"),
            run("Later", "skipped", reason="not built yet"),
            run("Noted", steps=[step(notes=["a request was still open"])]),
            run("Untidy", cleanup=untidy),
            cleanup=Census(status="failed", processes_left=[LeftProcess(pid=7, name="node", reason="ignored KILL")]),
        )
    )
    for words in (
        "Wobbly  (passed on try 2)\n    shop.yaml:9:5: Too slow.",
        "Known failures\n  Old\n    ticket 12",
        "Skipped\n  Later\n    not built yet",
        "Noted\n    shop.yaml:9: a request was still open",
        "✗ Untidy  (not_found, in cleanup)\n  shop.yaml:9:5: Could not delete.",
        "process 7 (node): ignored KILL",
    ):
        assert words in text


def test_page_text_commands_neither_the_terminal_nor_the_ci_service():
    text = printed(report(run("A", "failed", failure=failure(actual="\x1b[2Jx\n  ::error::no\r::a::\n##[group]y"))))
    assert "\x1b" not in text
    assert "##[" not in text
    assert not any(line.strip().startswith("::") for line in text.splitlines())


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_it_is_refused(no_color, pytestconfig):
    screen, device = pty.openpty()
    ended = program(pytestconfig.rootpath, device, NO_COLOR=no_color)
    os.close(device)
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    assert "[red]Café" in shown
    assert ("\x1b[" in shown, ended.stderr) == ((False, b"False\n") if no_color else (True, b"True\n"))


def test_a_pipe_that_takes_only_ascii_gets_plain_lines(pytestconfig):
    ended = program(pytestconfig.rootpath, subprocess.PIPE, PYTHONIOENCODING="ascii")
    assert b"? passed  [red]Caf?" in ended.stdout
    assert ended.stderr == b"False\n"


def test_a_closed_pipe_changes_nothing(pytestconfig):
    reader, writer = os.pipe()
    os.close(reader)
    ended = program(pytestconfig.rootpath, writer)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"False\n")
