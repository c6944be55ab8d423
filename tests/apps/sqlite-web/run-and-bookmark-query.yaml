name: Run a query, bookmark it and run it again
steps:
  - open: /
  - fill:
      Password: trial-pass-1
  - click: Login
  - click: Query
  - see: Ctrl+Enter runs the query.
  - fill: {role: textbox, above: Execute}
    with: select name, price from products where price > 40 order by price desc
  - click: Execute
  - see_table:
      - {name: Oak shelf, price: "120.0"}
      - {name: Floor lamp, price: "79.0"}
      - {name: Steel stool, price: "45.25"}
    ordered: true
  - not_see: Desk lamp
  - click: "+"
  - see: Create Bookmark
  - fill:
      Bookmark name...: Costly items
  - click: Save
  - click: orders
  - click: {text: Query, right_of: + Table}
  - not_see: Oak shelf
  - click: Bookmarks
  - click: Costly items
  - see: Oak shelf
  - see_sorted: price
    order: descending
