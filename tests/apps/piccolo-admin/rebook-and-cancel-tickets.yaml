name: Move one ticket and cancel another
steps:
  - open: /
  - fill:
      Username: admin
      Password: admin-pass-123
  - click: Login
  - see: Welcome to Piccolo Admin
  - click: Ticket
  - click: more
    in: {row: Reviewer}
  - click: Edit
  - see: Edit Ticket
  - expect: Booked By
    value: Reviewer
  - fill:
      Start Date: 2027-03-15
      Start Time: "20:45"
  - select: "True"
    from: Vip
  - click: Save
  - see: Successfully saved row
  - click: Back
  - see_table:
      - {Booked By: Reviewer, Start Date: 2027-03-15, Start Time: "20:45:00"}
  - click: more
    in: {row: Editor}
  - click: Delete
    dialog: {accept: true, see: Are you sure you want to delete row 2?}
  - see: Successfully deleted row
  - see: Showing 1 of 1 result(s)
  - not_see: Editor
