name: An unbalanced transaction is refused, mended and added
steps:
  - open: /
  - click: Add a transaction
  - fill: {Date: 2024-02-15}
  - click: {right_of: {placeholder: Date}}
  - see: February 2024
  - click: »
  - see: March 2024
  - click: "21"
  - expect: {placeholder: Date}
    value: 2024-03-21
  - fill:
      Description: Farm shop
      Account 1: expenses:food
      Amount 1: $12.00
      Account 2: assets:cash
      Amount 2: $-10.00
  - click: add
  - see: could not balance this transaction
  - fill: {Amount 2: $-12.00}
  - click: add
  - see: Transaction added.
  - click: food
  - see_table:
      - {Date: 2024-03-21, Description: Farm shop, Amount Out/In: $12.00, Period Total: $61.75}
