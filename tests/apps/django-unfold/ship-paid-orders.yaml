name: Ship all the paid orders
steps:
  - open: /admin/
  - fill:
      Username: manager
      Password: shop-pass-1
  - click: Log in
  - click: Orders
  - click: Filters
  - click: Paid
    in: By status
  - see: 2 results (4 total)
  - check: {role: checkbox, left_of: Reference}
  - see: 2 of 2 selected
  - select: Mark as shipped
    from: Select action
  - click: Run
  - see: [2 orders were shipped., No results found]
  - click: Reset filters
  - see_table:
      - {Reference: SO-1003, Status: Shipped}
      - {Reference: SO-1002, Status: Shipped}
      - {Reference: SO-1001, Status: New}
