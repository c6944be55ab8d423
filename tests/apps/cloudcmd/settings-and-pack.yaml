name: Change the settings and pack a folder as a zip
steps:
  - open: /
  - click: F10
  - select: zip
    from: tar
  - check: One File Panel
  - press: Escape
  - reload
  - see: F7
  - not_see: F5
  - right_click: reports
  - click: Pack
  - see: reports.zip
  - click: F10
  - expect: One File Panel
    checked: true
