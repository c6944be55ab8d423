name: Customers are imported, and the database is exported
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
  - click: customers
    in: Tables and views
  - click: Select data
  - click: {link: Import, below: Whole result}
  - upload: _data/customers.csv
    into: Choose File
  - click: {button: Import}
  - see: 2 rows have been imported
  - see_table:
      - {name: Eve Stone, city: Derby}
      - {name: Finn Hale, city: Derby}
  - click: Export
  - see: "Export: shop.db"
  - select: save
    from: Output
  - check: SQL
  - uncheck: Triggers
  - click: {button: Export}
    download: {contains: Eve Stone}
