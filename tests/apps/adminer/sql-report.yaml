name: Paid orders are listed with an SQL command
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
  - click: SQL command
  - fill: {role: textbox, above: Execute}
    with: SELECT name, total FROM orders JOIN customers ON customers.id = customer_id WHERE status = 'paid' ORDER BY total DESC
  - fill:
      Limit rows: 10
  - check: Stop on error
  - click: Execute
  - see_table:
      - {name: Cleo Marsh, total: 79.9}
      - {name: Ada Brook, total: 24.5}
    ordered: true
  - not_see: Ben Okafor
  - click: Logout
  - see: Logout successful
