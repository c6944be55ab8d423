name: Sort a result, see its statistics and total it in the pivot
steps:
  - open: /
  - fill:
      Username: analyst
      Password: analyst-pass
  - click: Log in
  - see: All Queries
  - click: Product list
  - see: of 5 total rows
  - click: {role: button, left_of: name}
  - see_sorted: name
  - click: calculator
  - see: [Avg, 44.4, 222.0]
  - click: Pivot
  - see: Totals
  - select: Integer Sum
    from: Count
  - select: stock
  - see: 222
    in: {row: Totals}
