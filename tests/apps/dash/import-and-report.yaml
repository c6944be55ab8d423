name: Imported orders show in the report
steps:
  - open: /
  - see: 10 orders, 79 items
  - click: Import
  - upload: _data/orders.csv
    into: Select Files
  - see: Imported 2 orders.
  - click: Report
  - see: "Matching orders: 12"
  - select: [South, West]
    from: Regions
  - see: "Matching orders: 6"
  - fill:
      Smallest quantity: 10
  - see: ["Matching orders: 2", Kim Vale, Ben Okafor]
  - not_see: Finn Hale
  - click: Orders
  - see: 12 orders, 114 items
