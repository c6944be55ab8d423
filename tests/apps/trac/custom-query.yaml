name: Find a ticket with a custom query
steps:
  - open: /
  - click: Login
  - click: New Ticket
  - fill:
      Summary: Paint the buoy ${unique}
      Type: enhancement
      Priority: minor
  - click: Create ticket
  - see: new enhancement
  - click: View Tickets
  - click: New Custom Query
  - click: {role: button, left_of: Owner}
  - select: Summary
    from: And
  - fill: {role: textbox, right_of: Summary}
    with: ${unique}
  - uncheck: reopened
  - click: Update
  - see: 1 match
  - see_table:
      - {Summary: "Paint the buoy ${unique}", Type: enhancement, Priority: minor}
  - click: Comma-delimited Text
    download: {contains: "Paint the buoy ${unique}"}
