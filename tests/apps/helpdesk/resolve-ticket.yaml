name: Ada resolves a ticket and accepts the resolution
steps:
  - open: /login/
  - fill:
      Username: ada
      Password: lamp-post-42
  - click: Login
  - click: 1. Printer is jammed
  - click: Respond
  - fill:
      Comment / Resolution: Removed a crumpled sheet.
  - select: Resolved
    from: New Status
  - click: Save
  - see: [Removed a crumpled sheet., Changed Status from Open to Resolved.]
  - click: Accept and Close
  - see: Accepted resolution and closed ticket
  - click: All Tickets
  - see: Door badge fails
  - not_see: Printer is jammed
