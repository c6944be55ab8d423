"""Our own client for Chromium's headless shell, which spares a plain run the cost of Playwright's driver.

Its classes have the names, events and error texts of Playwright's, as far as such a run uses them, so the layers above
serve both. `engine/plain_runs.py` lists those runs, and `tests/browser/test_direct.py` holds the two drivers together.
"""
