name: Change a parameter and export the result
steps:
  - open: /
  - fill:
      Username: analyst
      Password: analyst-pass
  - click: Log in
  - see: All Queries
  - click: Orders by status
  - see: office@example.com
  - fill:
      status: shipped
  - click: Save & Run
  - see: Query saved.
  - see_table:
      - {email: buyer@example.com, quantity: 2, status: shipped}
      - {email: school@example.com, quantity: 50, status: shipped}
  - not_see: office@example.com
  - click: Download...
  - click: CSV
    download: {name: Orders_by_status.csv, contains: school@example.com}
