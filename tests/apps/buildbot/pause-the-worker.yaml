name: A build waits while the worker is paused
steps:
  - open: /
  - see: Welcome to buildbot
  - click: Builds
  - click: Workers
  - see: local-worker
  - click: Actions...
  - expect: Unpause
    enabled: false
  - fill: {Reason: Disk swap}
  - click: Pause
  - see_table:
      - {WorkerName: local-worker, Pause reason: Disk swap}
  - click: Builders
  - click: lint
  - click: force
  - click: Start build
  - see: Build requests
  - click: Pending Buildrequests
  - see_table:
      - {Builder: lint, Priority: "0", Owner: (none)}
  - click: Workers
  - see: Disk swap
  - click: Actions...
  - click: Unpause
  - see: lint / (1)
    timeout: 20s
  - not_see: Disk swap
  - click: Home
  - see: [lint/1, FAILURE]
    timeout: 20s
