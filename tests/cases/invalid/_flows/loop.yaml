steps:
  - use: loop.yaml
