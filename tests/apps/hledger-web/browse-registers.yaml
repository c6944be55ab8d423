name: Follow money from one account's register to another
steps:
  - open: /
  - see: $2000.00
    in: {row: bank}
  - click: bank
  - see: {heading: "assets:bank"}
  - see_table:
      - {Description: February rent, Amount Out/In: $-500.00, Period Total: $2000.00}
      - {Description: Monthly pay, Amount Out/In: $2000.00, Period Total: $2500.00}
      - {Description: January rent, Amount Out/In: $-500.00, Period Total: $500.00}
    ordered: true
  - see_sorted: Date
    order: descending
  - not_see: Bakery
  - click: in:salary
    in: {row: Monthly pay}
  - see: {heading: "income:salary"}
  - see_table:
      - {Date: 2024-01-31, To/From Account(s): "as:bank", Amount Out/In: $-2000.00}
  - click: 2024-01-31
  - see_url: /journal
  - see: [Bakery, Monthly pay, Opening balance]
