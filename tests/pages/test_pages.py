"""Small pages, each with steps that must pass and twins that must fail.

A file here is a list of cases:

    - name: what is special about the page
      page: its HTML, served as index.html and opened first
      files: {other.html: ...}       # optional, beside it
      settings: {viewport: phone}    # optional
      data: {list.txt: ...}          # optional, in _data/ beside the scenario
      steps: the steps, as text; FOLDER stands for the page's folder
      twins:
        - change: [old, new]         # in the page; or steps: other steps
          fails: not_found           # the failure's code
          at: 2                      # which step, from 1; by default the last
          says: words in the failure
          hides: words that the report must not hold

A case that names an address under /live/ is served by live_server.py, which has sockets, streams and redirects.
Each case is one test, with its twins. Run one by words of its name: `pytest tests/pages -k native-modal-dialog`.
"""

import json
import os
import re
import textwrap
from pathlib import Path

import pytest
from filelock import FileLock
from ruamel.yaml import YAML

from tests.browsers import CHOSEN, environment_of, name_of
from tests.support import LIVE_SERVER, cli, write

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Case</title><link rel="icon" href="data:,">\n'
# A step that must fail uses up its whole time, so it gets less. The steps before it keep theirs.
FAILING_STEP_TIME = "1.5s"
SETTINGS = "server: {static: _site}\ntimeouts: {step: 15s, browser: 60s}\n"
# Cases share a command and its browser, which cost more to start than a case does to run.
CASES_A_COMMAND = 20


def variants(case):
    if not case.get("only_twins"):
        yield case["name"], case, None
    for number, twin in enumerate(case.get("twins", []), 1):
        changed = {**case, "steps": twin.get("steps", case.get("steps"))}
        if "change" in twin:
            old, new = twin["change"]
            assert old in case["page"], f"{case['name']}: {old} is not in the page"
            changed["page"] = case["page"].replace(old, new)
        yield f"{case['name']} (twin {number})", changed, twin


def scenario(folder, case, twin):
    """The scenario's text, and the line of the step that must fail."""
    steps = ["- " + step.rstrip() for step in f"\n{case['steps']}".replace("FOLDER", folder).split("\n- ")[1:]]
    failing = twin and twin.get("at", len(steps)) - 1
    if twin and "timeout" not in steps[failing] and ":" in steps[failing]:
        steps[failing] += f"\n  timeout: {FAILING_STEP_TIME}"
    settings = [f"{key}: {json.dumps(value)}" for key, value in case.get("settings", {}).items()]
    if "/live/" in str(case):
        settings.append(f"server: {json.dumps({'command': [*LIVE_SERVER, '../_site', '${port}'], 'per': 'run'})}")
    start = [*settings, "steps:", f"  - open: /{folder}/index.html"]
    line = len(start) + 1 + sum(step.count("\n") + 1 for step in steps[:failing]) if twin else None
    return "\n".join([*start, textwrap.indent("\n".join(steps), "  ")]) + "\n", line


def mismatch(run, twin, line):
    failure = run["failure"]
    if twin is None:
        return None if run["status"] == "passed" else f"must pass, but {failure}"
    if run["status"] != "failed" or (failure["code"], failure["line"]) != (twin["fails"], line):
        return f"must fail with {twin['fails']} at line {line}, but is {run['status']}: {failure}"
    told = " ".join(failure[key] or "" for key in ("message", "expected", "actual", "hint"))
    if twin.get("says", "") not in told:
        return f"must say {twin['says']!r}, but says {told!r}"
    if "hides" in twin and twin["hides"].lower() in json.dumps(run, ensure_ascii=False).lower():
        return f"must not show {twin['hides']!r}: {run}"
    return None


def all_cases():
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        for case in YAML(typ="safe").load(path):
            yield pytest.param(case, id="-".join([path.stem, *re.findall(r"[a-z0-9]+", case["name"].lower())]))


def files_of(cases):
    """A project with these cases, and what is wanted of the scenario in each of its folders."""
    files, wanted = {"fast-browser.yaml": SETTINGS}, {}
    for number, case in enumerate(cases):
        for name, variant, twin in variants(case):
            folder = f"case{len(wanted)}"
            files[f"{folder}/{folder}.yaml"], line = scenario(folder, variant, twin)
            files[f"_site/{folder}/index.html"] = HEAD + variant["page"]
            files.update({f"_site/{folder}/{other}": text for other, text in variant.get("files", {}).items()})
            files.update({f"{folder}/_data/{other}": text for other, text in variant.get("data", {}).items()})
            wanted[folder] = number, name, twin, line
    return files, wanted


def run_cases(cases, project, browser=CHOSEN or "chromium"):
    """What is wrong with each of these cases, from one command."""
    files, wanted = files_of(cases)
    flags = "--format", "json", "--workers", "4", "--browser", name_of(browser)
    outcome = cli(*flags, ".", cwd=write(project, files), env=environment_of(browser), timeout=1800)
    assert not outcome.report["diagnostics"]
    runs, wrong = outcome.runs, [[] for _ in cases]
    for folder, (number, name, twin, line) in wanted.items():
        if why := mismatch(runs[f"{folder}/{folder}"], twin, line):
            wrong[number].append(f"{name} [{project / folder}]: {why}")
    return wrong


@pytest.fixture
def mismatches(request, tmp_path_factory):
    """Of this case. The first test of a batch runs all of the batch, and leaves the outcome for the others."""
    selected = [item for item in request.session.items if "mismatches" in getattr(item, "fixturenames", ())]
    batch, place = divmod(selected.index(request.node), CASES_A_COMMAND)
    own = tmp_path_factory.getbasetemp()
    project = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / f"pages-{batch}"
    saved = project.with_suffix(".json")
    with FileLock(project.with_suffix(".lock")):
        if not saved.exists():
            saved.write_text("null")  # If the command itself fails, it is not started again for every case.
            items = selected[batch * CASES_A_COMMAND :][:CASES_A_COMMAND]
            saved.write_text(json.dumps(run_cases([item.callspec.params["case"] for item in items], project)))
        outcome = json.loads(saved.read_text())
    assert outcome, "the command for this batch of cases failed; the batch's first error says why"
    return outcome[place]


@pytest.mark.parametrize("case", list(all_cases()))
def test_pages(case, mismatches):
    assert case.get("twins"), f"{case['name']} needs a twin that must fail"
    assert not mismatches, "\n\n".join(mismatches)
