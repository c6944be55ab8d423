name: Checks

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Lint, types, imports and tests
        run: .ci/run
      - name: Examples
        run: scripts/run scenarios --report reports/examples.html
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: reports
          path: reports
