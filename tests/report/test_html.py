"""The HTML report, read in a real browser by the scenarios in browsing/."""

import shutil
from pathlib import Path

from PIL import Image

from fast_browser_scenario.core.results import Attempt, Evidence, Outline
from fast_browser_scenario.report import html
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
    for name, result in {"mixed": mixed, "hostile": hostile_report(), "large": large}.items():
        write_report(result, suite / f"_site/{name}.html")
    shutil.rmtree(tmp_path / "run")
    outcome = cli(".", "--workers=2", cwd=suite)
    assert (outcome.code, "7 passed" in outcome.stdout) == (0, True), outcome.stdout


def test_evidence_past_the_limit_is_linked(tmp_path, monkeypatch):
    monkeypatch.setattr(html, "EMBEDDED_BYTES", 100)
    page = html.as_html(report(run("Cart", "failed", evidence=evidence_in(tmp_path / "a run"))), tmp_path)
    assert "data:image/png" not in page
    assert 'href="a%20run/page.png"' in page
    assert "x is undefined" in page


def test_a_shared_server_error_is_shown_once(tmp_path):
    why = failure(phase="server", code="server_exit", hint="install the shop")
    page = html.as_html(report(*(run(f"Run{number}", "error", failure=why) for number in range(3))), tmp_path)
    assert (page.count("install the shop"), page.count("One server error stopped 3 runs")) == (1, 3)
