import asyncio
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.judge.model_server import model_server


@pytest.fixture
def model():
    with model_server() as server:
        yield server


@pytest.fixture(scope="module")
def in_browser():
    """Runs `await work(browser)` in a browser that the module's tests share."""
    with asyncio.Runner() as runner:
        playwright = runner.run(async_playwright().start())
        browser = runner.run(playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")))
        yield lambda work: runner.run(work(browser))
        runner.run(browser.close())
        runner.run(playwright.stop())
