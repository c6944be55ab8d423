name: Import a delivery note, correct it and export the inventory
steps:
  - open: /login
  - fill:
      Email: manager@example.com
      Password: store-room-42
  - click: Sign in
  - click: Import
  - see: No Rows To Show
  - upload: _data/delivery.csv
  - see: delivery.csv
  - click: {button: upload, right_of: Delivery note (CSV)}
  - see_table:
      - {Name: LED floodlight, Category: Video, Stock: 5}
      - {Name: Extension reel, Category: Tools, Stock: 9}
  - double_click: "9"
    in: {row: Extension reel}
  - type: "12"
  - press: Enter
  - click: Add to inventory
  - see: Imported 2 items
  - click: Export
  - click: Inventory as CSV
    download: {name: inventory.csv, contains: LED floodlight}
  - click: Inventory
  - fill: {Search: reel}
  - see_table:
      - {Name: Extension reel, Category: Tools, Stock: 12, Price: 22}
