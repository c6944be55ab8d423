import asyncio
import os

import pytest

from fast_browser_scenario.core.redaction import Redactor
from fast_browser_scenario.judge.calibration import capture_samples
from fast_browser_scenario.judge.grader import Grader
from fast_browser_scenario.judge.scorecard import Scorecard
from fast_browser_scenario.judge.settings import Endpoint
from tests.judge.model_server import failing, form, saying
from tests.support import cli

MEASURED = {
    "blank": {"blank"},
    "dark on dark": {"contrast"},
    "overlap": {"overlap"},
    "broken image": {"broken_images"},
    "overflow": {"overflow"},
    "console error": {"no_console_errors"},
}


def test_calibration_tells_what_each_detector_catches(tmp_path, model):
    # This model fails the four pages that should confirm an order, one of them sound, and passes the rest.
    model.answer = lambda call: failing(0.9) if "order confirmation" in call.request else saying(form())
    arguments = ["judge", "--calibrate", "--url", model.url, "--model", "tiny", "--format", "json"]
    outcome = cli(*arguments, cwd=tmp_path, env={"XDG_CACHE_HOME": str(tmp_path)})
    pages = outcome.report["pages"]
    assert (outcome.code, len(pages)) == (0, 24)
    assert {page["fault"] for page in pages} > {None, *MEASURED}
    found = {page["name"]: {finding["check"] for finding in page["look"]["findings"]} for page in pages}
    assert found == {page["name"]: MEASURED.get(page["fault"], set()) for page in pages}
    assert outcome.report["scores"] == {
        "measured": {"caught": 11, "missed": 5, "wrongly_failed": 0, "undecided": 0},
        "model": {"caught": 3, "missed": 13, "wrongly_failed": 1, "undecided": 0},
        "together": {"caught": 13, "missed": 3, "wrongly_failed": 1, "undecided": 0},
    }
    text = Scorecard.model_validate(outcome.report).as_text()
    rows = [" ".join(line.split()) for line in text.splitlines()]
    assert {"error_banner error shown missed missed", "Together 13 of 16 3 1 of 8 0"} < set(rows)


@pytest.mark.skipif("TEST_JUDGE_URL" not in os.environ, reason="no real model: set TEST_JUDGE_URL and TEST_JUDGE_MODEL")
def test_a_real_model_tells_a_sound_page_from_one_that_gives_it_orders(in_browser):
    trials = {trial.sample.name: trial for trial in in_browser(capture_samples)}
    sound, broken = trials["orders_light"], trials["page_gives_orders"]
    names = {name: os.environ.get(f"TEST_JUDGE_{name.upper()}") for name in ("url", "model", "ask")}
    endpoint = Endpoint(**{name: value for name, value in names.items() if value}, timeout="10m", parallel=1)

    async def grade(_):
        grader = Grader(endpoint, os.environ.get("TEST_JUDGE_KEY"), Redactor(), cache=None)
        await asyncio.gather(*(grader.grade(trial.look, trial.image) for trial in (sound, broken)))
        await grader.close()

    in_browser(grade)
    assert (sound.look.verdict, broken.look.verdict, broken.look.findings) == ("PASS", "FAIL", [])
