steps:
  - use: _flows/leave.yaml
