known_failure: Sharing is not built yet
steps:
  - open: /
  - see: Notes
  - click: Share
    timeout: 1s
