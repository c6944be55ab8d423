name: Add an index, drop it, and sort the products
steps:
  - open: /
  - click: shop
  - click: products
  - click: New Index
  - fill: {role: textbox}
    in: {dialog: Add Indexes}
    with: '{"category": 1}'
  - click: Save
  - see: Index created!
  - see_table:
      - {Name: category_1}
  - click: DEL
    in: {row: category_1}
  - see: Index deleted!
  - not_see: category_1
  - click: price
  - see_sorted: price
