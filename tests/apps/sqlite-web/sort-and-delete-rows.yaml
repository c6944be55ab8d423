name: Find a table, sort it and delete rows
steps:
  - open: /
  - fill:
      Password: trial-pass-1
  - click: Login
  - type: prod
    into: table name...
  - not_see: suppliers
  - click: products
  - click: Content
  - click: trash
    in: {row: Stapler}
  - see: Delete row 6 from products
  - click: Delete
  - see: Successfully deleted 1 record.
  - not_see: Stapler
  - click: price
  - see_sorted: price
  - check: {role: checkbox}
    in: {row: Notebook}
  - check: {role: checkbox}
    in: {row: Desk lamp}
  - click: Bulk Delete
  - see: Successfully deleted 2 row(s)
  - not_see: [Notebook, Desk lamp]
  - see: 3 rows, showing page 1
