name: Lock a paste against visitors and unlock it
steps:
  - open: /
  - fill: {Password: admin-pass}
  - click: Login
  - click: List all Items
  - click: display
    in: {row: settings.json}
  - click: Lock
  - see: Unlock
  - click: Logout
  - see: [Forbidden, You are not allowed to access the requested URL.]
  - not_see: db.example.com
  - fill: {Password: admin-pass}
  - click: Login
  - click: Unlock
  - see: Lock
  - click: Logout
  - see: {button: Login}
  - see: [settings.json, db.example.com]
  - not_see: Modify
