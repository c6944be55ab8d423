name: Insert a product and change a price
steps:
  - open: /
  - fill:
      Password: trial-pass-1
  - click: Login
  - click: products
  - click: Insert
  - see: Insert row into products
  - fill:
      name: Wall clock
      category: Decor
      price: 19.5
      stock: 7
  - click: {button: Insert}
  - see: Successfully inserted record (7).
  - click: pencil
    in: {row: Desk lamp}
  - see: Update row 1 in products
  - check: {role: checkbox, right_of: price}
  - fill:
      price: 29.5
  - click: Update
  - see: Successfully updated 1 record.
  - see_table:
      - {name: Desk lamp, price: "29.5", stock: "12"}
      - {name: Wall clock, category: Decor, price: "19.5", stock: "7"}
