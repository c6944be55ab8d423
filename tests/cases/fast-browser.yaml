server: {static: _site}
timeouts: {step: 15s, browser: 60s}
