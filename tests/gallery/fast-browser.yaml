server: {static: _site}
timeouts: {step: 10s}
