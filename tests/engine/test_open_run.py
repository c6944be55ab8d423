"""A run that is held open, in a real browser."""

import asyncio

import pytest

from fast_browser_scenario.core.redaction import Redactor
from fast_browser_scenario.engine.engine import Engine
from fast_browser_scenario.engine.options import Options
from fast_browser_scenario.engine.racing import Deadline
from fast_browser_scenario.engine.step_events import StepListener
from fast_browser_scenario.spec.planner import make_plan, plan_unsaved
from tests.support import write

PROJECT = {
    "site/index.html": "<!doctype html><title>Shop</title><button onclick=\"this.after('Thank you')\">Buy</button>",
    "token.txt": "very-private-token",
    "buy.yaml": """
        server: {static: site}
        timeouts: {step: 30s, browser: 60s}
        secrets: {token: {file: token.txt}}
        steps: [{open: /}, {click: Buy}, {see: Thank you}]
        cleanup: [{open: /}]
        """,
}


class Heard(StepListener):
    def __init__(self):
        self.events = []

    async def before_step(self, step, result):
        self.events.append(f"before {result.verb}")

    async def after_step(self, step, result):
        self.events.append(f"{result.status} {result.failure.code if result.failure else result.verb}")


@pytest.fixture
def planned(tmp_path):
    return make_plan([write(tmp_path, PROJECT) / "buy.yaml"]).runs[0]


def further(planned, steps):
    text = planned.path.read_text().replace("[{open: /}, {click: Buy}, {see: Thank you}]", steps)
    return plan_unsaved(planned.path, text).runs[0].phases["steps"]


def test_a_run_goes_on_after_a_failure_and_only_a_clean_one_passes(planned, tmp_path):
    steps = planned.phases["steps"]

    async def mended(run):
        heard = Heard()
        run.events.listeners.append(heard)
        assert await run.open() is None
        assert await run.perform(steps[0]) is None
        failure = await run.perform(*further(planned, '[{click: "${secrets.token}", timeout: 1s}]'), steps[1])
        assert failure.code == "not_found" and "very-private" not in failure.model_dump_json()
        assert await run.scene.page.title() == "Shop"
        assert await run.perform(*steps[1:]) is None
        assert await run.finish() is None
        assert heard.events[2:6] == ["before click", "failed not_found", "before click", "passed click"]

    async def step_by_step(run):
        await run.open()
        for step in steps:
            assert await run.perform(step) is None
        await run.finish()

    async def with_a_step_left_out(run):
        await run.open()
        await run.perform(*steps[:2])
        await run.finish()

    async def stopped(run):
        await run.open()
        asyncio.get_running_loop().call_soon(run.stop)
        assert (await run.supervise(asyncio.Future())).code == "interrupted"

    async def in_two_sessions(run):
        async def switch():
            run.runner = await run.add_session([])

        await run.open()
        await run.perform(*steps)
        await run.supervise(switch())
        await run.perform(steps[0], *further(planned, "[{see: Thank you, timeout: 1s}]"))

    async def main():
        results = []
        async with Engine(Options(), Redactor()) as engine:
            for drive in (mended, step_by_step, with_a_step_left_out, stopped, in_two_sessions):
                async with engine.new_run(planned, tmp_path) as run:
                    await drive(run)
                results.append(run.snapshot())
        return results

    results = asyncio.run(main())
    assert [result.status for result in results] == ["failed", "passed", "interrupted", "interrupted", "failed"]
    assert {(result.steps[-1].phase, result.steps[-1].status) for result in results} == {("cleanup", "passed")}


def test_a_mistake_in_a_further_step_is_told_at_its_line(planned):
    plan = plan_unsaved(planned.path, "steps:\n  - reload\n  - clik: Buy")
    assert [(found.line, found.hint) for found in plan.diagnostics] == [(3, 'did you mean "click"?')]


def test_an_extended_deadline_keeps_its_own_limit():
    deadline = Deadline(60)
    deadline.pause()
    deadline.extend(30)
    assert deadline.remaining > 60
    deadline.start()
    assert deadline.remaining == 60


def test_a_paused_deadline_does_not_pass():
    async def main():
        deadline = Deadline(60)
        deadline.pause()
        deadline.start(0.01)
        passing = asyncio.ensure_future(deadline.passed())
        await asyncio.sleep(0.05)
        assert not passing.done() and deadline.remaining == 0.01
        deadline.resume()
        assert (await passing).code == "deadline"

    asyncio.run(main())
