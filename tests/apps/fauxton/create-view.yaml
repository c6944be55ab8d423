name: Build a view of orders by status
steps:
  - open: /_utils/
  - fill:
      Username: admin
      Password: admin-pass-1
  - click: Log In
  - see: You have been logged in.
  - click: orders
  - click: {button: plus, right_of: Design Documents}
  - click: New View
  - fill:
      _design/: catalog
      Index name: by-status
      Map function: 'function (doc) { emit(doc.status, doc.total); }'
  - select: _sum
    from: Reduce (optional)
  - click: Create Document and Build Index
  - see: [View Saved., by-status]
  - click: Table
    timeout: 20s   # the banner covers it for some seconds
  - see_table:
      - {key: cancelled, value: "13"}
      - {key: open, value: "340"}
      - {key: shipped, value: "155"}
    ordered: true
  - click: Options
  - check: Descending
  - click: Run Query
  - see_sorted: key
    order: descending
