name: Add a product with a category and tags
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: shop-admin-pass
  - click: Sign in
  - see: Welcome to Shop Admin
  - click: Products
  - click: New Product
  - fill:
      Name: Reading lamp
      Price: 42.5
      Stock: 15
  - select: Lighting
    from: Category
  - select: [Recycled, New]
    from: Tags
  - click: Save
  - see: The item "Reading lamp" was added successfully.
  - fill: {Search: Reading}
  - press: Enter
  - see: Showing 1 to 1 of 1 entries
  - see_table:
      - {Name: Reading lamp, Price: 42.5, Category: Lighting, Stock: 15}
  - see: [Recycled, New]
    in: {row: Reading lamp}
