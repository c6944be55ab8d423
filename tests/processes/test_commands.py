import asyncio
import sys
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fast_browser_scenario.core.diagnostics import Problem
from fast_browser_scenario.core.redaction import Redactor
from fast_browser_scenario.processes.commands import OUTPUT_BYTES, run_command
from fast_browser_scenario.processes.output import KEPT_BYTES, Tail
from tests.processes.watching import UNRULY, alive, pids_in


def run(words, folder, timeout=30):
    return asyncio.run(run_command(words, cwd=folder, env={"PIDS": str(folder / "pids")}, timeout=timeout))


def test_keeps_status_output_and_log_apart(tmp_path):
    finished = run(["sh", "-c", "cat; pwd; echo oops >&2; exit 4"], tmp_path)
    assert (finished.status, finished.output) == (4, f"{tmp_path}\n")
    assert "oops" in finished.tail.raw()


def test_does_not_wait_for_a_grandchild_that_holds_the_pipe(tmp_path):
    assert run([*UNRULY, "grandchild", "exit"], tmp_path).status == 7
    assert [alive(pid) for pid in pids_in(tmp_path / "pids")] == [False, False]


def test_a_timeout_ends_the_tree(tmp_path):
    assert run(["sh", "-c", 'sleep 300 & echo $! > "$PIDS"; wait'], tmp_path, timeout=1).status is None
    assert [alive(pid) for pid in pids_in(tmp_path / "pids")] == [False]


def test_output_is_bounded(tmp_path):
    finished = run([sys.executable, "-S", "-c", "print('x' * 20_000_000, 'end')"], tmp_path)
    assert (len(finished.output), finished.output_was_cut, len(finished.tail.raw())) == (OUTPUT_BYTES, True, KEPT_BYTES)
    assert finished.tail.raw().endswith("end\n")


@pytest.mark.parametrize(
    ("program", "words"), [("nothing-here", "no such program"), ("./plain", "not executable"), ("KEY=abc", '"KEY=…"')]
)
def test_a_program_that_cannot_start(tmp_path, program, words):
    (tmp_path / "plain").touch()
    with pytest.raises(Problem, match=words):
        run([program], tmp_path)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 40), st.sampled_from(["", " ", "\n"]), st.sampled_from([str, quote]))
def test_a_cut_never_shows_half_a_secret(unfinished, separator, encode):
    secret = "QZ QZ/QZ+QZ-JQZ"
    redactor, tail = Redactor(), Tail()
    redactor.add_secret(secret)
    line = (encode(secret) + separator).encode()
    tail.add(line * (KEPT_BYTES // len(line) + 2) + line[:unfinished])
    text, cut = tail.redacted(redactor, limit=KEPT_BYTES)
    assert cut
    assert set(text) <= {"•", " ", "\n"}
