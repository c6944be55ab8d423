name: Move a file into a new folder, then throw it away
steps:
  - open: /
  - fill:
      Password or token: lamp-post-42
  - click: Log in
  - see: [Launcher, rainfall.csv]
    timeout: 60s
  - click: New Folder
  - type: reports-${unique}
    into: Untitled Folder
  - press: Enter
  - see: reports-${unique}
  - drag: rainfall.csv
    to: reports-${unique}
  - not_see: rainfall.csv
  - double_click: reports-${unique}
  - see: rainfall.csv
  - not_see: README.md
  - right_click: rainfall.csv
  - click: Move to Trash
  - see: Are you sure you want to move to trash
  - click: {button: Move to Trash}
  - not_see: rainfall.csv
