# The browsers and systems that .ci/run cannot reach.
name: Platforms

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  browser:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        browser: [firefox, webkit]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements-dev.txt --editable ".[dev]"
      - run: playwright install --with-deps ${{ matrix.browser }}
      - run: pytest tests/platforms/test_second_browser.py tests/pages
        env:
          TEST_BROWSER: ${{ matrix.browser }}

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements-dev.txt --editable ".[dev]"
      # No browser is downloaded: Edge must be found.
      - run: fast-browser-scenario doctor
      - run: pytest tests/windows tests/pages

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint requirements-dev.txt --editable ".[dev]"
      - run: fast-browser-scenario doctor --install
      - run: fast-browser-scenario scenarios
      - run: pytest tests/processes tests/faults/test_signals.py tests/pages
