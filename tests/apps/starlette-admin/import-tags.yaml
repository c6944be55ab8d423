name: Import tags from a CSV file
steps:
  - open: /admin/
  - fill:
      Username: admin
      Password: shop-admin-pass
  - click: Sign in
  - see: Welcome to Shop Admin
  - click: Tags
  - click: Import
  - upload: _data/tags.csv
    into: File
  - click: Preview
  - see: "3 row(s): 3 new."
  - see_table:
      - {Status: new, Name: Seasonal}
      - {Status: new, Name: Fragile}
  - click: Import 3 row(s)
  - see: 3 row(s) scanned, 3 created.
  - click: Done
  - see: Showing 1 to 7 of 7 entries
  - see_table:
      - {Name: Imported, ID: 5}
      - {Name: Seasonal, ID: 6}
      - {Name: Fragile, ID: 7}
