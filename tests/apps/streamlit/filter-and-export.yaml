name: Filter the expenses and export them
steps:
  - open: /
  - fill:
      Email: manager@example.com
      Password: desk-pass-1
  - click: Sign in
  - see: Signed in as manager
  - see: "740.00"
  - select: [Travel, Software]
    from: Categories
  - see: "190.00"
  - not_see: Standing desk
  - click: More filters
  - check: Pending only
  - select: Amount
    from: Sort by
  - press: Escape
  - see: "130.00"
  - see_table:
      - {Title: Airport taxi, Amount: "45.50"}
      - {Title: Train to Leeds, Amount: "84.50"}
    ordered: true
  - fill: {Search: taxi}
  - press: Enter
  - not_see: Train to Leeds
  - click: Export CSV
    download: {name: expenses.csv, contains: Airport taxi}
