"""Results to render, with no run behind them."""

from datetime import UTC, datetime

from fast_browser_scenario.core.results import Failure, Report, RunResult, StepResult
from fast_browser_scenario.core.verdict import Policy, conclude


def failure(**changes):
    fields = {
        "phase": "steps",
        "code": "not_found",
        "message": 'Nothing on the page is called "Save".',
        "file": "shop.yaml",
        "line": 9,
        "column": 5,
        "excerpt": "  - click: Save",
        "expected": 'something to click called "Save"',
        "actual": 'the nearest is the button "Save draft"',
        "hint": "Use its whole name:\n  - click: Save draft",
    }
    return Failure(**fields | changes)


def step(**changes):
    fields = {"phase": "steps", "verb": "click", "summary": "click Save", "file": "shop.yaml", "line": 9}
    return StepResult(**fields | {"status": "passed", "duration_ms": 12} | changes)


def run(name="Shop", status="passed", **changes):
    fields = {"id": f"{name.lower()}.yaml", "name": name, "file": f"{name.lower()}.yaml", "duration_ms": 840}
    if status in ("failed", "error", "known_failure"):
        fields["failure"] = failure()
    return RunResult(**fields | changes, status=status)


def report(*runs, **changes):
    started = datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
    fields = {"status": "passed", "exit_code": 0, "started_at": started, "duration_ms": 2310, "scenarios": list(runs)}
    result = Report(**fields | changes)
    if "status" not in changes:
        conclude(result, Policy())
    return result


HOSTILE = (
    '<script>document.title="owned"</script><img src=x onerror=alert(1)> ]]> &amp; " \x00\x08\x1b[31m\ufffe'
    "\n```\n````\n# heading | [link](https://example.test) www.example.test\r\n::error::owned\n##[group]owned %0A"
)


def hostile_report():
    """Text that means harm, in every place where a page or a file could put it."""
    why = failure(**dict.fromkeys(["message", "expected", "actual", "hint", "excerpt", "file"], HOSTILE))
    steps = [step(summary=HOSTILE, notes=[HOSTILE])]
    common = {"description": HOSTILE, "tags": [HOSTILE], "steps": steps, "reason": HOSTILE, "file": HOSTILE}
    return report(
        run(HOSTILE, "failed", failure=why, id="a", cell={HOSTILE: HOSTILE}, **common),
        run(HOSTILE, "skipped", id="b", cell={HOSTILE: "b"}, **common),
    )
