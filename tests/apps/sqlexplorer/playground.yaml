name: Look up the schema and mend a query in the playground
steps:
  - open: /
  - fill:
      Username: analyst
      Password: analyst-pass
  - click: Log in
  - see: All Queries
  - click: Playground
  - click: Show Schema
  - see: [product_id, category]
  - fill:
      Search Tables: products
  - not_see: product_id
  - fill:
      SQL: select nam from products
  - click: Refresh
  - see: "no such column: nam"
  - fill:
      SQL: select name, price from products where price > 50
  - click: Refresh
  - see: of 3 total rows
  - see_table:
      - {name: Floor lamp, price: 80.0}
      - {name: Office chair, price: 150.0}
  - click: Logs
  - see_table:
      - {Run By: analyst, SQL: "select name, price from products where price > 50", Query ID: Playground}
