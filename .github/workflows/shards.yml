# Runs the examples on three machines and joins the results. docs/ci.md says how to use it in your project.
name: Scenarios in shards

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Chosen once, because shards with different timings would split the suite differently.
  timings:
    runs-on: ubuntu-latest
    outputs:
      key: ${{ steps.newest.outputs.cache-matched-key }}
    steps:
      - id: newest
        uses: actions/cache/restore@v5
        with:
          path: timings.json
          key: scenario-timings-
          restore-keys: scenario-timings-
          lookup-only: true

  shard:
    needs: timings
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install . && playwright install --with-deps --only-shell chromium
      - if: needs.timings.outputs.key != ''
        uses: actions/cache/restore@v5
        with:
          path: timings.json
          key: ${{ needs.timings.outputs.key }}
          fail-on-cache-miss: true
      - run: >-
          fast-browser-scenario scenarios --no-github
          --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          --report reports/shard-${{ matrix.shard }}.json
          ${{ needs.timings.outputs.key != '' && '--timings timings.json' || '' }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: reports
          overwrite: true
          retention-days: 3

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install .
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - run: >-
          fast-browser-scenario merge shards/shard-*.json
          --report reports/report.html --report reports/junit.xml --report timings.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: reports
          overwrite: true
      - uses: actions/cache/save@v5
        with:
          path: timings.json
          key: scenario-timings-${{ github.run_id }}-${{ github.run_attempt }}
