name: Search, sort the index and delete an item from it
# The search page asks for jQuery at an address that does not exist.
ignore: ["ReferenceError: $ is not defined"]
steps:
  - open: /
  - click: Login
  - fill:
      Username: editor
      Password: wiki-pass-42
  - click: Log in
  - see: You are logged in.
  - fill: {Search Query: toner}
  - click: {role: button, near: Search Query}
  - see: [2 items found., PrinterSetup, OldNotes]
  - click: Index
  - click: Size
  - click: Size
  - see_sorted: Size
    order: descending
  - check: {role: checkbox}
    in: {row: OldNotes}
  - click: {button: Delete, right_of: Select All}
  - see: "Selected names: OldNotes"
  - fill: {Enter your comment: No fax any more}
  - click: Submit
  - see: The item "OldNotes" was deleted.
  - not_see: {row: OldNotes}
  - click: History
    in: Navigation
  - see: [Global History, No fax any more]
  - fill: {Search Query: toner}
  - press: Enter
  - see: [1 items found., PrinterSetup]
  - not_see: OldNotes
