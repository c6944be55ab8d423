name: Ada closes a ticket from the list and finds it with a filter
steps:
  - open: /login/
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Login
  - check: {role: checkbox}
    in: {row: Refund is late}
  - click: Actions
  - select: Close (Don't Send E-Mail)
    from: Action
  - click: {button: Go, below: Action}
  - see: Door badge fails
  - not_see: Refund is late
  - click: Filters
  - check: Closed
  - click: Apply Filters
  - see_table:
      - {Ticket: 5. Refund is late, Status: Closed}
      - {Ticket: 2. Door badge fails, Status: Open}
