name: Filter, sort and export the dearer products
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: shop-admin-pass
  - click: Sign in
  - see: Welcome to Shop Admin
  - click: Products
  - click: Filters
  - select: Price
    from: Name
  - select: Greater than
    from: Equals
  - fill: {right_of: Greater than}
    with: 50
  - click: Apply filters
  - see: ["Price: Greater than 50", Showing 1 to 4 of 4 entries]
  - click: PRICE
  - see_sorted: Price
  - click: Columns
  - uncheck: Tags
  - click: Apply
  - not_see: Clearance
  - click: Export
  - see: Configure your export
  - fill: {Filename: premium}
  - click: Export
    download: {name: premium.csv, contains: Standing desk}
  - click: Clear all
  - see: Showing 1 to 10 of 12 entries
