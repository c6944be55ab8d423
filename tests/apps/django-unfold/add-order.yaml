name: Enter an order with a line
steps:
  - open: /admin/
  - fill:
      Username: manager
      Password: shop-pass-1
  - click: Log in
  - click: Orders
  - click: Add order
  - fill:
      Reference: SO-1005
      Status: Paid
      Delivery: Courier
      Due date: 2030-04-02
  - click: Add another Order line
  - select: Stapler
    from: Product
  - fill:
      Quantity: 3
  - click: Save
  - see: The order "SO-1005" was added successfully.
  - see_table:
      - {Reference: SO-1005, Status: Paid, Delivery: Courier, Due date: "April 2, 2030"}
  - click: SO-1005
  - see: 3 x Stapler
  - expect: Courier
    checked: true
