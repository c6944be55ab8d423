name: Add a disabled device, and find it by its site
steps:
  - open: /
  - fill:
      Username: admin
      Password: Trial-pass-1
  - click: Login
  - click: Management
  - click: Devices
  - see: All 5 Devices
  - click: Add
  - see: Device [new]
  - fill:
      Description: backup-server
      Hostname: 127.0.0.6
  - select: Core
    from: Device Site Association
  - select: None
    from: Device Template
  - check: Disable Device
  - click: {button: Create, right_of: Cancel}
  - see: Save Successful.
  - click: Ok
  - see: Device is Disabled
  - click: {link: Devices, below: Management}
  - select: Core
    from: Site
  - see: All 1 Devices
  - see_table:
      - {Device Description: backup-server, Hostname: 127.0.0.6, Status: Disabled}
  - click: Clear
  - see: All 6 Devices
  - click: Device Description
  - see_sorted: Device Description
    order: descending
