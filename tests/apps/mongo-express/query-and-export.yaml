name: Look up the cancelled orders and export the collection
steps:
  - open: /
  - click: View
    in: {row: shop}
  - click: orders
  - see: Delete all 24 documents retrieved
  - click: Advanced
  - fill:
      Query: '{status: "cancelled"}'
      Projection: "{number: 1, total: 1}"
  - click: Find
  - see: Delete all 6 documents retrieved
  - see_table:
      - {number: 1004, total: 41}
      - {number: 1024, total: 181}
  - not_see: buyer@example.com
  - click: "Database:"
  - click: "[JSON]"
    in: {row: orders}
    download: {contains: buyer@example.com}
