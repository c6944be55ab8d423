name: Switch to the dark theme and terminate the running task
steps:
  - use: _flows/overview.yaml
  - click: Tasks
  - click: Started
  - see: Showing 1 to 1 of 1 tasks (filtered from 18 total tasks)
  - click: 00000018-0000-4000-8000-000000000000
  - see: STARTED
    in: {row: Status}
  - click: {role: button, right_of: Broker}
  - see: [System, Light, Dark]
  - click: Dark
  - click: Terminate
  - see: "Revoked '00000018-0000-4000-8000-000000000000'"
  - see: REVOKED
    in: {row: Status}
    timeout: 15s
  - not_see: Terminate
  - click: Workers
  - see_table:
      - {Worker: orders@example.com, Active: 0}
    timeout: 15s
