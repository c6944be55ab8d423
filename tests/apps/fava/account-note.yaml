name: Put a note on an account
steps:
  - open: /
  - click: "+"
  - click: Note
  - fill: {placeholder: Account, above: Comment}
    with: Expenses:Food
  - fill:
      Comment: Try the market ${unique}
  - click: Save
  - see: Stored 1 entries.
  - type: Food
    into: Go to account
  - click: Expenses:Food
  - see: [Account Journal, "Try the market ${unique}", 360.00 USD]
  - click: {button: Transaction}
  - not_see: Corner Shop
  - see: Try the market ${unique}
