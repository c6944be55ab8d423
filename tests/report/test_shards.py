import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.core.diagnostics import InvalidInput
from fast_browser_scenario.core.results import Evidence
from fast_browser_scenario.core.verdict import Policy, conclude
from fast_browser_scenario.report.merging import merge, read_parts
from fast_browser_scenario.report.reading import read_report
from fast_browser_scenario.report.shards import pick_shard
from fast_browser_scenario.report.writing import write_report
from tests.report.samples import report, run

IDS = [f"{name}.yaml" for name in "edcba"]


def chosen(ids, *how):
    return [ids[place] for place in pick_shard(ids, *how).places]


@given(st.dictionaries(st.text("abc", min_size=1), st.integers(1, 9000)), st.integers(1, 6))
def test_shards_cover_the_suite_once_and_evenly_in_any_order(times, count):
    timings = report(*(run(id=run_id, duration_ms=time) for run_id, time in times.items()))
    shards = [chosen(list(times), index, count, timings) for index in range(1, count + 1)]
    assert sorted(run_id for shard in shards for run_id in shard) == sorted(times)
    loads = [sum(times[run_id] for run_id in shard) for shard in shards]
    assert max(loads) - min(loads) <= max(times.values(), default=0)
    assert chosen(list(reversed(times)), 1, count, timings) == shards[0][::-1]


def test_a_slow_run_gets_a_machine_to_itself():
    timings = report(run("A", duration_ms=60_000), run("B"), run("C"), run("Gone", duration_ms=10**6))
    assert chosen(IDS, 1, 2, timings) == ["a.yaml"]
    assert len(pick_shard(IDS, 1, 2).places) == 3


def write_shard(root, index, status="passed", ids=IDS, policy=None, signal=None):
    folder, shard = root / f"machine-{index}/run", pick_shard(ids, index, 3)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "log.txt").write_text(f"log {index}")
    log = Evidence(kind="server_log", status="captured", path=str(folder / "log.txt"), phase="steps")
    result = report(*(run(id=each, status=status, evidence=[log]) for each in chosen(ids, index, 3)), shard=shard)
    result.folder = str(folder)
    conclude(result, policy or Policy(), signal)
    write_report(result, folder / "report.json")
    write_report(result, root / f"{index}.json")
    return root / f"{index}.json"


def merged(root, paths):
    return merge(read_parts(paths), root / "merged", Policy())


def test_merging_restores_the_order_and_keeps_the_evidence(tmp_path):
    result = merged(tmp_path, [write_shard(tmp_path, 3), write_shard(tmp_path, 1), write_shard(tmp_path, 2, "failed")])
    for folder in tmp_path.glob("machine-*"):
        shutil.rmtree(folder)
    assert [each.id for each in result.scenarios] == IDS
    assert (result.exit_code, result.counts.failed, result.counts.passed, result.shard) == (1, 2, 3, None)
    logs = [(tmp_path / each.evidence[0].path).read_text() for each in result.scenarios]
    assert logs == ["log 2", "log 1", "log 3", "log 2", "log 1"]


@pytest.mark.parametrize(
    ("status", "policy", "signal", "exit_code"),
    [
        ("flaky", Policy(), None, 0),
        ("flaky", Policy(fail_on_flaky=True), None, 1),
        ("review", Policy(), None, 4),
        ("review", Policy(allow_review=True), None, 0),
        ("interrupted", Policy(), 15, 143),
    ],
)
def test_the_merged_verdict_is_the_shards(tmp_path, status, policy, signal, exit_code):
    paths = [write_shard(tmp_path, index, status, policy=policy, signal=signal) for index in (1, 2, 3)]
    assert merged(tmp_path, paths).exit_code == exit_code


def test_evidence_that_is_absent_or_elsewhere_is_not_copied(tmp_path):
    paths = [write_shard(tmp_path / "download", index) for index in (1, 2, 3)]
    (tmp_path / "private.txt").write_text("private")
    logs = sorted(tmp_path.glob("download/*/run/log.txt"))
    logs[0].unlink()
    logs[1].unlink()
    logs[1].symlink_to(tmp_path / "private.txt")
    statuses = [each.evidence[0].status for each in merged(tmp_path, paths).scenarios]
    assert statuses == ["unavailable", "unavailable", "captured", "unavailable", "unavailable"]
    assert [path.read_text() for path in (tmp_path / "merged").rglob("*.txt")] == ["log 3"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("1 2", "shard 3/3 is missing"),
        ("2", "shards 1/3 and 3/3 are missing"),
        ("1 2 2 3", "shard 2/3 is repeated"),
        ("1 2 other/3", "not shards of the same suite"),
        ("1 2 3 whole", "not shards of the same suite"),
        ("whole whole", "the run shop.yaml is repeated"),
        ("1 2 invalid", "ran nothing"),
    ],
)
def test_reports_that_do_not_add_up_are_refused(tmp_path, given, words):
    for index in (1, 2, 3):
        write_shard(tmp_path, index)
    write_shard(tmp_path / "other", 3, ids=IDS[1:])
    write_report(report(run()), tmp_path / "whole.json")
    write_report(report(status="invalid"), tmp_path / "invalid.json")
    with pytest.raises(InvalidInput, match=words):
        read_parts([tmp_path / f"{name}.json" for name in given.split()])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b'{"version": 1, "scenarios": [{"id', "corrupt"),
        (b"", "corrupt"),
        (b"[]", "corrupt"),
        (b"[" * 100_000, "corrupt"),
        (b"\x89PNG\xff", "not UTF-8"),
        (b'{"version": 1}', "status: Field required"),
        (b'{"version": 2, "scenarios": "reshaped"}', "has version 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_report_is_named(tmp_path, content, words):
    (tmp_path / "old.json").write_bytes(content)
    with pytest.raises(InvalidInput, match=words) as refused:
        read_report(tmp_path / "old.json")
    assert refused.value.diagnostics[0].file.endswith("old.json")


def test_a_byte_order_mark_and_new_keys_change_nothing(tmp_path):
    document = report(run()).model_dump(mode="json") | {"added_later": True}
    (tmp_path / "report.json").write_text(json.dumps(document, indent=1), encoding="utf-8-sig", newline="\r\n")
    assert read_report(tmp_path).scenarios == [run()]
