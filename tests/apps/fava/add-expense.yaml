name: Enter an expense and delete it again
steps:
  - open: /
  - click: Journal
  - see: Train to Bergen
  - click: "+"
  - fill: {left_of: "*"}
    with: 2026-04-07
  - fill:
      Payee: Bike shop
      Narration: Tyre ${unique}
  - fill: {placeholder: Account, left_of: Amount}
    with: Expenses:Travel
  - fill: Amount
    nth: 1
    with: 25.00 USD
  - fill: {placeholder: Account, below: "Expenses:Travel"}
    with: Assets:Cash
  - click: Save
  - see: [Stored 1 entries., "Tyre ${unique}"]
  - click: 2026-04-07
  - see: [Location, Duplicate]
  - click: Delete
  - not_see: Tyre ${unique}
