"""A small project for the tests of daily work."""

from tests.support import write

SETTINGS = "server: {static: _site}\ntimeouts: {step: 30s, browser: 60s}\n"
PAGE = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>Shop</title><h1>Welcome</h1>'
PASSES = "steps:\n  - open: /\n  - see: Welcome\n"
FAILS = "steps:\n  - open: /\n  - see: Goodbye\n    timeout: 300ms\n"
# Its first try leaves a file, and fails. Every later one passes.
FLAKY = "steps:\n  - open: /\n  - run: [sh, -c, 'test -e tried || { touch tried; false; }']\n"


def project(folder, scenarios):
    return write(folder, {"fast-browser.yaml": SETTINGS, "_site/index.html": PAGE, **scenarios})
