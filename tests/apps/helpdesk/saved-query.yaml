name: Ada searches for tickets and saves the search
steps:
  - open: /login/
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Login
  - fill:
      Search...: Invoice
  - click: Go
  - see: Showing 1 to 2 of 2 entries
  - click: Queries
  - fill:
      Query Name: Invoice questions
  - click: Save
  - see: You are currently viewing saved query "Invoice questions"
  - click: All Tickets
  - see: Door badge fails
  - click: Saved Queries
  - click: Invoice questions
  - see: [Invoice sent twice, Invoice has no address]
  - not_see: Door badge fails
