name: Filter the bills and look at the history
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
      What?: Paint ${unique}
      Who paid?: Linus
      How much?: 24
  - click: No one
  - check: Linus
  - click: Submit
  - see: The bill has been added
  - reload
  - click: Show filters
  - select: Linus
    from: Any payer
  - click: Filter
  - not_see: [Electricity, Groceries]
  - see_table:
      - {Who paid?: Linus, For what?: "Paint ${unique}"}
  - click: Flat share
  - click: History
  - see: Bill Paint ${unique} added
  - click: Flat share
  - click: Logout
  - see: Log in to an existing project
