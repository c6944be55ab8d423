name: Ada changes a price in place and finds the row by searching
steps:
  - open: /
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Log in
  - click: shop
  - click: Browse
    in: {row: products}
  - double_click: 85
    in: {row: Chair}
  - press: Ctrl+A
  - type: 95
  - press: Enter
  - see: 1 row affected.
  - click: Search
  - fill: {Value: Chair}
    in: {row: product}
  - click: Go
  - see_table:
      - {product: Chair, price: 95}
  - not_see: Lamp
