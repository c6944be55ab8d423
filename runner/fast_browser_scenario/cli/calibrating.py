"""`judge --calibrate`: try the detectors on the built-in pages."""

import asyncio
import sys
from pathlib import Path

from ..browser.launch.options import LaunchOptions
from ..browser.launch.pool import BrowserPool
from ..core.verdict import EXIT_CODES
from ..engine.racing import race
from ..judge.calibration import capture_samples
from ..judge.scorecard import Scorecard
from ..report.terminal import Output
from .grading import Grading

_BROWSER_SECONDS = 30


async def calibrate(grading: Grading, browser_path: Path | None) -> int:
    judge = grading.judge_for(Path.cwd())
    grader = grading.judging.grader(judge) if judge else None
    browsers = BrowserPool(browser_path)
    try:
        async with browsers.lease(LaunchOptions("chromium", True, _BROWSER_SECONDS), own=False) as launched:
            trials = await race(capture_samples(launched.browser), launched.died())
    finally:
        await browsers.close()
    if grader:
        Output(sys.stderr).write(f"Asking the model about {len(trials)} pages.\n")
        await asyncio.gather(*(grader.grade(trial.look, trial.image) for trial in trials))
    card = Scorecard.of(trials, judge.model if judge else None)
    Output(sys.stdout).write((card.model_dump_json(indent=2) if grading.wants_json else card.as_text()) + "\n")
    graded_nothing = grader and not any(trial.look.grades for trial in trials)
    return EXIT_CODES["review"] if graded_nothing and not grading.allow_review else 0
