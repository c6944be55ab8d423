steps:
  - open: /
  - see: Notes
  - click: Remove
    timeout: 2s
