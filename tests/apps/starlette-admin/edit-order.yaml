name: Change an order and ship it
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: shop-admin-pass
  - click: Sign in
  - see: Welcome to Shop Admin
  - click: Orders
  - click: Edit
    in: {row: ORD-1001}
  - see: Edit Order
  - select: SHIPPED
    from: Status
  - select: Floor lamp
    from: Product
  - click: Due
  - click: "20"
  - expect: Due
    value: March 20, 2026
  - click: Save
  - see: The item "ORD-1001" was changed successfully.
  - click: View
    in: {row: ORD-1001}
  - see_table:
      - {Attribute: Product, Value: Floor lamp}
      - {Attribute: Status, Value: SHIPPED}
      - {Attribute: Due, Value: "March 20, 2026"}
