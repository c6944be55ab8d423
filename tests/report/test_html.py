"""The HTML report, read in a real browser by the scenarios in browsing/."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from fast_browser_scenario.core.diagnostics import Diagnostic
from fast_browser_scenario.core.results import Attempt, Census, Evidence, Outline
from fast_browser_scenario.report import html
from fast_browser_scenario.report.causes import causes_of, why_unfinished
from fast_browser_scenario.report.writing import write_report
from tests.report.samples import failure, hostile_report, report, run, step
from tests.support import cli


def evidence_in(folder):
    folder.mkdir()
    Image.new("RGB", (1280, 720), "white").save(folder / "page.png")
    (folder / "console.txt").write_text("TypeError: x is undefined\n")
    outline = Outline(label='button "Save draft"', x=1100, y=650, width=150, height=40)
    scrolled_away = Outline(label="link Home", x=0, y=-90, width=50, height=20)
    where = {"phase": "steps", "step": 2}
    return [
        Evidence(
            kind="screenshot",
            status="captured",
            path=str(folder / "page.png"),
            outlines=[outline, scrolled_away],
            **where,
        ),
        Evidence(kind="console", status="captured", path=str(folder / "console.txt"), **where),
        Evidence(kind="server_log", status="unavailable", reason="the server is not ours", **where),
    ]


def test_the_report_in_a_browser(tmp_path):
    suite = shutil.copytree(Path(__file__).parent / "browsing", tmp_path / "suite")
    cells = [
        run(id=size + theme, cell={"viewport": size, "theme": theme}, description=f"opens the {size} in the {theme}")
        for size in ("phone", "desktop")
        for theme in ("light", "dark")
    ]
    steps = [step(notes=["a request was still open"]), step(status="failed")]
    mixed = report(
        *cells,
        run("Later", "skipped", reason="not built yet"),
        run("Wobbly", "flaky", attempts=[Attempt(duration_ms=1, steps=steps, failure=failure(), evidence=[])]),
        run("Cart", "failed", steps=steps, evidence=evidence_in(tmp_path / "run"), flips=["passed", "failed"]),
    )
    large = report(*(run(f"Run{number}", steps=[step()] * 15) for number in range(2000)))
    (tmp_path / "run/long.txt").write_text("the first error\n" + "noise\n" * 8000)
    log = Evidence(kind="console", status="captured", path=str(tmp_path / "run/long.txt"), phase="steps")
    many = report(
        *(run(f"Shop{number}", "failed", failure=failure(file=f"shop{number}.yaml")) for number in range(38)),
        run("Total & more", "failed", failure=failure(message='did not see "12"', file="sum.yaml"), evidence=[log]),
        run("Broken", "error", failure=failure(phase="server", code="server_exit", message="the server exited")),
        run("Fine", steps=[step(summary="click Subscribe")]),
    )
    for name, result in {"many": many, "mixed": mixed, "hostile": hostile_report(), "large": large}.items():
        write_report(result, suite / f"_site/{name}.html")
    shutil.rmtree(tmp_path / "run")
    outcome = cli(".", "--workers=2", cwd=suite)
    assert (outcome.code, "8 passed" in outcome.stdout) == (0, True), outcome.stdout


def test_evidence_past_the_limit_is_linked(tmp_path, monkeypatch):
    monkeypatch.setattr(html, "EMBEDDED_BYTES", 100)
    page = html.as_html(report(run("Cart", "failed", evidence=evidence_in(tmp_path / "a run"))), tmp_path)
    assert "data:image/png" not in page
    assert 'href="a%20run/page.png"' in page
    assert "x is undefined" in page


def test_failures_are_grouped_by_what_they_say_or_where_they_happen():
    def crash(line, error):
        return failure(code="page_error", message="the page threw an error", actual=error, line=line)

    failures = {
        "button": failure(),
        "button in another file": failure(file="cart.yaml", actual="nothing is near"),
        "same line, another row": failure(message='Nothing on the page is called "Lagre".'),
        "another button": failure(message='found no "Pay" in 5s', line=3),
        "with more time": failure(message='found no "Pay" in 20s', line=4),
        "crash": crash(9, "TypeError at http://127.0.0.1:40001/a.js"),
        "same crash": crash(12, "TypeError at http://127.0.0.1:40002/a.js"),
        "another crash": crash(9, "RangeError"),
    }
    causes = causes_of([run(name, "failed", failure=each) for name, each in failures.items()])
    assert [[each.name for each in cause.runs] for cause in causes] == [
        ["button", "button in another file", "same line, another row"],
        ["another button", "with more time"],
        ["crash", "same crash"],
        ["another crash"],
    ]


@pytest.mark.parametrize(
    ("result", "reason"),
    [
        (report(run(status="error", failure=failure(phase="setup", message="no user"))), "in setup, no user (1 run)"),
        (report(run(), cleanup=Census(status="failed", ports_left=[81])), "left running: port 81 is still in use"),
        (report(run(status="skipped", failure=failure(message="no Firefox"))), "no Firefox"),
        (report(run(), diagnostics=[Diagnostic(message="the disk is full")]), "the disk is full"),
    ],
)
def test_could_not_finish_gives_its_cause(result, reason):
    assert why_unfinished(result) == [reason]


def test_a_shared_server_error_is_shown_once(tmp_path):
    why = failure(phase="server", code="server_exit", hint="install the shop")
    page = html.as_html(report(*(run(f"Run{number}", "error", failure=why) for number in range(3))), tmp_path)
    assert (page.count("install the shop"), page.count("One server error stopped 3 runs")) == (1, 3)
