name: Filter and sort the dashboard, add a column and archive a request
steps:
  - open: /account/login/
  - fill:
      Username: tester
      Password: trial-pass-1
  - click: {button: Log in}
  - see: Open incoming and outgoing review requests
  - click: To Me
  - see: Incoming review requests to me
  - not_see: Speed up the invoice export
  - click: Summary
  - see_sorted: Summary
  - click: pencil
  - click: Target People
  - see_table:
      - {Summary: Add a dark theme, Owner: colleague, People: tester}
  - check: {role: checkbox}
    in: {row: Fix the sign-up form}
  - see: 1 review request selected
  - click: Archive
  - not_see: Fix the sign-up form
  - click: Show archived
  - see: Archived
    in: {row: Fix the sign-up form}
