name: Delete an address book, after cancelling once
steps:
  - open: /
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: Next
  - see: "tester's Collections"
  - hover: Suppliers
  - click: trash
    in: Suppliers
  - see: [Delete Collection, Please type DELETE in the confirmation field]
  - click: Cancel
  - see: Firms that we buy from
  - hover: Suppliers
  - click: trash
    in: Suppliers
  - fill: {role: textbox}
    with: DELETE
  - click: Delete
  - see: [Chores, Meetings and deadlines]
  - click: Refresh
  - not_see: Firms that we buy from
