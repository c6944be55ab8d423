name: Change settings, get warned about leaving, and save them
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - click: Configuration
  - click: Settings
  - see: Cacti Settings (General)
  - check: Log Input Validation Issues
  - check: Warnings
  - select: MEDIUM - Statistics, Errors and Results
    from: Generic Log Level
  - click: Visual
  - see: Unsaved Changes Detected
  - click: Cancel
    in: {dialog: Warning Unsaved Form Data}
  - fill: {Graph Template Width: 640}
  - click: Save
  - see: Save Successful.
  - click: Ok
  - reload
  - see: MEDIUM - Statistics, Errors and Results
  - expect: Log Input Validation Issues
    checked: true
  - expect: Warnings
    checked: true
  - expect: Graph Template Width
    value: 640
