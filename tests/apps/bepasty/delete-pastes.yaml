name: Delete one paste from its page and one from the list
steps:
  - open: /
  - fill: {Password: admin-pass}
  - click: Login
  - click: List all Items
  - click: display
    in: {row: old-build.log}
  - see: "Build failed: disk full"
  - click: Delete
  - see: Are you sure you want to delete this file?
  - click: Cancel
  - not_see: Are you sure you want to delete this file?
  - click: Delete
  - click: OK
  - see: {button: Submit}
  - click: List all Items
  - not_see: old-build.log
  - click: delete
    in: {row: backup.py}
  - not_see: backup.py
  - see: [settings.json, meeting-notes.txt]
