name: Look at March, week by week
steps:
  - open: /
  - see: 2700.00
    in: {row: Rent}
  - fill:
      Time: 2026-03
  - press: Enter
  - see: 900.00
    in: {row: Rent}
  - select: Weekly
    from: Monthly
  - see: Expenses (Weekly)
  - click: {role: button, left_of: {link: Expenses}}
  - not_see: Travel
  - click: Expand all
  - see: Travel
  - click: Balance Sheet
  - see: 6300.00
    in: {row: Bank}
