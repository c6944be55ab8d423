name: Add a bill, correct it and delete it
steps:
  - open: /
  - fill:
      Project identifier: flat-share
      Private code: lamp-post-42
    in: Log in to an existing project
  - click: Log in
  - see: Electricity
  - click: Add a new bill
  - fill:
      What?: Taxi ${unique}
      Who paid?: Grace
      How much?: 30
  - uncheck: Linus
  - click: Submit
  - see: The bill has been added
  - see: Ada, Grace
    in: {row: "Taxi ${unique}"}
  - click: pencil
    in: {row: "Taxi ${unique}"}
  - see: Edit this bill
  - fill:
      How much?: 36
  - click: Everyone
  - click: Submit
  - see: 36.00 (12.00 each)
    in: {row: "Taxi ${unique}"}
  - click: delete
    in: {row: "Taxi ${unique}"}
  - click: Are you sure?
  - not_see: Taxi ${unique}
