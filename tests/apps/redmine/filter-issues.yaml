name: Ada filters the issues and raises one's priority from its menu
steps:
  - open: /login
  - fill:
      Login: ada
      Password: lamp-post-42
  - click: Login
  - click: Projects
  - click: Garden
  - click: Issues
  - see: Mow the lawn
  - select: Subject
    from: Add filter
  - fill: {role: textbox, right_of: Subject}
    with: fence
  - click: Apply
  - not_see: Mow the lawn
  - click: more
    in: {row: Paint the fence}
  - hover: Priority
  - click: High
  - see: Successful update.
  - see_table:
      - {Subject: Fence gate squeaks, Priority: Normal}
      - {Subject: Paint the fence, Priority: High}
