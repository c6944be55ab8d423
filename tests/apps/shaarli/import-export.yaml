name: Bookmarks are imported as private, and exported again
steps:
  - open: /login
  - fill:
      Username: ada
      Password: made-up-pass
  - click: Login
  - see: Tools
  - click: Tools
  - click: Import links
  - upload: _data/bookmarks.html
    into: Choose File
  - check: Import all bookmarks as private
  - check: Overwrite existing bookmarks
  - fill:
      Add default tags: batch${unique}
  - click: Import
  - see: 2 bookmarks imported
  - click: Team links
  - fill:
      Search text: tide
  - press: Enter
  - see: [Reading tide tables, "batch${unique}"]
  - click: Tools
  - click: Export database
  - check: Private
  - click: Export
    download: {contains: Ten useful knots}
