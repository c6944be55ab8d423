name: Make a calendar from a file
steps:
  - open: /
  - fill:
      User Name: admin
      Password: calendar-42
  - click: GO!
  - hover: User Functions
  - click: List Users
  - click: "1001"
  - click: Create Collection
  - fill:
      DAV Path: deadlines
      Displayname: Deadlines
      Description: Print dates
  - upload: _data/deadlines.ics
    into: Load From File
  - check: Publicly Readable
  - select: Transparent
    from: Schedule Transparency
  - click: Create
  - see: Calendar "/editor/deadlines/" was loaded from file.
  - expect: {right_of: Items in Collection}
    text: "2"
  - hover: User Functions
  - click: List Users
  - click: "1001"
  - see_table:
      - {Path: /editor/deadlines/, Display Name: Deadlines, Public: "Yes"}
