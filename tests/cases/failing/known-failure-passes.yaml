known_failure: Saving is broken
steps:
  - open: /
