name: Write and save a query
steps:
  - open: /
  - fill:
      Username: analyst
      Password: analyst-pass
  - click: Log in
  - see: All Queries
  - click: New Query
  - fill:
      Title: Low stock
      Description: Products to reorder
  - select: shop
    from: Connection
  - fill:
      SQL: select name, stock from products where stock < 5
  - click: Save & Run
  - see: of 2 total rows
  - see_table:
      - {name: Floor lamp, stock: 3}
      - {name: Bookshelf, stock: 0}
  - open: /
  - see: Recently Run by You
  - see_table:
      - {Query: Low stock, Run Count: 1, Connection: shop}
