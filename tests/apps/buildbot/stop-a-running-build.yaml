name: Stop a running build
steps:
  - open: /
  - see: Welcome to buildbot
  - click: Builds
  - click: Builders
  - click: soak-test
  - click: force
  - click: Start build
  - see: [soak-test/1, building, stdio]
    timeout: 20s
  - click: Stop
  - see: cancelled (no reason)
    timeout: 20s
  - see: {button: Rebuild}
  - not_see: {button: Stop}
  - click: Home
  - see: [0 builds running currently, soak-test/1, CANCELLED]
