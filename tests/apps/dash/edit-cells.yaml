name: An order is corrected in the table
steps:
  - open: /
  - see: 10 orders, 79 items
  - double_click: 4
    in: {row: Ada Brook}
  - press: Ctrl+A
  - type: 11
  - press: Enter
  - see: 10 orders, 86 items
  - double_click: Open
    in: {row: Ada Brook}
  - click: Open
    in: {row: Ada Brook}
  - click: Shipped
  - see_table:
      - {Order: A-101, Quantity: 11, Status: Shipped}
  - drag: Product
    to: Customer
  - see_layout: Product
    left_of: Customer
