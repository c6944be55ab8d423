steps:
  - open: /
  - see: Notes
  - click: Save
    timeout: 2s
