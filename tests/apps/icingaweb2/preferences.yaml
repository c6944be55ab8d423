name: Change my preferences and find them kept
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Icinga Web!
  - click: admin
  - see: Preferences
  - click: Light
  - select: Europe/Berlin
    from: Your Current Timezone
  - check: Show Stacktraces
  - fill: {Default page size: 49}
  - click: Save to the Preferences
  - see: Preferences successfully saved
  - click: Dashboard
  - see: Welcome to Icinga Web!
  - click: admin
  - expect: Your Current Timezone
    value: Europe/Berlin
  - expect: Show Stacktraces
    checked: true
  - expect: Light
    checked: true
  - expect: Default page size
    value: 49
  - click: cog
  - click: Access Control
  - see: [Create a New Role, "49"]
