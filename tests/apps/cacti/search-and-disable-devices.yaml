name: Search for devices, disable them, and filter by status
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - click: Management
  - click: Devices
  - see: All 5 Devices
  - fill: {Enter a search term: web}
  - press: Enter
  - see: All 2 Devices
  - check: {role: checkbox}
    in: {row: web-server-1}
  - check: {role: checkbox}
    in: {row: web-server-2}
  - select: Disable
    from: Choose an action
  - click: {button: Go, below: All 2 Devices}
  - see: Click 'Continue' to disable the following Device(s).
  - click: Continue
  - see_table:
      - {Device Description: web-server-1, Status: Disabled}
      - {Device Description: web-server-2, Status: Disabled}
  - click: Clear
  - see: All 5 Devices
  - select: Enabled
    from: Status
  - see: [All 3 Devices, core-router]
  - not_see: [web-server-1, web-server-2]
