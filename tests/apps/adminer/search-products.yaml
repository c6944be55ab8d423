name: Lamps are found and sorted by price
steps:
  - open: /
  - select: SQLite 3
    from: System
  - fill:
      Username: clerk
      Password: made-up-pass
      Database: shop.db
  - click: Login
  - see: Tables and views
  - click: {link: select, left_of: products}
  - see: "Select: products"
  - click: Search
  - select: category
    from: (anywhere)
  - fill: {role: textbox, in: Search, nth: 1}
    with: Lighting
  - click: Sort
  - check: descending
  - select: price
    from: {left_of: descending}
  - click: {button: Select}
  - see: 3 rows
  - see_table:
      - {title: Floor lamp, price: 79.9}
      - {title: Reading lamp, price: 32.5}
      - {title: Desk lamp, price: 24.5}
    ordered: true
  - not_see: Oak shelf
